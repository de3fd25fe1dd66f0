/** The switch for this device's alerts, and what the page says where they cannot work. */

import { ApiError } from "./api.js";
import { button, el, fill } from "./dom.js";
import { toast } from "./notify.js";
import { isOn, obstacle, turnOff, turnOn } from "./push.js";

const OBSTACLES = {
  insecure:
    "Notifikationer virker ikke her, fordi siden ikke har en sikker adresse (https). " +
    "Det kan den, der driver siden, ændre.",
  unsupported: "Denne browser kan ikke vise notifikationer fra Ordspil.",
  denied:
    "Notifikationer fra Ordspil er blokeret på denne enhed. " +
    "Du kan tillade dem i browserens eller telefonens indstillinger.",
};
const REFUSED_BY_BROWSER =
  "Browseren kunne ikke slå notifikationer til. De virker ikke i et privat vindue.";

/** On an iPhone, only an app on the home screen gets alerts, and it has cookies of its own. */
export function homeScreenSteps() {
  return [
    el("p", {}, "På iPhone og iPad kræver notifikationer, at Ordspil ligger på hjemmeskærmen."),
    el(
      "ol",
      { class: "steps" },
      el("li", {}, "Tryk på Del i browseren, og vælg Føj til hjemmeskærm."),
      el(
        "li",
        {},
        "Appen kender ikke dine spil endnu. Lav en kode til en ny enhed under ",
        el("a", { href: "/spil" }, "Mine spil"),
        ", og kopiér den.",
      ),
      el("li", {}, "Åbn appen, vælg Forbind enhed i menuen, og indsæt koden."),
      el("li", {}, "Slå notifikationer til i appen."),
    ),
  ];
}

/**
 * Turns this device's alerts on or off, and says so if that fails.
 * @param {boolean} on
 */
export async function switchAlerts(on) {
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
  const toggle = button(isOn() ? "Slå notifikationer fra" : "Slå notifikationer til", async () => {
    await switchAlerts(!isOn());
    showSettings(element);
  });
  fill(element, toggle);
}
