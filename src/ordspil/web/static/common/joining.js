/** Answering an invitation or a challenge. Every request here is safe to repeat. */

import { ApiError, post, withRetries } from "./api.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { nameForm } from "./form.js";
import { whoAmI } from "./me.js";

/** @import { View } from "./types.js" */

/**
 * @param {string} invite
 * @param {string} [name] In place of the player's own.
 */
export async function join(invite, name) {
  await whoAmI();
  return withRetries(() => post("/api/join", { body: { invite, name } }));
}

/**
 * Joins under the player's own name, and asks for another only if that cannot be used.
 * @param {string} invite
 * @returns {Promise<View | undefined>} Undefined if the question was dismissed.
 */
export async function acceptChallenge(invite) {
  try {
    return await join(invite);
  } catch (error) {
    const needsName = error instanceof ApiError && /^(name_taken|empty_name)$/.test(error.reason);
    if (!needsName) throw error;
    return openDialog({
      title: "Hvad vil du hedde i dette spil?",
      content: (/** @type {(view?: View) => void} */ close) => [
        el("p", {}, error.message),
        nameForm("Dit navn", "", "Deltag", async (name) => close(await join(invite, name))),
      ],
    });
  }
}

/** @param {string} code */
export const declineChallenge = (code) =>
  withRetries(() => post("/api/invites/{code}/decline", { code }));
