import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["build"] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: "error", curly: ["error", "multi-line"] } },
  {
    files: ["src/**/*.ts", "demo/**/*.ts", "assembly/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  // AssemblyScript has one equality, spelt ==, and 64-bit integers.
  { files: ["assembly/**"], rules: { eqeqeq: "off", "no-loss-of-precision": "off" } },
);
