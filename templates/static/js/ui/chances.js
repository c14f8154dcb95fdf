// The words left on a list with weights: the likely ones with their chances, and the long shots a tap away.

import { percent, roundPercent } from "../engine/numerals.js";
import { t, tn } from "../engine/text.js";
import { byLikelihood, weightOf } from "../engine/weights.js";
import { lexicon } from "./current.js";
import { element, sentences } from "./dom.js";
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
  const { used, described } = lexicon.list(game.list);
  const weight = weightOf(left, weights);
  const { likely, longShots } = byLikelihood(left, weights);
  const entry = (/** @type {number} */ word) => [
    named(word),
    " ",
    element("span", {}, chanceText(weights[word] / weight)),
    used.has(word) && " ",
    used.has(word) && element("small", {}, t("used")),
  ];
  const listOf = (/** @type {number[]} */ words, /** @type {Set<number>} */ unshown) => {
    const list = wordList(words, unshown, FIRST_SHOWN, entry);
    list.classList.add("chances");
    return list;
  };
  // Long shots include words that a classroom would rather not see.
  const keptBack = new Set([...hidden, ...longShots.filter((word) => game.familiar && !lexicon.isFamiliar(word))]);
  const summary = tn("{count} long shot, {chance} in all", "{count} long shots, {chance} in all", longShots.length, {
    chance: chanceText(weightOf(longShots, weights) / weight),
  });
  return [
    element(
      "h3",
      {},
      left.length > 1
        ? tn("{count} word left, likeliest first", "{count} words left, likeliest first", left.length)
        : tn("{count} word left", "{count} words left", left.length),
    ),
    listOf(likely, hidden),
    longShots.length > 0 &&
      element("details", { class: "long-shots" }, element("summary", {}, summary), listOf(longShots, keptBack)),
    element(
      "p",
      { class: "small" },
      sentences(
        t("These chances are over {answers}.", { answers: described }),
        left.some((word) => used.has(word)) && t("A used word has been the answer before, and can be again."),
      ),
    ),
  ];
}
