import assert from "node:assert/strict";
import { test } from "node:test";
import { daysOf, monthAfter } from "#static/puzzle/months.js";

test("months turn over the new year, and know leap years", () => {
  assert.deepEqual([monthAfter("2026-12", 1), monthAfter("2027-01", -1)], ["2027-01", "2026-12"]);
  assert.deepEqual(
    [daysOf("2027-02").at(-1), daysOf("2028-02").at(-1)],
    ["2027-02-28", "2028-02-29"],
  );
});
