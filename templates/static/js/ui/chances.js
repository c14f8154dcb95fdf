// The words left on a list with weights: the likely ones with their chances, and the long shots a tap away.
import { likeliestFirst, likelyCount, weightOf } from "../engine/weights.js";
import { lexicon } from "./current.js";
import { element } from "./dom.js";
import { counted, percent } from "./numerals.js";
import { named, wordList } from "./words.js";

/** The least likely words are long shots as far as this chance, taken together. */
const LONG_SHOTS = 0.01;
const FIRST_SHOWN = 12;

/**
 * A chance that is not certain is never rounded up to it.
 * @param {number} chance
 */
export const chanceText = (chance) => (chance < 1 && chance > 0.999 ? ">99.9%" : percent(chance));

/**
 * @param {number[]} words Likeliest first.
 * @param {Float64Array | undefined} weights
 */
export function byLikelihood(words, weights) {
  const count = weights ? likelyCount(words, weights, LONG_SHOTS) : words.length;
  return { likely: words.slice(0, count), longShots: words.slice(count) };
}

/**
 * @param {import("../engine/game.js").Situation} situation
 * @param {Float64Array} weights
 */
export function chancesLeft({ game, left, hidden }, weights) {
  const { used, described } = lexicon.list(game.list);
  const weight = weightOf(left, weights);
  const { likely, longShots } = byLikelihood(likeliestFirst(left, weights), weights);
  const entry = (/** @type {number} */ word) => [
    named(word),
    " ",
    element("span", {}, chanceText(weights[word] / weight)),
    used.has(word) && " ",
    used.has(word) && element("small", {}, "used"),
  ];
  const listOf = (/** @type {number[]} */ words, /** @type {Set<number>} */ unshown) => {
    const list = wordList(words, unshown, FIRST_SHOWN, entry);
    list.classList.add("chances");
    return list;
  };
  // Long shots include words that a classroom would rather not see.
  const keptBack = new Set([...hidden, ...longShots.filter((word) => game.familiar && !lexicon.isFamiliar(word))]);
  const summary = `${counted(longShots.length, "long shot")}, ${chanceText(weightOf(longShots, weights) / weight)} in all`;
  return [
    element("h3", {}, left.length > 1 ? `${counted(left.length, "word")} left, likeliest first` : "1 word left"),
    listOf(likely, hidden),
    longShots.length > 0 &&
      element("details", { class: "long-shots" }, element("summary", {}, summary), listOf(longShots, keptBack)),
    element(
      "p",
      { class: "small" },
      `These chances are for ${described}.`,
      left.some((word) => used.has(word)) && " A used word has been the answer before, and can be again.",
    ),
  ];
}
