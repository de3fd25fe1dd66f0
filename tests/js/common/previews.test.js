import assert from "node:assert/strict";
import { test } from "node:test";
import { preview, sendPreviewsWith, takeAnswer } from "#static/common/previews.js";

const VIEW = { id: "g", game: "backword", version: 7, seat: 1 };

function socket(isOpen) {
  const sent = [];
  sendPreviewsWith((text) => isOpen && sent.push(JSON.parse(text)) > 0);
  return sent;
}

test("each preview gets its own answer from the socket, in whatever order they come", async () => {
  const sent = socket(true);
  const [first, second] = [preview(VIEW, { word: "HU" }), preview(VIEW, { word: "HUS" })];
  assert.deepEqual(sent[1], { ask: sent[1].ask, seat: 1, version: 7, preview: { word: "HUS" } });
  takeAnswer({ ask: sent[1].ask, status: 200, body: { score: 3 } });
  takeAnswer({ ask: sent[0].ask, status: 409, body: { reason: "game_over" } });
  await assert.rejects(first, { status: 409, reason: "game_over" });
  assert.deepEqual(await second, { score: 3 });
});

for (const [state, isOpen] of Object.entries({ closed: false, silent: true })) {
  test(`a preview goes over HTTP when the socket is ${state}`, async (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    t.mock.method(globalThis, "fetch", async (url) => Response.json({ url }));
    socket(isOpen);
    const answer = preview(VIEW, { word: "HUS" });
    if (isOpen) t.mock.timers.tick(1500);
    assert.deepEqual(await answer, { url: "/api/games/g/preview?seat=1" });
  });
}
