/** "Tidligere dage": a month at a time, with a link to each day's puzzle. */

import { ApiError, get, withRetries } from "../common/api.js";
import { byId, el, fill, icon, setAttribute, spoken } from "../common/dom.js";
import { daysOf, monthAfter } from "./months.js";
import { TODAY } from "./sources.js";
import { dayName } from "./wording.js";

/** @import { ArchiveView } from "../common/types.js" */

/** @type {ArchiveView | undefined} */
let archive;
/** As 2026-12. It is in the address, so that Back from a puzzle finds it again. */
let month = location.hash.slice(1);

async function load() {
  try {
    archive = await withRetries(() => get("/api/puzzles"));
    if (!isOffered(archive, month)) month = archive.today.slice(0, 7);
    draw(archive);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    fill(byId("month"), error.message);
  }
}

/**
 * @param {ArchiveView} archive
 * @param {string} wanted
 */
function isOffered({ first_day, today }, wanted) {
  const isMonth = /^\d{4}-(0[1-9]|1[0-2])$/.test(wanted);
  return isMonth && first_day.slice(0, 7) <= wanted && wanted <= today.slice(0, 7);
}

/** @param {ArchiveView} archive */
function draw(archive) {
  const days = daysOf(month);
  const items = days.map((day) => el("li", {}, dayLink(archive, day)));
  items[0].style.gridColumnStart = String(new Date(days[0]).getUTCDay() || 7);
  fill(byId("month"), dayName(days[0], { month: "long", year: "numeric" }));
  fill(byId("days"), items);
  setAttribute(byId("earlier"), "aria-disabled", !isOffered(archive, monthAfter(month, -1)));
  setAttribute(byId("later"), "aria-disabled", !isOffered(archive, monthAfter(month, 1)));
}

/**
 * @param {ArchiveView} archive
 * @param {string} day
 */
function dayLink({ first_day, today, days }, day) {
  const number = Number(day.slice(-2));
  if (day < first_day || day > today) return el("span", {}, number);
  const solved = days.find((tried) => tried.day === day)?.solved;
  const [state, outcome] = outcomeOf(solved);
  const href = day === today ? TODAY : `${TODAY}/${day}`;
  return el(
    "a",
    { href, class: state, "aria-current": day === today ? "date" : null },
    number,
    spoken(`. ${dayName(day, { month: "long" })}${outcome}`),
    state && icon(state),
  );
}

/** @param {boolean | null | undefined} solved Null while tries are left. */
function outcomeOf(solved) {
  if (solved === undefined) return ["", ""];
  if (solved === null) return ["pencil", ", i gang"];
  return solved ? ["check", ", løst"] : ["close", ", ikke fundet"];
}

/** @param {number} months */
function turn(months) {
  if (!archive || !isOffered(archive, monthAfter(month, months))) return;
  month = monthAfter(month, months);
  history.replaceState(null, "", `#${month}`);
  draw(archive);
}

byId("earlier").addEventListener("click", () => turn(-1));
byId("later").addEventListener("click", () => turn(1));
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();
