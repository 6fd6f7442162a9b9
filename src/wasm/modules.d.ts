/** A built module as base64 text; see scripts/inline-wasm.mjs. */
declare module "*.wasm?base64" {
  const text: string;
  export default text;
}
