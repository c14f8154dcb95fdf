// How one guess splits the words left, as the bucket chart needs it.
/** @import { GameState } from "../../engine/game.js" */
/** @import { WordSet } from "../../engine/word-set.js" */
import { t } from "../../engine/text.js";
import { lexicon } from "../this-site.js";

/** @typedef {ReturnType<typeof splitBy>} Split */

/**
 * @param {number} guess
 * @param {WordSet} set The words left before it.
 * @param {GameState} state The game before it, in which a follow-up is advised.
 * @param {object} how
 * @param {string} [how.own] The coloring that the visitor got.
 * @param {string} [how.color] Of its bars.
 * @param {boolean} [how.isHidden] Whether no word or letter may reach the page.
 */
export function splitBy(guess, set, state, { own, color = "var(--series-1)", isHidden = false } = {}) {
  const buckets = set.sortedBuckets(guess).map((bucket) => ({ ...bucket, share: bucket.weight / set.weight }));
  return {
    guess,
    state,
    color,
    isHidden,
    name: isHidden ? t("Guess {turn}", { turn: state.rows.length + 1 }) : lexicon.show(guess),
    /** Likeliest first. A share is a chance, on any list. */
    buckets,
    /** The place of the visitor's bucket, or -1. */
    own: buckets.findIndex(({ coloring }) => coloring === own),
    bits: set.figures(guess).bits,
    size: set.words.length,
    isWeighted: set.game.isWeighted,
  };
}
