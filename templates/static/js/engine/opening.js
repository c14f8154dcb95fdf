// A fixed opening: words that are played whatever their colors, unless an earlier one wins.
import { bestPlay } from "./play.js";
import { weightOf } from "./weights.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {object} OpeningFigures
 * @property {number} bits
 * @property {number} buckets
 * @property {number} largest
 * @property {number} expectedLeft
 * @typedef {object} OpeningGames
 * @property {number} total The plain sum over the answers, whatever their weights.
 * @property {number} mean
 * @property {number} worst
 * @property {number} risk The chance of passing the limit.
 * @property {boolean} proven
 */

const SHORT_LIST = 4000;
const DRAWN = { fromShortList: 1000, fromLongList: 300 };

/**
 * The set's words, grouped by the colorings that they give all of the opening. Each group is ascending.
 * @param {WordSet} set
 * @param {number[]} opening At most three words, whose codes then fit in one number.
 */
export function bucketsAfter(set, opening) {
  const keys = new Float64Array(set.words.length);
  for (const guess of opening) {
    const codes = set.colorings(guess);
    for (let at = 0; at < keys.length; at++) keys[at] = keys[at] * set.sizes.length + codes[at];
  }
  /** @type {Map<number, number[]>} */
  const buckets = new Map();
  keys.forEach((key, at) => {
    if (!buckets.get(key)?.push(set.words[at])) buckets.set(key, [set.words[at]]);
  });
  return [...buckets.values()];
}

/** @param {Lexicon} lexicon */
export const answersOf = (lexicon) => new WordSet(lexicon, lexicon.lists[0].words, lexicon.lists[0].weights);

/**
 * @param {Lexicon} lexicon
 * @param {{opening: number[]}} input
 * @returns {OpeningFigures}
 */
export function openingFigures(lexicon, { opening }) {
  const set = answersOf(lexicon);
  const buckets = bucketsAfter(set, opening);
  let [spread, weighedSizes, largest] = [0, 0, 0];
  for (const words of buckets) {
    const weight = weightOf(words, set.weights);
    spread += set.spreadOf(weight);
    weighedSizes += words.length * weight;
    largest = Math.max(largest, words.length);
  }
  const [bits, expectedLeft] = [(set.unsplit - spread) / set.bit, weighedSizes / set.weight];
  return { bits, buckets: buckets.length, largest, expectedLeft };
}

/**
 * How the games go with the best play after the opening, in normal mode. Null where it leaves too many words to search.
 * @param {Lexicon} lexicon
 * @param {{opening: number[]}} input
 * @returns {Generator<undefined, OpeningGames | null>}
 */
export function* openingGames(lexicon, { opening }) {
  const set = answersOf(lexicon);
  const { weights } = set;
  /** @type {number[]} */
  const lengths = opening.map((word) => (set.marks[word] ? weightOf([word], weights) : 0));
  let total = opening.reduce((sum, word, at) => sum + (set.marks[word] ? at + 1 : 0), 0);
  let proven = true;
  // Two words or more get the search of the build's pairs. One word leaves too much for that.
  const isWide = opening.length > 1;
  const rules = {
    weights,
    legal: lexicon.widest.words,
    hidden: new Set(),
    guessesLeft: lexicon.limit - opening.length,
  };
  // The largest goes first, so that no time is spent on an opening that cannot be finished.
  for (const left of bucketsAfter(set, opening).sort((a, b) => b.length - a.length)) {
    if (opening.includes(left[0])) continue;
    const search = bestPlay(lexicon, { ...rules, left, mode: "normal" }, isWide);
    let step = search.next();
    for (; !step.done; step = search.next()) yield;
    const play = step.value;
    if (!play) return null;
    play.lengths?.forEach((won, at) => {
      lengths[opening.length + at] = (lengths[opening.length + at] ?? 0) + won;
    });
    total += play.total + opening.length * left.length;
    proven &&= play.proven;
    yield;
  }
  const mean = lengths.reduce((sum, won, at) => sum + won * (at + 1), 0) / set.weight;
  const risk = lengths.slice(lexicon.limit).reduce((sum, won) => sum + won, 0) / set.weight;
  return { total, mean, worst: lengths.findLastIndex(Boolean) + 1, risk, proven };
}

/**
 * How many of some openings of as many words, drawn at random, have fewer bits. The draws are the same every time.
 * @param {Lexicon} lexicon
 * @param {{opening: number[]}} input
 * @returns {Generator<undefined, {drawn: number, beaten: number}>}
 */
export function* openingStanding(lexicon, { opening }) {
  const set = answersOf(lexicon);
  const spreadAfter = (/** @type {number[]} */ words) =>
    bucketsAfter(set, words).reduce((sum, left) => sum + set.spreadOf(weightOf(left, set.weights)), 0);
  const own = spreadAfter(opening);
  const drawn = set.words.length <= SHORT_LIST ? DRAWN.fromShortList : DRAWN.fromLongList;
  let [seed, beaten] = [1, 0];
  for (let draw = 0; draw < drawn; draw++) {
    const words = new Set();
    while (words.size < opening.length) {
      seed = (seed * 48_271) % (2 ** 31 - 1);
      words.add(seed % lexicon.count);
    }
    if (spreadAfter([...words]) > own) beaten++;
    yield;
  }
  return { drawn, beaten };
}
