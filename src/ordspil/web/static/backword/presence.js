/** Who is away from the table. */

/** @import { BackwordView } from "../common/types.js" */

/**
 * A reply, with who is away taken from the view before it. Only pushes come in order, and so know.
 * @param {BackwordView} reply
 * @param {BackwordView} before
 * @returns {BackwordView}
 */
export function withPresence(reply, before) {
  const players = reply.players.map((player, n) => ({ ...player, away: before.players[n].away }));
  return { ...reply, players };
}
