// Answers that are not equally likely. Where `weights` is undefined, each word weighs 1.

/** @typedef {Float64Array | undefined} Weights Whole numbers by word, whose sum is below 2 ** 31. */

/**
 * @param {number[]} words
 * @param {Weights} weights
 */
export const weightOf = (words, weights) =>
  weights ? words.reduce((sum, word) => sum + weights[word], 0) : words.length;

/**
 * @param {number[]} words Ascending, which settles ties.
 * @param {Weights} weights
 */
export const likeliestFirst = (words, weights) => (weights ? words.toSorted((a, b) => weights[b] - weights[a]) : words);

/**
 * How many of the words are left once the least likely, which together have at most this chance, are set aside.
 * Equally likely words stay together.
 * @param {number[]} words Likeliest first.
 * @param {Float64Array} weights
 * @param {number} chance
 */
export function likelyCount(words, weights, chance) {
  let rest = weightOf(words, weights);
  const most = chance * rest;
  let count = 0;
  while (count < words.length && (rest > most || weights[words[count]] === weights[words[count - 1]]))
    rest -= weights[words[count++]];
  return count;
}
