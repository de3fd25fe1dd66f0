/** Chance, for the drills. */

/**
 * @template T
 * @param {readonly T[]} items
 */
export function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
