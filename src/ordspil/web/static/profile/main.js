/** Din profil: the name, the devices, the recovery code, alerts, and deleting it all. */

import { alertSettings } from "../common/alerts.js";
import { request, withRetries } from "../common/api.js";
import { confirmDialog } from "../common/dialog.js";
import { byId, el, fill, icon, spoken } from "../common/dom.js";
import { nameForm } from "../common/form.js";
import { syncProfile } from "../common/me.js";
import { showError, toast } from "../common/notify.js";
import { addDevice } from "./add-device.js";
import { deleteEverything } from "./erase.js";
import { onPress } from "./parts.js";
import { makeRecoveryCode, suggestNewRecoveryCode } from "./recovery.js";
import { deviceName } from "./wording.js";

/** @import { DeviceView, Me } from "../common/types.js" */

const DATE_AND_TIME = new Intl.DateTimeFormat("da", { dateStyle: "short", timeStyle: "short" });

/**
 * The player as last drawn.
 * @type {Me | undefined}
 */
let shown;

/** Draws only what has changed, since drawing takes the focus and what is being typed. */
async function refresh() {
  const me = await withRetries(syncProfile);
  if (me.name !== shown?.name) showName(me.name ?? "");
  if (JSON.stringify(me.devices) !== JSON.stringify(shown?.devices)) {
    fill(byId("devices"), me.devices.map(deviceRow));
  }
  byId("has-recovery").hidden = !me.has_recovery_code;
  fill(byId("make-recovery"), me.has_recovery_code ? "Lav en ny kode" : "Lav en kode");
  shown = me;
  return me;
}

/** @param {string} name */
function showName(name) {
  const hadFocus = byId("name").contains(document.activeElement);
  const form = nameForm("Dit navn", name, "Gem", saveName);
  form.querySelector("input")?.removeAttribute("autofocus");
  fill(byId("name"), form);
  if (hadFocus) form.querySelector("button")?.focus();
}

/** @param {string} name */
async function saveName(name) {
  await request("patch", "/api/me", { body: { name } });
  byId("name").querySelector(".error")?.remove();
  await refresh();
  toast("Dit navn er gemt.");
}

/** @param {DeviceView} device */
function deviceRow(device) {
  const name = deviceName(device);
  // With the time, since two devices may have the same label.
  const date = device.added && DATE_AND_TIME.format(new Date(device.added));
  const remove = el("button", { class: "button small" }, "Fjern", spoken(` ${name}`));
  return el(
    "li",
    {},
    icon(/iPhone|iPad|Android/.test(name) ? "phone" : "keyboard"),
    el("div", {}, el("strong", {}, name), date && el("p", { class: "muted" }, `Tilføjet ${date}`)),
    device.current
      ? el("span", { class: "badge" }, "Denne enhed")
      : onPress(remove, () => removeDevice(device)),
  );
}

/** @param {DeviceView} device */
async function removeDevice(device) {
  const question = {
    title: "Vil du fjerne enheden?",
    text: `${deviceName(device)} mister adgangen til din profil. Du beholder alle dine spil, også dem, du har spillet dér.`,
    yes: "Fjern enheden",
    danger: true,
  };
  if (!(await confirmDialog(question))) return;
  const input = { device_id: device.id };
  await withRetries(() => request("delete", "/api/me/devices/{device_id}", input)).catch(showError);
  const me = await refresh();
  if (!me.stored || me.devices.some(({ id }) => id === device.id)) return;
  byId("add-device").focus();
  if (me.has_recovery_code) await suggestNewRecoveryCode();
  else toast("Enheden er fjernet.");
}

onPress(byId("add-device"), () => addDevice().then(refresh));
onPress(byId("make-recovery"), () => makeRecoveryCode().then(refresh));
onPress(byId("erase"), async () => {
  if (!(await deleteEverything())) return;
  byId("profile").hidden = true;
  byId("erased").hidden = false;
  byId("erased-title").focus();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !byId("profile").hidden) refresh().catch(showError);
});

await refresh();
fill(byId("alerts"), alertSettings());
byId("profile").hidden = false;
