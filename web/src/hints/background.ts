// Reviews that nobody is waiting for.
import { api } from "../net/api";
import { onSite } from "../pocket/site";
import { stored } from "../stored";

/** By then the count is over, and whoever wanted the review at once has asked for it. */
const AFTER_THE_GAME_MS = 15_000;

/** The site fetches the coach only once someone has asked for it. */
export const usesCoach = stored("uses-coach", false);

/** One that fails, or whose page closes first, is made when the progress page opens. */
export function reviewLater(table: string): void {
  if (onSite && !usesCoach.value) return;
  setTimeout(() => api.keepReview(table).catch(() => {}), AFTER_THE_GAME_MS);
}
