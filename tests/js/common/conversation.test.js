import assert from "node:assert/strict";
import { test } from "node:test";
import { Conversation } from "#static/common/conversation.js";

/** A conversation whose server keeps what it is sent, and refuses "!". */
function conversationWithServer(t) {
  const [requests, messages] = [[], []];
  t.mock.method(globalThis, "fetch", async (_, { method, body }) => {
    const sent = body && JSON.parse(body);
    requests.push([method, sent?.text ?? sent?.read_until]);
    if (sent?.text === "!") return Response.json({ message: "Nej." }, { status: 422 });
    if (method === "PATCH") return new Response(null, { status: 204 });
    if (method === "POST") messages.push({ id: messages.length + 1, text: sent.text });
    return Response.json({ messages, read_until: 0, muted: false });
  });
  return [new Conversation({ id: "a", game: "ordkamp" }, () => {}), requests];
}

const texts = ({ messages }) => messages.map(({ text }) => text);
// The banner about the connection is made on the first request, and never shown here.
globalThis.document = {
  createElement: () => ({ isConnected: false, setAttribute() {}, replaceChildren() {} }),
};
globalThis.Node = class {};

test("messages keep their order, a second press adds none, and a refusal stops none", async (t) => {
  const [conversation] = conversationWithServer(t);
  const sends = ["a", "a", "!", "b"].map((text) => conversation.send(text));
  assert.deepEqual(conversation.unsent, ["a", "!", "b"]);
  const outcomes = await Promise.allSettled(sends);
  assert.equal(outcomes[2].reason.message, "Nej.");
  assert.deepEqual(texts(conversation), ["a", "b"]);
  assert.deepEqual(conversation.unsent, []);
});

test("a burst of pushes fetches once, and a message is marked as read once", async (t) => {
  const [conversation, requests] = conversationWithServer(t);
  await conversation.send("a");
  await Promise.all([conversation.refresh(), conversation.refresh(), conversation.refresh()]);
  await conversation.markRead();
  await conversation.markRead();
  assert.deepEqual(requests, [
    ["POST", "a"],
    ["GET", undefined],
    ["PATCH", 1],
  ]);
});
