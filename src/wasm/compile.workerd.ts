// Takes the place of compile.ts in workerd, which forbids compiling bytes and imports modules instead.

import compiled from "./guesswise.wasm";

export function compile(): WebAssembly.Module {
  return compiled;
}
