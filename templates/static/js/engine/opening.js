// A fixed opening: words that are played whatever their colors, unless an earlier one wins.
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Work } from "./progress.js" */
import { Game } from "./game.js";
import { groupBy } from "./lexicon.js";
import { ALL_STEPS, addUp, NARROW, solve } from "./solve.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {{bits: number, buckets: number, largest: number, expectedLeft: number}} OpeningFigures
 * @typedef {ReturnType<typeof addUp>} OpeningGames
 */

const SHORT_LIST = 4000;
const DRAWN = { fromShortList: 1000, fromLongList: 300 };

/**
 * The set's words, grouped by the colorings that they give all of the opening.
 * @param {WordSet} set
 * @param {number[]} opening At most three words, whose codes then fit in one number.
 */
export function bucketsAfter(set, opening) {
  const keys = new Float64Array(set.words.length);
  for (const guess of opening) {
    const codes = set.colorings(guess);
    for (let at = 0; at < keys.length; at++) keys[at] = keys[at] * set.sizes.length + codes[at];
  }
  return [...groupBy(set.words, keys).values()];
}

/** @type {(set: WordSet, buckets: number[][]) => number} */
const spreadOf = (set, buckets) => buckets.reduce((sum, words) => sum + set.spreadOf(set.game.weightOf(words)), 0);

/** @type {(lexicon: Lexicon, input: {opening: number[]}) => OpeningFigures} */
export function openingFigures(lexicon, { opening }) {
  const set = new WordSet(new Game(lexicon));
  const buckets = bucketsAfter(set, opening);
  return {
    bits: set.bitsOf(spreadOf(set, buckets)),
    buckets: buckets.length,
    largest: buckets.reduce((most, { length }) => Math.max(most, length), 0),
    expectedLeft: buckets.reduce((sum, words) => sum + words.length * set.game.weightOf(words), 0) / set.weight,
  };
}

/**
 * How the games go with the best play after the opening, in normal mode. Null where it leaves too many words to search.
 * @type {(lexicon: Lexicon, input: {opening: number[]}) => Work<OpeningGames | null>}
 */
export function* openingGames(lexicon, { opening }) {
  const game = new Game(lexicon);
  let positions = [game.start];
  // A position with fewer rows is that of a word of the opening, whose game has ended.
  for (const [turn, guess] of opening.entries())
    positions = positions.flatMap((position) => (position.rows.length < turn ? position : game.after(position, guess)));
  // Two words or more get the search of the build's pairs. One word leaves too much for that.
  const results = yield* solve(game, positions, opening.length > 1 ? ALL_STEPS : NARROW);
  return results && addUp(results);
}

/**
 * How many of some openings of as many words, drawn at random, have fewer bits. The draws are the same every time.
 * @type {(lexicon: Lexicon, input: {opening: number[]}) => Work<{drawn: number, beaten: number}>}
 */
export function* openingStanding(lexicon, { opening }) {
  const set = new WordSet(new Game(lexicon));
  const own = spreadOf(set, bucketsAfter(set, opening));
  const drawn = set.words.length <= SHORT_LIST ? DRAWN.fromShortList : DRAWN.fromLongList;
  let [seed, beaten] = [1, 0];
  for (let draw = 0; draw < drawn; draw++) {
    const words = new Set();
    while (words.size < opening.length) {
      seed = (seed * 48_271) % (2 ** 31 - 1);
      words.add(seed % lexicon.count);
    }
    if (spreadOf(set, bucketsAfter(set, [...words])) > own) beaten++;
    yield draw / drawn;
  }
  return { drawn, beaten };
}
