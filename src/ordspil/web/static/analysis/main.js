/** The analysis page. Its address says which position is shown, and its history keeps a draft. */

import { ApiError, post, withRetries } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { showError } from "../common/notify.js";
import { addressOf, pastedStudy, studyIn, studyOf } from "./address.js";
import { Editor } from "./editor.js";
import { StudyScreen } from "./study.js";

/** @import { Line } from "../common/types.js" */
/** @import { Study } from "./address.js" */
/** @import { Draft } from "./editor.js" */

const pasted = byId("pasted", HTMLTextAreaElement);
/** @type {StudyScreen | undefined} */
let screen;
/** @type {Editor | undefined} */
let editor;
/** Counts the changes of view, so that a late reply is not shown in place of a newer view. */
let visit = 0;

/** @param {"start" | "waiting" | "study" | "editor"} shown */
function showOnly(shown) {
  visit++;
  for (const id of ["start", "waiting", "study", "editor"]) byId(id).hidden = id !== shown;
  scrollTo(0, 0);
}

/**
 * @param {Line} line
 * @param {number} shown
 */
function showLine(line, shown, { replace } = { replace: false }) {
  const address = addressOf(studyOf(line, shown));
  history[replace ? "replaceState" : "pushState"](null, "", address);
  showOnly("study");
  screen ??= new StudyScreen(line, { show: showLine, edit, leave });
  screen.show(line, shown);
  // A line takes room under the board, which the header gives up.
  if (line.positions.length > 1) scrollTo(0, byId("study").offsetTop);
}

/**
 * @param {Study} study
 * @param {{replace: boolean}} [how]
 */
async function open({ cgp, turns, shown }, how) {
  const begun = ++visit;
  const line = await withRetries(() => post("/api/analysis/line", { body: { cgp, turns } })).catch(
    (error) => {
      if (begun === visit) throw error;
    },
  );
  if (line && begun === visit) showLine(line, shown, how);
}

/** @param {Draft} draft */
function showDraft(draft) {
  showOnly("editor");
  editor ??= new Editor(draft, {
    onChange: (changed) => history.state?.draft && history.replaceState({ draft: changed }, ""),
    onDone: (cgp) => open({ cgp, turns: [], shown: 0 }),
  });
  editor.show(draft);
}

/**
 * @param {Line} line
 * @param {number} shown
 */
function edit({ rules, positions }, shown) {
  const { cgp, board, rack, other_rack, bag, scores } = positions[shown];
  // With an empty bag the other rack is whatever is left, and so follows the board.
  const racks = [rack, bag > 0 ? other_rack : ""];
  const draft = { cgp, rules, board, racks, scores: scores.map((score) => String(score || "")) };
  history.pushState({ draft }, "", "/analyse");
  showDraft(draft);
}

function leave() {
  history.pushState(null, "", "/analyse");
  showStart("");
}

/**
 * @param {string} text
 * @param {string} [problem]
 */
function showStart(text, problem = "") {
  showOnly("start");
  pasted.value = text;
  showProblem(problem);
}

/** @param {string} problem */
function showProblem(problem) {
  fill(byId("paste-error"), problem);
  pasted.setAttribute("aria-invalid", String(problem !== ""));
  if (problem) byId("paste-error").scrollIntoView({ block: "center" });
}

/** @param {unknown} error */
function messageOf(error) {
  if (!(error instanceof ApiError)) throw error;
  return error.message;
}

async function followAddress() {
  const study = studyIn(location.search);
  if (history.state?.draft) return showDraft(history.state.draft);
  if (!study) return showStart(history.state?.pasted ?? "");
  if (byId("study").hidden) showOnly("waiting");
  try {
    await open(study, { replace: true });
  } catch (error) {
    const cause = messageOf(error);
    const isPosition = error instanceof ApiError && error.reason === "impossible_position";
    const inLine = study.turns.length > 0 && !isPosition;
    showStart(study.cgp, inLine ? `Linkets træk kan ikke vises: ${cause}` : cause);
  }
}

byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  history.replaceState({ pasted: pasted.value }, "", "/analyse");
  open(pastedStudy(pasted.value)).catch((error) => showProblem(messageOf(error)));
});
pasted.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  pasted.form?.requestSubmit();
});
byId("set-up").addEventListener("click", () => {
  const begun = ++visit;
  post("/api/analysis/line", { body: {} }).then(
    (line) => begun === visit && edit(line, 0),
    showError,
  );
});
addEventListener("popstate", followAddress);
followAddress();
