/** Rows about people: a challenge to answer, and an opponent to challenge or block. */

import { request, withRetries } from "../common/api.js";
import { challengeAndOpen, opponentName, record } from "../common/challenge.js";
import { confirmDialog } from "../common/dialog.js";
import { el, icon } from "../common/dom.js";
import { ALL_GAMES, emblem, GAMES, gamePage } from "../common/games.js";
import { acceptChallenge, declineChallenge } from "../common/joining.js";
import { toast } from "../common/notify.js";
import { actionButton, iconButton } from "./actions.js";

/** @import { Challenge, Opponent } from "../common/types.js" */

/** @param {Challenge} challenge */
export function challengeRow({ invite, game, from, sender_id }) {
  const name = opponentName({ name: from });
  const what = `${GAMES[game].name} mod ${name}`;
  async function accept() {
    const view = await acceptChallenge(invite);
    if (view) location.assign(gamePage(view));
  }
  async function decline() {
    await declineChallenge(invite);
    toast(`Du har sagt nej tak til ${name}.`);
  }
  return el(
    "li",
    { class: "row challenge-row your-turn", "data-id": invite },
    emblem(game),
    el("p", { class: "row-head" }, el("strong", { class: "row-name" }, name)),
    el("p", { class: "standing" }, `Udfordrer dig i ${GAMES[game].name}`),
    el("p", { class: "row-foot" }, GAMES[game].pace),
    el(
      "div",
      { class: "row-buttons" },
      actionButton("Tag imod", `Tag imod ${what}`, accept, "primary"),
      actionButton("Nej tak", `Nej tak til ${what}`, decline),
    ),
    el("div", { class: "row-end" }, blockButton(sender_id, name)),
  );
}

/** @param {Opponent} opponent */
export function opponentRow(opponent) {
  const { id, blocked } = opponent;
  const name = opponentName(opponent);
  const challenges = ALL_GAMES.map((game) =>
    actionButton(
      [icon(GAMES[game].icon), GAMES[game].name],
      `Udfordr ${name} i ${GAMES[game].name}`,
      () => challengeAndOpen(opponent, game),
      "small",
    ),
  );
  const label = "Ophæv blokeringen";
  const undo = actionButton(label, `${label} af ${name}`, () => unblock(id, name), "small");
  return el(
    "li",
    { class: "row opponent-row", "data-id": id },
    el("span", { class: "emblem" }, icon(blocked ? "block" : "person")),
    el(
      "p",
      { class: "row-head" },
      el("strong", { class: "row-name" }, name),
      blocked && el("span", { class: "badge" }, "Blokeret"),
    ),
    el("p", { class: "standing" }, record(opponent)),
    el("div", { class: "row-buttons" }, blocked ? undo : challenges),
    el("div", { class: "row-end" }, !blocked && blockButton(id, name)),
  );
}

/**
 * @param {string} id
 * @param {string} name
 */
function blockButton(id, name) {
  return iconButton("block", `Blokér ${name}`, async () => {
    const question = {
      title: `Vil du blokere ${name}?`,
      text: `Så ser du ingen udfordringer eller beskeder fra ${name}, som heller ikke kan starte en omkamp med dig. ${name} får det ikke at vide, og de spil, I har i gang, fortsætter. Du kan ophæve blokeringen under Modstandere.`,
      yes: "Blokér",
      danger: true,
    };
    if (!(await confirmDialog(question))) return;
    await setBlocked("put", id);
    toast(`${name} er blokeret.`);
  });
}

/**
 * @param {string} id
 * @param {string} name
 */
async function unblock(id, name) {
  await setBlocked("delete", id);
  toast(`${name} kan udfordre dig og skrive til dig igen.`);
}

/**
 * @param {"put" | "delete"} method
 * @param {string} id
 */
const setBlocked = (method, id) =>
  withRetries(() => request(method, "/api/opponents/{opponent_id}/block", { opponent_id: id }));
