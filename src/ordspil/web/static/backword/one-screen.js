/** The dialog that asks who plays at one screen. */

import { BACKWORD_MAX_SEATS, BACKWORD_MIN_SEATS } from "../common/constants.js";
import { levelName } from "../common/danish.js";
import { openDialog } from "../common/dialog.js";
import { button, el, fill, icon } from "../common/dom.js";
import { apiForm } from "../common/form.js";
import { rungsOf } from "../common/rungs.js";
import { recall, remember, rememberedName } from "../common/storage.js";

/** @typedef {{kind: "here" | "computer", name?: string, level?: string}} Seat */

/** @param {(seats: Seat[], youngest: number) => Promise<unknown>} start */
export function askForPlayers(start) {
  /** @type {Seat[]} */
  const seats = recall("backword-company", [
    { kind: "here", name: rememberedName() },
    { kind: "here" },
  ]);
  let youngest = seats[0];
  const list = el("ol", { class: "company" });
  const adders = el(
    "div",
    { class: "cluster" },
    button([icon("plus"), "Spiller"], () => add({ kind: "here" }), "small"),
    button([icon("plus"), "Computer"], () => add({ kind: "computer", level: "medium" }), "small"),
  );

  /** @param {Seat} seat */
  function add(seat) {
    seats.push(seat);
    draw(seats.length - 1);
  }

  /** @param {number} number */
  function remove(number) {
    if (seats.splice(number, 1)[0] === youngest) youngest = seats[0];
    draw(0);
  }

  /** @param {number} [focused] */
  function draw(focused) {
    fill(list, seats.map(row));
    adders.hidden = seats.length === BACKWORD_MAX_SEATS;
    const field = list.querySelectorAll(".input")[focused ?? -1];
    if (field instanceof HTMLElement) field.focus();
  }

  /**
   * @param {Seat} seat
   * @param {number} number
   */
  function row(seat, number) {
    const label = `Spiller ${number + 1}`;
    const radio = el("input", {
      type: "radio",
      name: "youngest",
      checked: seat === youngest,
      "aria-label": `Yngst: ${label}`,
      onchange: () => {
        youngest = seat;
      },
    });
    const cross = button(icon("close"), () => remove(number), "quiet round");
    cross.setAttribute("aria-label", `Fjern ${label}`);
    cross.disabled = seats.length === BACKWORD_MIN_SEATS;
    const choice = el("div", { class: "choices youngest" }, el("label", {}, radio, "Yngst"));
    return el("li", {}, seatField(seat, label), choice, cross);
  }

  function submit() {
    remember("backword-company", seats);
    const named = seats.map((seat) => ({ ...seat, name: seat.name?.trim() || undefined }));
    return start(named, seats.indexOf(youngest));
  }

  draw();
  const note = el(
    "p",
    { class: "muted" },
    "Skriv jer i den rækkefølge, I sidder. Den yngstes ord gættes først.",
  );
  openDialog({
    title: "Hvem spiller med?",
    content: () => [apiForm([note, list, adders], "Start spillet", submit)],
  });
}

/**
 * @param {Seat} seat Changed as the field is.
 * @param {string} label
 */
function seatField(seat, label) {
  const options = rungsOf("backword").map(({ menu_level: value, name }) =>
    el("option", { value, selected: value === seat.level }, `${name} · ${levelName(value)}`),
  );
  const attributes = { class: "input", "aria-label": label };
  const field =
    seat.kind === "here"
      ? el("input", { ...attributes, value: seat.name, placeholder: label, autocomplete: "off" })
      : el("select", attributes, options);
  field.addEventListener("input", () => {
    seat[seat.kind === "here" ? "name" : "level"] = field.value;
  });
  return field;
}
