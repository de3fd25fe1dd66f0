/** Asks for a review again and again, until all its turns have their deep verdicts. */

import { ApiError, withRetries } from "../common/api.js";

/** @import { Review } from "../common/types.js" */

const POLL_MS = 1000;
/** A review that waits in the server's queue is asked for less and less often. */
const LONGEST_POLL_MS = 5000;
const TOO_MANY_REQUESTS = 429;

/** @param {Review} review */
export const isDeep = ({ progress }) => progress.done >= progress.total;

/**
 * Gives each review that is further on than the last. Throws an ApiError if the server refuses.
 * @param {Review} first
 * @param {() => Promise<Review>} load
 * @param {AbortSignal} signal
 */
export async function* deeperReviews(first, load, signal) {
  let latest = first;
  let wait = POLL_MS;
  while (!isDeep(latest)) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (signal.aborted) return;
    wait = Math.min(1.5 * wait, LONGEST_POLL_MS);
    try {
      const review = await withRetries(load);
      if (signal.aborted) return;
      // Another of the site's servers may answer, and be behind.
      if (!isDeep(review) && review.progress.done <= latest.progress.done) continue;
      [latest, wait] = [review, POLL_MS];
      yield review;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError && error.status === TOO_MANY_REQUESTS)) throw error;
      wait = Math.max(wait, error.retryAfterMs);
    }
  }
}
