// The words left on a list with weights: likeliest first, each with its chance.

import { percent, roundPercent } from "../engine/numerals.js";
import { t } from "../engine/text.js";
import { likeliestFirst, weightOf } from "../engine/weights.js";
import { element } from "./dom.js";
import { lexicon } from "./this-site.js";
import { named, wordList } from "./words.js";

const FIRST_SHOWN = 12;

/**
 * What is unsure is never rounded to look sure.
 * @param {number} chance
 */
export function chanceText(chance) {
  if (chance === 0) return roundPercent(0);
  return chance < 1 && chance > 0.999 ? `>${percent(0.999)}` : percent(chance);
}

/**
 * @param {import("../engine/game.js").Situation} situation
 * @param {Float64Array} weights
 */
export function chancesLeft({ game, left, hidden }, weights) {
  const { used } = lexicon.list(game.list);
  const weight = weightOf(left, weights);
  const entry = (/** @type {number} */ word) => [
    named(word),
    " ",
    element("span", {}, chanceText(weights[word] / weight)),
    used.has(word) && " ",
    used.has(word) && element("small", {}, t("used")),
  ];
  const list = wordList(likeliestFirst(left, weights), hidden, FIRST_SHOWN, entry);
  list.classList.add("chances");
  return [
    list,
    left.some((word) => used.has(word)) &&
      element("p", { class: "small" }, t("A used word has been the answer before, and can be again.")),
  ];
}
