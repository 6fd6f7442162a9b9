// No module leads back to itself, not even through types, which the bundler never sees.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = new URL("../", import.meta.url);

/** Each module of a folder, with the modules that it imports by a relative path. */
function importsIn(folder) {
  return readdirSync(new URL(folder, ROOT), { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => {
      const path = posix.join(folder, name.replaceAll("\\", "/"));
      const imported = ts
        .preProcessFile(readFileSync(new URL(path, ROOT), "utf8"))
        .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
        .map(({ fileName }) => posix.join(path, "..", fileName.replace(/\.js$/, ".ts")));
      return [path, imported];
    });
}

function cyclesIn(imports) {
  const [cycles, done] = [[], new Set()];
  function visit(module, trail) {
    if (trail.includes(module)) cycles.push([...trail.slice(trail.indexOf(module)), module]);
    else if (!done.has(module)) {
      for (const next of imports.get(module) ?? []) visit(next, [...trail, module]);
      done.add(module);
    }
  }
  for (const module of imports.keys()) visit(module, []);
  return cycles.map((cycle) => cycle.join(" → "));
}

test("the library, the command and the page have no import cycle", () => {
  const imports = new Map(["src", "demo"].flatMap(importsIn));
  expect(cyclesIn(imports)).toEqual([]);

  // This one would close a cycle of types alone.
  imports.get("src/types.ts").push("src/errors.ts");
  expect(cyclesIn(imports)).not.toEqual([]);
});
