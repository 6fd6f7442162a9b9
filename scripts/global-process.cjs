// Stands in for node:process in the command's bundle. Importing that opens all three standard
// streams, which slows every start.
module.exports = globalThis.process;
