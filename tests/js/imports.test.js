/** Imports point one way: a screen, then exercise/, then the board's API, then common/. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";

const STATIC = new URL("../../src/ordspil/web/static/", import.meta.url);
/** Matches `from "…"`, `import "…"` and `import("…")`, in code and in JSDoc. */
const IMPORT = /\b(?:from |import |import\()"([^"]+)"/g;

function mayImport(file, target) {
  const [own, other] = [file, target].map((path) => path.split("/")[0]);
  if (other === "exercise") return own !== "board" && own !== "common";
  return other === own || other === "common" || (target === "board/index.js" && own !== "common");
}

function forbiddenImports(file, source) {
  return [...source.matchAll(IMPORT)]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((target) => !mayImport(file, target));
}

test("a script imports only from its own folder, exercise/, the board's API and common/", () => {
  const scripts = readdirSync(STATIC, { recursive: true })
    .filter((file) => /\.[jt]s$/.test(file))
    .map((file) => file.replaceAll(sep, "/"));
  assert.ok(scripts.includes("board/index.js"));
  const found = scripts.flatMap((file) =>
    forbiddenImports(file, readFileSync(new URL(file, STATIC), "utf8")).map(
      (target) => `${file} imports ${target}`,
    ),
  );
  assert.deepEqual(found, []);
});

for (const [file, source, target] of [
  ["puzzle/a.js", 'import { b } from "../ordkamp/game.js";', "ordkamp/game.js"],
  ["puzzle/a.js", 'import("../board/draft.js");', "board/draft.js"],
  ["board/a.js", '/** @import { B } from "../review/types.js" */', "review/types.js"],
  ["common/a.js", 'import "../board/index.js";', "board/index.js"],
]) {
  test(`${file} may not import ${target}`, () => {
    assert.deepEqual(forbiddenImports(file, source), [target]);
  });
}
