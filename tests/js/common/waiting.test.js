import assert from "node:assert/strict";
import { test } from "node:test";
import { whatWaits } from "#static/common/waiting.js";

test("the header names all that waits, and nothing else", () => {
  const empty = { turns: [], challenges: 0, unread: {} };
  assert.equal(whatWaits(empty), "");
  assert.equal(whatWaits({ ...empty, unread: { a: 1 } }), "1 ulæst besked");
  assert.equal(
    whatWaits({ turns: [{}, {}], challenges: 1, unread: { a: 1, b: 2 } }),
    "din tur i 2 spil, 1 udfordring og 3 ulæste beskeder",
  );
});
