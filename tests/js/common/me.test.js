import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { syncProfile } from "#static/common/me.js";
import { recall, remember, rememberedName, rememberName } from "#static/common/storage.js";

const NO_PROFILE = { stored: false, name: null, settings: {} };
let me;
/** Runs before the server handles a PATCH. What it returns is the reply, if anything. */
let onPatch;

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

// The banner about the connection is never shown here, so it needs no more of a page than this.
globalThis.document = {
  createElement: () => ({ isConnected: false, setAttribute() {}, replaceChildren() {} }),
};
globalThis.Node = class {};
globalThis.fetch = async (_, { method, body }) => {
  if (method !== "PATCH") return Response.json(me);
  const { name = me.name, settings } = JSON.parse(body);
  const refusal = onPatch(name);
  if (refusal) return refusal;
  me = { ...me, stored: true, name, settings: { ...me.settings, ...settings } };
  return Response.json(me);
};

beforeEach(() => {
  Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
  me = { ...NO_PROFILE, devices: [{ id: "a", current: true }] };
  onPatch = () => null;
});

test("what belongs to one device stores no profile", async () => {
  remember("ordkamp.drafts", [1]);
  assert.equal((await syncProfile()).stored, false);
});

test("what release 1.0.0 kept in the browser is uploaded", async () => {
  Object.assign(localStorage, { "ordspil.name": '"Anna"', "ordspil.zoom": "false" });
  await syncProfile();
  assert.deepEqual([me.name, me.settings], ["Anna", { zoom: "false" }]);
});

test("a stored profile wins over the browser, whose values fill its gaps once", async () => {
  Object.assign(localStorage, { "ordspil.sound": "true", "ordspil.zoom": "false" });
  Object.assign(me, { stored: true, settings: { zoom: "true" } });
  await syncProfile();
  assert.deepEqual([me.settings, recall("zoom")], [{ zoom: "true", sound: "true" }, true]);
  me.settings = {};
  await syncProfile();
  assert.deepEqual([me.settings, recall("sound", "unset")], [{}, "unset"]);
});

test("a failed save is kept, and wins at the next sync", async () => {
  Object.assign(me, { stored: true, settings: { sound: "false" } });
  remember("sound", true);
  onPatch = () => new Response("", { status: 503 });
  await assert.rejects(syncProfile(), { status: 503 });
  assert.equal(recall("sound"), true);
  onPatch = () => null;
  assert.deepEqual((await syncProfile()).settings, { sound: "true" });
});

test("a change made during a save is not overwritten by its reply", async () => {
  remember("ordkamp.level", "medium");
  onPatch = () => remember("ordkamp.level", "hard");
  await syncProfile();
  assert.equal(recall("ordkamp.level"), "hard");
  assert.deepEqual((await syncProfile()).settings, { "ordkamp.level": '"hard"' });
});

test("a refused name is dropped, and holds up no setting", async () => {
  Object.assign(me, { stored: true, name: "Anna" });
  rememberName("\u0007");
  remember("sound", true);
  onPatch = (name) => name !== "Anna" && Response.json({}, { status: 422 });
  await syncProfile();
  assert.deepEqual([rememberedName(), me.settings], ["Anna", { sound: "true" }]);
});

for (const [how, id] of [
  ["deleted", "a"],
  ["removed", "b"],
]) {
  test(`a device whose profile is ${how} forgets everything, and uploads none of it`, async () => {
    rememberName("Anna");
    await syncProfile();
    remember("ordkamp.drafts", [1]);
    remember("sound", true);
    me = { ...NO_PROFILE, devices: [{ id, current: true }] };
    await syncProfile();
    assert.deepEqual([me.stored, Object.keys(localStorage)], [false, []]);
  });
}
