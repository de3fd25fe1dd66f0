/** The screen before the game: how to join, who has come, and how the game is played. */

import { gamePath, gameRequest } from "../../common/api.js";
import { BACKWORD_MIN_SEATS } from "../../common/constants.js";
import { levelName, playerName } from "../../common/danish.js";
import { dialogActions, openDialog } from "../../common/dialog.js";
import { button, byId, el, fill, icon } from "../../common/dom.js";
import { GAMES } from "../../common/games.js";
import { loopbackWarning } from "../../common/invitation.js";
import { showError } from "../../common/notify.js";
import { playSound } from "../../common/sounds.js";
import { askForComputer } from "../computer-picker.js";
import { loopingDemonstration } from "../demonstration.js";
import { offerClock, onChoice, optionsForm, setValues } from "../forms.js";
import { mark, paint } from "../marks.js";
import { nameTag } from "./name-tag.js";

/** @import { BackwordView, SeatView } from "../../common/types.js" */

export class ScreenLobby {
  #view;
  #offer;
  #form = optionsForm();
  #closed = new AbortController();
  /** The seats' elements by what they say. One that is kept does not pop up again. */
  #seats = new Map();

  /**
   * @param {BackwordView} view
   * @param {(view: BackwordView) => void} offer Takes a view that came as a reply.
   */
  constructor(view, offer) {
    this.#view = view;
    this.#offer = offer;
    const url = new URL(view.invite_url ?? "", location.href);
    const code = view.invite ?? "";
    byId("qr", HTMLImageElement).src = gamePath(view.id, "/qr");
    fill(byId("address"), el("span", {}, url.host), el("span", {}, "/deltag"));
    byId("address").style.setProperty("--length", String(url.host.length));
    fill(byId("code"), el("span", {}, code.slice(0, 4)), el("span", {}, code.slice(4)));
    fill(byId("loopback"), loopbackWarning(url));
    loopingDemonstration().then((demonstration) => {
      if (!this.#closed.signal.aborted) fill(byId("demonstration"), demonstration);
    });
    onChoice(this.#form, (change) => this.#changeOptions(change));
    byId("open-options").onclick = () => this.#openOptions();
    byId("add-computer").onclick = () => this.#addComputer();
    byId("begin").onclick = ({ detail }) =>
      detail > 1 || this.#follow(gameRequest(view, "post", "/start"));
  }

  /** @param {BackwordView} view */
  show(view) {
    const seated = view.players.filter(isSeated);
    if (seated.length > this.#view.players.filter(isSeated).length) playSound("turn");
    this.#view = view;
    this.#drawSeats();
    setValues(this.#form, { ...view.options });
    byId("options").textContent = GAMES.backword.describeOptions(view.options).join(" · ");
    offerClock(byId("use-clock"), view.options, (change) => this.#changeOptions(change));
    for (const id of ["add-computer", "use-clock", "open-options"]) byId(id).hidden = !view.host;
    const hasPerson = seated.some(({ kind }) => kind === "person");
    byId("begin", HTMLButtonElement).disabled = seated.length < BACKWORD_MIN_SEATS || !hasPerson;
  }

  close() {
    this.#closed.abort();
    fill(byId("demonstration"));
  }

  #drawSeats() {
    const list = byId("guests");
    const before = this.#seats;
    this.#seats = new Map();
    for (const seat of this.#view.players.keys()) {
      const item = this.#seat(seat);
      const key = `${seat} ${item.dataset.colour} ${item.textContent}`;
      this.#seats.set(key, before.get(key) ?? item);
    }
    const items = [...this.#seats.values()];
    for (const [place, item] of items.entries()) {
      const present = list.children[place];
      if (!present) list.append(item);
      else if (present !== item) present.replaceWith(item);
    }
    while (list.children.length > items.length) list.lastElementChild?.remove();
  }

  /** @param {number} seat */
  #seat(seat) {
    const { players, options, host } = this.#view;
    const player = players[seat];
    const name = playerName(players, seat);
    if (!isSeated(player)) {
      return el("li", { class: "guest free" }, player.challenged ? `Til ${name}` : "Ledig plads");
    }
    const notes = [
      player.character && levelName(player.character.level),
      player.host && "Vært",
      options.youngest === seat && "Yngst",
    ];
    const remove = () =>
      this.#follow(gameRequest(this.#view, "delete", "/seats/{number}", { number: seat }));
    const cross = button(icon("close"), ({ detail }) => detail > 1 || remove(), "quiet round");
    cross.setAttribute("aria-label", `Fjern ${name}`);
    const note = el("small", {}, notes.filter(Boolean).join(" · "));
    const who = el("span", { class: "who" }, nameTag(name), " ", note);
    return paint(el("li", { class: "guest" }, mark(player), who, host && cross), player);
  }

  /** @param {Record<string, unknown>} body */
  #changeOptions(body) {
    this.#follow(gameRequest(this.#view, "put", "/options", { body }));
  }

  #openOptions() {
    openDialog({
      title: "Indstillinger",
      signal: this.#closed.signal,
      content: (close) => [this.#form, dialogActions(button("Færdig", () => close(), "primary"))],
    });
  }

  async #addComputer() {
    const level = await askForComputer(this.#closed.signal);
    if (!level) return;
    this.#follow(gameRequest(this.#view, "post", "/seats", { body: { kind: "computer", level } }));
  }

  /** @param {Promise<BackwordView>} reply */
  #follow(reply) {
    reply.then(this.#offer, showError);
  }
}

/** @param {SeatView} player */
const isSeated = ({ kind }) => kind !== "open";
