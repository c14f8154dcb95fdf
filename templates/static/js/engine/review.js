// What each guess of a finished game was worth, as in generator/analysis/review.py.
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./lexicon.js").Row} Row
 * @typedef {ReturnType<typeof reviewRow>} RowReview
 */

/**
 * What each tile rules out of `left` by itself, read at face value.
 * @param {Lexicon} lexicon
 * @param {Row} row
 * @param {number[]} left
 */
function tileBits(lexicon, { guess, coloring }, left) {
  const tiles = lexicon.tiles[guess];
  return tiles.map((letter, place) => {
    const isColoredElsewhere = tiles.some((other, at) => other === letter && coloring[at] !== "B");
    const kept = left.filter((word) => {
      if (coloring[place] === "G") return lexicon.tiles[word][place] === letter;
      const hasLetter = lexicon.tiles[word].includes(letter);
      return coloring[place] === "Y" ? hasLetter : isColoredElsewhere || !hasLetter;
    });
    return Math.log2(left.length / kept.length);
  });
}

/**
 * Some word in `left` must fit the row.
 * @param {Lexicon} lexicon
 * @param {Row} row
 * @param {number[]} left
 * @param {number[]} legal
 * @param {Set<number>} hidden They count towards skill and rank, but are not named.
 */
export function reviewRow(lexicon, row, left, legal, hidden) {
  const set = new WordSet(lexicon, left);
  const own = set.figures(row.guess);
  const [best] = set.best(legal, 1);
  const [named] = hidden.has(best.guess)
    ? set.best(
        legal.filter((guess) => !hidden.has(guess)),
        1,
      )
    : [best];
  const buckets = set.sortedBuckets(row.guess).map(({ coloring, words }) => ({ coloring, size: words.length }));
  const wordsIn = (/** @type {typeof buckets} */ some) => some.reduce((sum, { size }) => sum + size, 0);
  const agreeing = (/** @type {number} */ tiles) =>
    wordsIn(buckets.filter(({ coloring }) => coloring.startsWith(row.coloring.slice(0, tiles))));
  const after = agreeing(lexicon.length);
  const bits = Math.log2(left.length / after);
  return {
    ...row,
    before: left.length,
    after,
    bits,
    expectedBits: own.bits,
    bestGuess: best.guess,
    bestBits: best.bits,
    namedGuess: named.guess,
    namedBits: named.bits,
    skill: best.bits ? own.bits / best.bits : 1,
    rank: set.rank(legal, own),
    choices: legal.length,
    luck: bits - own.bits,
    shareWorse: wordsIn(buckets.filter(({ size }) => size > after)) / left.length,
    tileBits: tileBits(lexicon, row, left),
    tileBitsInOrder: [...row.coloring].map((_, place) => Math.log2(agreeing(place) / agreeing(place + 1))),
  };
}
