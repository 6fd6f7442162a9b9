// Compiles the inlined module: the SIMD build where the engine has SIMD, else the scalar one.

import scalar from "inline-wasm:scalar";
import simd from "inline-wasm:simd";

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

function decode(hex: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(hex.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = 16 * digit(hex.charCodeAt(2 * index)) + digit(hex.charCodeAt(2 * index + 1));
  }
  return bytes;
}

/** The value of "0" to "9" (from 48 on) or "a" to "f" (from 97 on). */
function digit(code: number): number {
  return code < 97 ? code - 48 : code - 87;
}
