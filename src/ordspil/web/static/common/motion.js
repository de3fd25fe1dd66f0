/** Short animations. None of them runs for someone who has asked for less motion. */

const EASE = "cubic-bezier(0.2, 0.8, 0.25, 1)";

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Waits, so that people can follow what happens.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export async function pause(milliseconds) {
  if (reducedMotion() || document.hidden) return;
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(element, keyframes, options) {
  if (reducedMotion()) return;
  element.animate(keyframes, { duration: 240, easing: EASE, fill: "backwards", ...options });
}

/**
 * Lets an element glide to where it is from where it was.
 * @param {Element} element
 * @param {DOMRect} from
 */
export function glide(element, from) {
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (!to.width || !from.width || Math.hypot(x, y) < 1) return;
  animate(element, [
    { transform: `translate(${x}px, ${y}px) scale(${from.width / to.width})`, zIndex: 5 },
    { transform: "none", zIndex: 5 },
  ]);
}

/**
 * Shakes an element sideways, to show a refusal.
 * @param {Element} element
 */
export function shake(element) {
  const keyframes = [0, -4, 4, -3, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, keyframes, { duration: 320, easing: "ease-out" });
}

/** @type {WeakMap<Element, number>} */
const counting = new WeakMap();

/**
 * Counts the number in an element up or down to a new one.
 * @param {Element} element
 * @param {number} target
 */
export function countTo(element, target) {
  const from = Number.parseInt(element.textContent ?? "", 10);
  const start = performance.now();
  const instant = Number.isNaN(from) || from === target || reducedMotion() || document.hidden;
  cancelAnimationFrame(counting.get(element) ?? 0);
  (function frame() {
    const left = instant ? 0 : Math.max(0, 1 - (performance.now() - start) / 600);
    element.textContent = String(left ? Math.round(target - (target - from) * left ** 2) : target);
    if (left) counting.set(element, requestAnimationFrame(frame));
  })();
}
