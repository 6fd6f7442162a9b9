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

/** This runs once, unoptimised, so it uses Node's decoder, or else takes four bytes at a turn. */
function decode(hex: string): Uint8Array<ArrayBuffer> {
  if (globalThis.Buffer) return globalThis.Buffer.from(hex, "hex");
  const length = hex.length / 2;
  const padded = `${hex}000000`;
  const words = new DataView(new ArrayBuffer(length + 3));
  for (let index = 0; index < length; index += 4) {
    words.setUint32(index, parseInt(padded.slice(2 * index, 2 * index + 8), 16));
  }
  return new Uint8Array(words.buffer, 0, length);
}
