/** A table that has not begun: the invitation, who is in, and the options. */

import { ApiError, gameRequest, get } from "../common/api.js";
import { hasCompany } from "../common/company.js";
import { BACKWORD_MIN_SEATS } from "../common/constants.js";
import { levelName, playerName } from "../common/danish.js";
import { openDialog } from "../common/dialog.js";
import { button, byId, el, fill, icon, setAttribute } from "../common/dom.js";
import { nameForm } from "../common/form.js";
import { GAMES } from "../common/games.js";
import { cancelInvitation, invitationPanel } from "../common/invitation.js";
import { announce, showError } from "../common/notify.js";
import { askForComputer } from "./computer-picker.js";
import { onChoice, optionsForm, setValues } from "./forms.js";
import { mark, paint } from "./marks.js";
import { Names } from "./names.js";

/** @import { BackwordView, SeatView } from "../common/types.js" */

export class Lobby {
  #offer;
  #form = optionsForm();
  #roster = "";
  #closed = new AbortController();
  #view;

  /**
   * @param {BackwordView} view
   * @param {(view: BackwordView) => void} offer Takes a view that came as a reply.
   */
  constructor(view, offer) {
    this.#view = view;
    this.#offer = offer;
    fill(byId("invitation"), invitationPanel(view, "Skal vi spille Backword?"));
    fill(byId("lobby-form"), this.#form);
    for (const form of [this.#form, byId("roster")]) {
      onChoice(form, (body) => this.#follow(gameRequest(view, "put", "/options", { body })));
    }
    byId("add-computer").onclick = () => this.#addComputer();
    byId("add-person").onclick = () => this.#addPerson();
    byId("begin").onclick = ({ detail }) =>
      detail > 1 || this.#follow(gameRequest(view, "post", "/start"));
  }

  /** @param {BackwordView} view */
  show(view) {
    this.#view = view;
    const { host, options, players } = view;
    const seated = [...players.keys()].filter((seat) => players[seat].kind !== "open");
    const kept = [...players.keys()].filter((seat) => isKept(players[seat]));
    const rows = [
      ...seated.map((seat) => this.#row(view, seat)),
      ...kept.map((seat) => this.#keptRow(view, seat)),
    ];
    // The rows are left alone while they say the same, so that they keep the focus.
    const roster = JSON.stringify([seated, kept, host, rows.map((row) => row.textContent)]);
    if (roster !== this.#roster) {
      fill(byId("roster"), rows);
      if (this.#roster) announce(`Ved bordet: ${new Names(view).object(...seated)}.`);
    }
    this.#roster = roster;
    setValues(byId("roster"), { ...options });
    setValues(this.#form, { ...options });
    fill(
      byId("lobby-options"),
      GAMES.backword.describeOptions(options).map((text) => el("li", {}, text)),
    );

    for (const part of document.querySelectorAll("[data-for]")) {
      setAttribute(part, "hidden", host !== (part.getAttribute("data-for") === "host"));
    }
    const free = players.length - seated.length - kept.length;
    byId("room-left").textContent = describeRoom(
      free,
      kept.map((seat) => players[seat]),
    );
    byId("invitation").hidden = free === 0;
    byId("cancel").hidden = hasCompany(view) || view.screen_present;
    const own = players[view.seats[0]];
    const greeting = el("div", {}, el("h2", {}, "Du er med!"), "Følg med på storskærmen.");
    fill(paint(byId("on-screen"), own), mark(own), greeting);
    byId("cancel").textContent = free === 0 ? "Annullér udfordring" : "Annullér invitation";
    byId("cancel").onclick = () => cancelInvitation(view, "/backword");
    byId("begin", HTMLButtonElement).disabled = seated.length < BACKWORD_MIN_SEATS;
  }

  /** The game has begun, or the player has no seat in it any more. */
  close() {
    this.#closed.abort();
  }

  /** Whether the host has taken the player's seat, as far as the invitation still tells. */
  async wasRemoved() {
    try {
      const { players } = await get("/api/invites/{code}", { code: this.#view.id });
      return this.#view.seats.some((seat) => players[seat]?.emptied_by_host);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return false;
    }
  }

  /**
   * @param {BackwordView} view
   * @param {number} seat
   */
  #row(view, seat) {
    const { character, here, away, host } = view.players[seat];
    const name = new Names(view).label(seat);
    const own = view.seats.length > 1 ? "ved denne skærm" : "dig";
    const note =
      (character && levelName(character.level)) || (here && own) || (away && "ikke online");
    const who = el(
      "span",
      { class: "who" },
      name,
      " ",
      note && el("small", { class: "muted" }, note),
    );
    const row = el("li", {}, mark(view.players[seat]), who);
    if (!view.host) {
      if (view.options.youngest === seat) row.append(el("span", { class: "badge" }, "Yngst"));
      return row;
    }
    const attributes = {
      type: "radio",
      name: "youngest",
      value: seat,
      "aria-label": `Yngst: ${name}`,
    };
    const choice = el("label", {}, el("input", attributes), "Yngst");
    const cross = this.#removeButton(seat, name);
    cross.disabled = host || seat === view.seats[0];
    row.append(el("div", { class: "choices youngest" }, choice), cross);
    return row;
  }

  /**
   * A seat that is kept for a challenged player.
   * @param {BackwordView} view
   * @param {number} seat
   */
  #keptRow({ players, host }, seat) {
    const { declined } = players[seat];
    const name = playerName(players, seat);
    const note = declined ? "har sagt nej tak" : "er udfordret, men har ikke svaret endnu";
    return el(
      "li",
      {},
      icon(declined ? "close" : "clock"),
      el("span", { class: "who" }, name, " ", el("small", { class: "muted" }, note)),
      host && this.#removeButton(seat, name),
    );
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  #removeButton(seat, name) {
    const remove = () =>
      this.#follow(gameRequest(this.#view, "delete", "/seats/{number}", { number: seat }));
    const cross = button(icon("close"), ({ detail }) => detail > 1 || remove(), "quiet round");
    cross.setAttribute("aria-label", `Fjern ${name}`);
    return cross;
  }

  async #addComputer() {
    const level = await askForComputer(this.#closed.signal);
    if (level) this.#follow(this.#addSeat({ kind: "computer", level }));
  }

  #addPerson() {
    openDialog({
      title: "En spiller mere ved denne skærm",
      signal: this.#closed.signal,
      content: (close) => [
        nameForm("Navn", "", "Tilføj", async (name) => {
          this.#offer(await this.#addSeat({ kind: "here", name }));
          close();
        }),
      ],
    });
  }

  /** @param {import("../common/types.js").NewSeat} body */
  #addSeat(body) {
    return gameRequest(this.#view, "post", "/seats", { body });
  }

  /** @param {Promise<BackwordView>} reply */
  #follow(reply) {
    reply.then(this.#offer, showError);
  }
}

/** @param {SeatView} seat */
const isKept = ({ kind, challenged, declined }) => kind === "open" && (challenged || declined);

/**
 * @param {number} free
 * @param {SeatView[]} kept
 */
function describeRoom(free, kept) {
  if (free === 1 && kept.length === 0) return "Én ledig plads. Spillet begynder, når den er taget.";
  if (free > 0) return `Plads til ${free} mere.`;
  return kept.some(({ declined }) => declined)
    ? "Fjern den, der har sagt nej tak, for at give pladsen til en anden."
    : `Spillet begynder, når alle har sagt ja. ${GAMES.backword.pace}`;
}
