// What a strategy comes to, and whether that is what the rest of the page says.
import { chanceText, fixed } from "../../../engine/numerals.js";
import { t, tn } from "../../../engine/text.js";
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
 * @param {import("../study.js").Study} study
 * @param {import("../study.js").BuiltMode} mode
 */
export function summary(own, study, mode) {
  const [stated, places] = [study.games(mode), { mean: fixed(own.mean, 4), worst: own.worst }];
  return sentences(
    mode === "hard"
      ? t("In hard mode it takes {mean} guesses on average and {worst} at worst.", places)
      : t("In normal mode it takes {mean} guesses on average and {worst} at worst.", places),
    !study.list.weights && tn("That is {count} guess in all.", "That is {count} guesses in all.", own.total),
    !stated && t("Each guess is the one with the most bits."),
    stated &&
      fixed(stated.mean, 4) !== places.mean &&
      t(
        "The figures above give {mean}. They differ because this strategy avoids offensive words, and takes a sure win wherever there is one.",
        {
          mean: fixed(stated.mean, 4),
        },
      ),
  );
}
