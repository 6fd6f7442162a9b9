import typescript from "@rollup/plugin-typescript";
import { dts } from "rollup-plugin-dts";
import { inlineWasm } from "./scripts/inline-wasm.mjs";

const compile = () => [inlineWasm(), typescript({ noEmitOnError: true })];

function entry(name, input) {
  return [
    {
      input,
      external: ["@assemblyscript/loader"],
      plugins: compile(),
      output: { file: `build/${name}.js` },
    },
    { input, plugins: [dts()], output: { file: `build/${name}.d.ts` } },
  ];
}

export default [
  ...entry("index", "src/index.ts"),
  ...entry("reference", "src/reference/index.ts"),
  {
    input: "src/cli/main.ts",
    external: ["guesswise", /^node:/],
    plugins: compile(),
    output: { file: "build/cli.js", banner: "#!/usr/bin/env node" },
  },
];
