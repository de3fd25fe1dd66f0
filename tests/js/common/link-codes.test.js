import assert from "node:assert/strict";
import { test } from "node:test";
import { linkingPage } from "#static/common/link-codes.js";

for (const [typed, page] of [
  [" bcd1 2345-FGHJ\n", "/forbind#kode=bcd12345FGHJ"],
  ["BBBB-CCCC-DDDD-FFFF-GGGG-HHHH-JJJJ", "/forbind#kode=BBBBCCCCDDDDFFFFGGGGHHHHJJJJ"],
  ["Se http://10.0.0.7:8000/forbind/BCD1-2345-FGHJ?a=b.", "/forbind#kode=BCD1-2345-FGHJ"],
  ["https://example.org/overfoer/0a1b2c", "/overfoer/0a1b2c"],
  ["BCDF-GHJK", null],
  ["ab.dk/deltag/BC", null],
  ["", null],
]) {
  test(`${JSON.stringify(typed)} leads to ${page}`, () => assert.equal(linkingPage(typed), page));
}
