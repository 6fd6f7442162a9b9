// Makes this engine look like one without SIMD, and checks that the scalar build is what then ran.

import { afterAll, expect } from "vitest";
import { readWasm } from "../../scripts/inline-wasm.mjs";

const compiled = [];
WebAssembly.validate = () => false;
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    compiled.push(Buffer.from(bytes));
    return new Module(bytes);
  },
});

afterAll(() => expect(compiled).toEqual([readWasm("scalar")]));
