// What each guess of a finished game was worth, as in generator/atlas/review.py.
import { weightOf } from "./weights.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./lexicon.js").Row} Row
 * @typedef {ReturnType<typeof reviewRow>} RowReview
 */

/**
 * What each tile rules out of the words left by itself, read at face value.
 * @param {Lexicon} lexicon
 * @param {Row} row
 * @param {WordSet} set
 */
function tileBits(lexicon, { guess, coloring }, { words, weights, weight }) {
  const tiles = lexicon.tiles[guess];
  return tiles.map((letter, place) => {
    const isColoredElsewhere = tiles.some((other, at) => other === letter && coloring[at] !== "B");
    const kept = words.filter((word) => {
      if (coloring[place] === "G") return lexicon.tiles[word][place] === letter;
      const hasLetter = lexicon.tiles[word].includes(letter);
      return coloring[place] === "Y" ? hasLetter : isColoredElsewhere || !hasLetter;
    });
    return Math.log2(weight / weightOf(kept, weights));
  });
}

/**
 * Some word in `left` must fit the row.
 * @param {Lexicon} lexicon
 * @param {Row} row
 * @param {import("./game.js").Position} position
 * @param {Set<number>} hidden They count towards skill and rank, but are not named.
 */
export function reviewRow(lexicon, row, { left, legal, weights }, hidden) {
  const set = new WordSet(lexicon, left, weights);
  const own = set.figures(row.guess);
  const [best] = set.best(legal, 1);
  const [named] = hidden.has(best.guess)
    ? set.best(
        legal.filter((guess) => !hidden.has(guess)),
        1,
      )
    : [best];
  const buckets = set.sortedBuckets(row.guess);
  const weightIn = (/** @type {typeof buckets} */ some) => some.reduce((sum, { weight }) => sum + weight, 0);
  const agreeing = (/** @type {number} */ tiles) =>
    weightIn(buckets.filter(({ coloring }) => coloring.startsWith(row.coloring.slice(0, tiles))));
  const kept = agreeing(lexicon.length);
  const bits = Math.log2(set.weight / kept);
  const chances = left.map((word) => (weights?.[word] ?? 1) / set.weight);
  return {
    ...row,
    before: left.length,
    after: lexicon.fitting(left, [row]).length,
    /** The bits that finding the answer takes from here, on average. */
    entropy: chances.reduce((sum, chance) => sum - chance * Math.log2(chance), 0),
    /** That of this coloring. */
    chance: kept / set.weight,
    bits,
    expectedBits: own.bits,
    bestGuess: best.guess,
    bestBits: best.bits,
    namedGuess: named.guess,
    namedBits: named.bits,
    /** In bits, as the command's field of this name. The page gives skill and luck in guesses. */
    skill: best.bits ? own.bits / best.bits : 1,
    rank: set.rank(legal, own),
    choices: legal.length,
    luck: bits - own.bits,
    shareWorse: weightIn(buckets.filter(({ weight }) => weight > kept)) / set.weight,
    tileBits: tileBits(lexicon, row, set),
    tileBitsInOrder: [...row.coloring].map((_, place) => Math.log2(agreeing(place) / agreeing(place + 1))),
  };
}
