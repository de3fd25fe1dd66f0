/** The switch for this device's alerts, and what the page says where they cannot work. */

import { ApiError } from "./api.js";
import { el, fill } from "./dom.js";
import { toast } from "./notify.js";
import { isOn, obstacle, turnOff, turnOn } from "./push.js";
import { remember } from "./storage.js";

const OBSTACLES = {
  insecure:
    "Notifikationer virker ikke her, fordi siden ikke har en sikker adresse (https). " +
    "Det kan den, der driver siden, ændre.",
  unsupported: "Denne browser kan ikke vise notifikationer fra Ordspil.",
  denied:
    "Notifikationer fra Ordspil er blokeret på denne enhed. " +
    "Du kan tillade dem i browserens eller telefonens indstillinger.",
};
const WHAT_IS_SENT =
  "Få besked, når det er din tur, når nogen udfordrer dig eller skriver, og når et spil er slut.";
const REFUSED_BY_BROWSER =
  "Browseren kunne ikke slå notifikationer til. De virker ikke i et privat vindue.";

/** On an iPhone, only an app on the home screen gets alerts, and it has cookies of its own. */
export function homeScreenSteps() {
  return [
    el("p", {}, "På iPhone og iPad kræver notifikationer, at Ordspil ligger på hjemmeskærmen."),
    el(
      "ol",
      { class: "stack" },
      el("li", {}, "Tryk på »Del« i browseren, og vælg »Føj til hjemmeskærm«."),
      el(
        "li",
        {},
        "Appen kender ikke dine spil endnu. Gå til ",
        el("a", { href: "/profil" }, "Din profil"),
        " her i browseren, vælg »Fortsæt på en anden enhed«, og kopiér koden.",
      ),
      el("li", {}, "Åbn appen, vælg »Har du spillet før?« i menuen, og indsæt koden."),
      el("li", {}, "Slå notifikationer til under Din profil i appen."),
    ),
  ];
}

/**
 * Turns this device's alerts on or off, and says so if that fails.
 * @param {boolean} on
 */
export async function switchAlerts(on) {
  remember("alerts-refused", !on);
  try {
    if (!on) await turnOff();
    else if (await turnOn()) toast("Notifikationer er slået til på denne enhed.");
    else toast(obstacle() ? OBSTACLES.denied : "Notifikationer er ikke slået til.");
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof DOMException)) throw error;
    toast(error instanceof ApiError ? error.message : REFUSED_BY_BROWSER, "error");
  }
}

/** @param {HTMLElement} element */
export function showSettings(element) {
  const reason = obstacle();
  if (reason === "home screen") return fill(element, homeScreenSteps());
  if (reason) return fill(element, el("p", {}, OBSTACLES[reason]));
  const input = el("input", { type: "checkbox", checked: isOn(), onclick: toggle });
  let isSwitching = false;

  /** @param {MouseEvent} event */
  async function toggle(event) {
    if (isSwitching) return event.preventDefault();
    isSwitching = true;
    await switchAlerts(input.checked);
    isSwitching = false;
    input.checked = isOn();
    if (obstacle()) showSettings(element);
  }

  fill(
    element,
    el("p", { class: "muted" }, WHAT_IS_SENT),
    el("label", { class: "switch" }, input, "Notifikationer på denne enhed"),
  );
}
