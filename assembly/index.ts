// Every kernel. scripts/build-wasm.mjs makes smaller modules too.

export * from "./core";
export { corners } from "./corners";
export { countingPrefixes, countingSolve } from "./counting";
export { cubicWideBand } from "./cubic/wide";
export { dense } from "./dense";
export { quadratic } from "./quadratic";
export { reachCost, reachGuess } from "./reach";
export { reachPrefixes } from "./reach/prefixes";
export { reachSuffixes } from "./reach/suffixes";
