import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const STATIC = new URL("../../src/ordspil/web/static/", import.meta.url);

/** What Safari 16.0 lacks, and a layout cannot do without. `text-wrap: balance` is only a polish. */
const TOO_NEW =
  /text-wrap: nowrap|white-space-collapse|color-mix\(|light-dark\(|^\s+&|@media.*[<>]/m;

test("no style sheet needs a newer browser than the docs name", () => {
  const sheets = readdirSync(STATIC, { recursive: true }).filter((name) => name.endsWith(".css"));
  assert.ok(sheets.length > 0);
  for (const name of sheets) {
    assert.equal(readFileSync(new URL(name, STATIC), "utf8").match(TOO_NEW)?.[0], undefined, name);
  }
});
