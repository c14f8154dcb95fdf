// The words that add the most bits to a fixed opening.
//
// A word adds at most the sum of what its letters would each add alone. Words are measured by falling bound, so most
// never are.
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Work } from "./progress.js" */
import { Game } from "./game.js";
import { bucketsAfter } from "./opening.js";
import { part } from "./progress.js";
import { WordSet } from "./word-set.js";

/** @typedef {{guess: number, bits: number}} Partner The bits are those of the whole opening. */

/** In bits. It covers the rounding of the logs that a bound is made of. */
const SLACK = 1e-4;

/**
 * The words that could join an opening, by falling bound, and a function that gives the opening's bits with one in it.
 * @param {Lexicon} lexicon
 * @param {number[]} kept The rest of the opening.
 */
function partnersOf(lexicon, kept) {
  const game = new Game(lexicon);
  const buckets = bucketsAfter(new WordSet(game), kept);
  // A bucket's words lie side by side in this set.
  const [set, sizes] = [new WordSet(game, buckets.flat()), Int32Array.from(buckets, ({ length }) => length)];

  /** @param {Uint16Array} codes One for each word. */
  function bitsOf(codes) {
    const { weights, sums } = set;
    let spread = 0;
    for (let bucket = 0, start = 0; bucket < sizes.length; start += sizes[bucket++]) {
      const stop = start + sizes[bucket];
      for (let at = start; at < stop; at++) sums[codes[at]] += weights[at];
      for (let at = start; at < stop; at++) {
        if (sums[codes[at]]) spread += set.spreadOf(sums[codes[at]]);
        sums[codes[at]] = 0;
      }
    }
    return set.bitsOf(spread);
  }

  // Pattern 0 is blank, so its bits are those of the kept words alone.
  const bits = set.patterns.places.map((_, pattern) => bitsOf(set.column(pattern).codes));
  const bounds = new Float64Array(lexicon.count).fill(bits[0] + SLACK);
  set.patterns.ofWords.forEach((pattern, slot) => {
    bounds[Math.floor(slot / lexicon.length)] += bits[pattern] - bits[0];
  });
  const guesses = lexicon.widest.words.filter((guess) => !kept.includes(guess)).sort((a, b) => bounds[b] - bounds[a]);
  const measured = new Float64Array(lexicon.count);
  const bitsWith = (/** @type {number} */ guess) => (measured[guess] ||= bitsOf(set.colorings(guess)));
  return { guesses, bounds, bitsWith };
}

/**
 * Exactly the best words to add to an opening: of all, and of the familiar ones. None is an avoided word.
 * @param {Lexicon} lexicon
 * @param {{kept: number[], count: number}} input
 */
export function* bestPartners(lexicon, { kept, count }) {
  const { guesses, bounds, bitsWith } = partnersOf(lexicon, kept);
  /** @param {number[]} allowed */
  function* bestOf(allowed) {
    /** @type {Partner[]} */
    const best = [];
    for (let at = 0, stop = allowed.length; at < stop; at++) {
      const guess = allowed[at];
      best.push({ guess, bits: bitsWith(guess) });
      best.sort((a, b) => b.bits - a.bits || a.guess - b.guess).splice(count);
      while (best.length === count && stop > at + 1 && bounds[allowed[stop - 1]] < best[count - 1].bits) stop--;
      yield at / stop;
    }
    return best;
  }
  const shown = guesses.filter((guess) => !lexicon.avoided.has(guess));
  const familiar = shown.filter((guess) => lexicon.isFamiliar(guess));
  const middle = shown.length / (shown.length + familiar.length || 1);
  return { any: yield* part(0, middle, bestOf(shown)), familiar: yield* part(middle, 1, bestOf(familiar)) };
}

/**
 * The rank by bits of an opening's last word, among all that could follow the others.
 * @type {(lexicon: Lexicon, input: {opening: number[]}) => Work<number>}
 */
export function* partnerRank(lexicon, { opening }) {
  const { guesses, bounds, bitsWith } = partnersOf(lexicon, opening.slice(0, -1));
  const own = bitsWith(opening[opening.length - 1]);
  let rank = 1;
  const rivals = guesses.filter((guess) => bounds[guess] >= own);
  for (const [at, guess] of rivals.entries()) {
    if (bitsWith(guess) > own) rank++;
    yield at / rivals.length;
  }
  return rank;
}
