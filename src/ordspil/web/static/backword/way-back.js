/** Inviting someone whose phone has lost its cookie back to the seat that a computer holds. */

import { gameRequest } from "../common/api.js";
import { possessive } from "../common/danish.js";
import { dialogActions, openDialog } from "../common/dialog.js";
import { button, byId, el, fill, icon } from "../common/dom.js";
import { invitationPanel } from "../common/invitation.js";
import { showError, toast } from "../common/notify.js";
import { Names } from "./names.js";

/** @import { BackwordView } from "../common/types.js" */

export class WayBack {
  /** @type {{code: string | null, closing: AbortController} | undefined} */
  #dialog;
  /** @type {string | null} Of the open invitation. */
  #code = null;
  #offered = "";
  #offer;

  /** @param {(view: BackwordView) => void} offer Takes a view that came as a reply. */
  constructor(offer) {
    this.#offer = offer;
  }

  /** @param {BackwordView} view */
  show(view) {
    const names = new Names(view);
    const seats = [...view.players.keys()];
    if (view.invite !== this.#dialog?.code) this.#dialog?.closing.abort();
    if (view.invite && view.invite !== this.#code) {
      const invited = seats.filter((seat) => view.players[seat].invited_back);
      toast(`Bordet har inviteret ${names.object(...invited)} tilbage.`);
    }
    this.#code = view.invite;

    const replaced = seats.filter((seat) => {
      const { stand_in, left, here } = view.players[seat];
      return view.status === "playing" && stand_in && !left && !here;
    });
    if (String(replaced) === this.#offered) return;
    this.#offered = String(replaced);
    const item = (/** @type {number} */ seat) =>
      el(
        "button",
        { type: "button", onclick: () => this.#invite(view, seat).catch(showError) },
        icon("person"),
        `Invitér ${names.label(seat)} tilbage`,
      );
    fill(byId("way-back"), replaced.map(item));
    byId("way-back").hidden = replaced.length === 0;
  }

  /**
   * @param {BackwordView} game
   * @param {number} number
   */
  async #invite(game, number) {
    const view = await gameRequest(game, "put", "/seats/{number}/invitation", { number });
    this.#offer(view);
    const name = new Names(view).label(number);
    const cancel = () =>
      gameRequest(game, "delete", "/seats/{number}/invitation", { number }).then(
        this.#offer,
        showError,
      );
    this.#dialog?.closing.abort();
    this.#dialog = { code: view.invite, closing: new AbortController() };
    await openDialog({
      title: `Invitér ${name} tilbage`,
      signal: this.#dialog.closing.signal,
      content: () => [
        el("p", {}, `Den første, der bruger koden, får ${possessive(name)} plads.`),
        invitationPanel(view, "Kom tilbage til Backword"),
        dialogActions(button("Annullér invitation", cancel)),
      ],
    });
  }
}
