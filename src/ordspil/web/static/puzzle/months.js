/** Months and days as the API writes them: 2026-12 and 2026-12-24. */

/**
 * @param {string} month
 * @param {number} count May be negative.
 */
export function monthAfter(month, count) {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

/** @param {string} month */
export function daysOf(month) {
  const last = new Date(`${monthAfter(month, 1)}-01`);
  last.setUTCDate(0);
  return Array.from(
    { length: last.getUTCDate() },
    (_, index) => `${month}-${String(index + 1).padStart(2, "0")}`,
  );
}
