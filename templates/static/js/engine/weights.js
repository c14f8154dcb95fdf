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
 * Sets the least likely words apart, as far as they have this chance in all. Equally likely words stay together.
 * @param {number[]} all Ascending, or likeliest first already.
 * @param {Weights} weights
 * @param {number} chance
 */
export function byLikelihood(all, weights, chance) {
  const words = likeliestFirst(all, weights);
  let [count, rest] = [weights ? 0 : words.length, weightOf(words, weights)];
  const most = chance * rest;
  while (weights && count < words.length && (rest > most || weights[words[count]] === weights[words[count - 1]]))
    rest -= weights[words[count++]];
  return { likely: words.slice(0, count), longShots: words.slice(count) };
}
