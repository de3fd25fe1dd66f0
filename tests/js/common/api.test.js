import assert from "node:assert/strict";
import { test } from "node:test";
import { address, backOff, gamePath, get, withEarlierEvents } from "#static/common/api.js";

test("a game's address escapes its id, and names seat 0 too", () => {
  assert.equal(gamePath("a/b", "/qr", null), "/api/games/a%2Fb/qr");
  assert.equal(gamePath("a", "/hint", 0), "/api/games/a/hint?seat=0");
});

test("what a route's path does not name goes in its query, as text", () => {
  const parameters = { code: "?#", word: ["øl", "a&b"], common: false, page: undefined };
  assert.equal(address("/x/{code}", parameters), "/x/%3F%23?word=%C3%B8l&word=a%26b&common=false");
});

test("a refusal keeps the server's reason and message, and is not tried again", async (t) => {
  const refusal = { reason: "not_a_word", message: "Nej.", details: { words: ["XZ"] } };
  t.mock.method(globalThis, "fetch", async () => Response.json(refusal, { status: 422 }));
  await assert.rejects(get("/api/puzzle"), { ...refusal, status: 422, temporary: false });
});

test("a proxy's error page counts as no connection", async (t) => {
  t.mock.method(globalThis, "fetch", async () => new Response("<h1>502</h1>", { status: 502 }));
  await assert.rejects(get("/api/puzzle"), { reason: "unreachable", temporary: true });
});

test("a 503 tells how long to wait", async (t) => {
  const reply = { status: 503, headers: { "Retry-After": "2" } };
  t.mock.method(globalThis, "fetch", async () => Response.json({ reason: "overloaded" }, reply));
  await assert.rejects(get("/api/puzzle"), { temporary: true, retryAfterMs: 2000 });
});

test("the wait between tries doubles, up to four seconds", (t) => {
  t.mock.method(Math, "random", () => 0.5);
  assert.deepEqual([0, 1, 2, 50].map(backOff), [300, 600, 1200, 4000]);
});

test("a reply is made whole, even if pushes have brought later events meanwhile", () => {
  const reply = { events_from: 2, events: ["c"] };
  for (const known of ["ab", "abc", "abcd"])
    assert.deepEqual(withEarlierEvents(reply, [...known]).events, [..."abc"]);
});
