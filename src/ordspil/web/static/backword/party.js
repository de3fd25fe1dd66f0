/** What a player's page has in company: reactions, and what to do about a shared screen. */

import { hasCompany } from "../common/company.js";
import { openDialog } from "../common/dialog.js";
import { byId, el, fill, setAttribute } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { drawing } from "./marks.js";

/** @import { BackwordView } from "../common/types.js" */

const ELSEWHERE_KEY = "backword-elsewhere-until";
/** Long enough for the rematches. Next time the player may be in the room. */
const EVENING_MS = 6 * 60 * 60 * 1000;

/** @type {Promise<import("./reactions.js").Reactions | undefined> | undefined} */
let loading;
let hasScreen = false;
let isElsewhere = Date.now() < recall(ELSEWHERE_KEY, 0);

/** Whether the page can leave the sounds and the others' scores to a shared screen. */
export const seesScreen = () => hasScreen && !isElsewhere;

/**
 * For each view of the page's game.
 * @param {BackwordView} view
 * @param {boolean} pushed Only pushes come in order, and so know whether a screen is there.
 */
export async function showParty(view, pushed) {
  if (pushed) hasScreen = view.screen_present;
  drawScreenChoice();
  byId("use-screen").hidden = view.screen_code === null;
  byId("use-screen").onclick = () => explainScreen(view.screen_code ?? "");

  const hasAudience = view.status !== "waiting" && (hasCompany(view) || hasScreen);
  if (hasAudience) loading ??= loadReactions(view);
  const reactions = await loading;
  if (!reactions) return;
  reactions.view = view;
  byId("faces").hidden = byId("open-faces").hidden = !hasAudience;
}

function drawScreenChoice() {
  document.body.classList.toggle("with-screen", seesScreen());
  for (const id of ["elsewhere-menu", "elsewhere-lobby"]) {
    const box = byId(id, HTMLInputElement);
    /** @type {HTMLElement} */ (box.parentElement).hidden = !hasScreen;
    box.checked = isElsewhere;
    box.onchange = () => {
      isElsewhere = box.checked;
      remember(ELSEWHERE_KEY, isElsewhere ? Date.now() + EVENING_MS : null);
      drawScreenChoice();
    };
  }
}

/** @param {string} code */
function explainScreen(code) {
  const address = el("strong", {}, `${location.host}/skaerm`);
  openDialog({
    title: "Vis bordet på storskærm",
    content: () => [
      el("p", {}, "Gå ind på ", address, " på tv’et eller computeren, og skriv koden"),
      el("strong", { class: "invitation-code" }, code),
      el("p", { class: "muted" }, "Skærmen viser kun det, alle må se."),
    ],
  });
}

/** @param {BackwordView} view */
async function loadReactions(view) {
  const module = await import("./reactions.js").catch(() => null);
  if (!module) {
    // The connection is lost. The next view tries again.
    loading = undefined;
    return undefined;
  }
  const reactions = new module.Reactions(view, () => byId("felt").lastElementChild ?? undefined);
  const [faces, opener] = [byId("faces"), byId("open-faces")];
  /** @param {boolean} open */
  function setOpen(open) {
    faces.classList.toggle("open", open);
    setAttribute(opener, "aria-expanded", open);
  }
  fill(faces, reactions.buttons());
  fill(opener, drawing("laugh"));
  opener.onmousedown = module.keepFocus;
  opener.onclick = () => setOpen(!faces.classList.contains("open"));
  addEventListener("click", (event) => event.composedPath().includes(opener) || setOpen(false));
  return reactions;
}
