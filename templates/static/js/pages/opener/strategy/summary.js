// What a strategy comes to, and whether that is what the rest of the page says.
import { fixed, percent } from "../../../engine/numerals.js";
import { t, tn } from "../../../engine/text.js";
import { chanceText } from "../../../ui/chances.js";
import { sentences } from "../../../ui/dom.js";
import { weightIn } from "./tree.js";

/** @typedef {ReturnType<typeof figuresOf>} Figures */

const MOST_GAMES = 0.9;

/** @param {import("./tree.js").Branch} root */
export function figuresOf({ games, weight }) {
  const worst = games.reduce((most, { guesses }) => Math.max(most, guesses.length), 0);
  const byLength = Array.from({ length: worst }, (_, at) => games.filter(({ guesses }) => guesses.length === at + 1));
  const shares = byLength.map((own) => weightIn(own) / weight);
  const total = byLength.reduce((sum, own, at) => sum + own.length * (at + 1), 0);
  return { byLength, shares, total, worst, mean: shares.reduce((sum, share, at) => sum + share * (at + 1), 0) };
}

/** @param {Figures} figures */
export function finding({ byLength }) {
  const within = (/** @type {number} */ count) => weightIn(byLength.slice(0, count).flat()) / weightIn(byLength.flat());
  const count = 1 + byLength.findIndex((_, at) => within(at + 1) >= MOST_GAMES);
  return tn(
    "The whole strategy wins {share} of its games within {count} guess",
    "The whole strategy wins {share} of its games within {count} guesses",
    count,
    { share: chanceText(within(count)) },
  );
}

/**
 * @param {Figures} own
 * @param {import("../study.js").Games} stated
 * @param {{isWeighted: boolean, hasSubstitutes: boolean, hasOwnFinds: boolean}} circumstances
 */
function agreement(own, stated, { isWeighted, hasSubstitutes, hasOwnFinds }) {
  const isSameMean = isWeighted ? fixed(own.mean, 4) === fixed(stated.mean, 4) : own.total === stated.total;
  // The page counts the longest games together.
  const isSameSpread = stated.lengths
    .slice(0, -1)
    .every((won, at) =>
      isWeighted ? percent(won) === percent(own.shares[at] ?? 0) : won === (own.byLength[at]?.length ?? 0),
    );
  if (isSameMean && isSameSpread && own.worst === stated.worst) return false;
  if (isSameMean)
    return t(
      "The figures above are those of another strategy with the same mean, whose games vary differently in length.",
    );
  return sentences(
    t("The figures above give {mean}.", { mean: fixed(stated.mean, 4) }),
    hasSubstitutes && t("They allow offensive words, which this strategy replaces."),
    hasOwnFinds && t("Only their second guesses are stored, and this browser’s search found other later ones."),
  );
}

/**
 * @param {Figures} own
 * @param {import("../study.js").Study} study
 * @param {import("../study.js").BuiltMode} mode
 * @param {import("../../../engine/extras/strategy-jobs.js").Strategy} strategy
 */
export function summary(own, study, mode, { hasSubstitutes, hasOwnFinds }) {
  const [stated, { described, weights }] = [study.games(mode), study.list];
  const places = { answers: described, mean: fixed(own.mean, 4), worst: own.worst };
  const isSubstitute = (/** @type {import("../study.js").Bucket} */ bucket) =>
    study.advised(bucket, mode)?.quickest?.guess !== study.best(bucket, mode).quickest?.guess;
  return sentences(
    mode === "hard"
      ? t("In hard mode over {answers}, it takes {mean} guesses on average and {worst} at worst.", places)
      : t("In normal mode over {answers}, it takes {mean} guesses on average and {worst} at worst.", places),
    !weights && tn("That is {count} guess in all.", "That is {count} guesses in all.", own.total),
    stated
      ? agreement(own, stated, {
          isWeighted: Boolean(weights),
          hasOwnFinds,
          hasSubstitutes: hasSubstitutes || study.open.some(isSubstitute),
        })
      : t("Where the table has no search to go by, each guess is the one with the most bits."),
  );
}
