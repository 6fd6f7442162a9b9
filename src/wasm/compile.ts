// Compiles the inlined module: the SIMD build where the engine has SIMD, else the scalar one.

import scalar from "../../build/wasm/scalar.wasm?base64";
import simd from "../../build/wasm/simd.wasm?base64";

export function compile(): WebAssembly.Module {
  try {
    const bytes = decode(simd);
    return new WebAssembly.Module(WebAssembly.validate(bytes) ? bytes : decode(scalar));
  } catch (cause) {
    const problem =
      typeof WebAssembly === "undefined"
        ? "this runtime has no WebAssembly"
        : `WebAssembly could not be compiled (${String(cause)})`;
    throw new Error(
      `guesswise cannot start: ${problem}. If a content security policy blocks it, add ` +
        `'wasm-unsafe-eval' to script-src. Or import guesswise/reference, which needs no WebAssembly.`,
      { cause },
    );
  }
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
