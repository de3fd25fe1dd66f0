import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode } from "#static/common/invitation-code.js";

const ID = "0123456789abcdef01234567";

for (const [typed, code] of [
  [" BCDF-GHJK ", "BCDFGHJK"],
  ["Skal vi spille? https://ordspil.test/deltag/BCDFGHJK?fra=sms", "BCDFGHJK"],
  [`https://ordspil.test/backword/${ID}#chat`, ID],
  [ID.toUpperCase(), ID],
  ["https://ordspil.test/deltag/", ""],
]) {
  test(`the code in "${typed}"`, () => assert.equal(readCode(typed), code));
}
