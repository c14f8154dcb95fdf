// The words that add the most bits to a fixed opening.
//
// A word adds at most the sum of what its letters would each add alone. Words are measured by falling bound, so most
// never are.
/** @import { Lexicon } from "./lexicon.js" */
import { Game } from "./game.js";
import { bucketsAfter } from "./opening.js";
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
    for (const guess of allowed) {
      if (best.length === count && bounds[guess] < best[count - 1].bits) break;
      best.push({ guess, bits: bitsWith(guess) });
      best.sort((a, b) => b.bits - a.bits || a.guess - b.guess).splice(count);
      yield;
    }
    return best;
  }
  const shown = guesses.filter((guess) => !lexicon.avoided.has(guess));
  return { any: yield* bestOf(shown), familiar: yield* bestOf(shown.filter((guess) => lexicon.isFamiliar(guess))) };
}

/**
 * The rank by bits of an opening's last word, among all that could follow the others.
 * @type {(lexicon: Lexicon, input: {opening: number[]}) => Generator<undefined, number>}
 */
export function* partnerRank(lexicon, { opening }) {
  const { guesses, bounds, bitsWith } = partnersOf(lexicon, opening.slice(0, -1));
  const own = bitsWith(opening[opening.length - 1]);
  let rank = 1;
  for (const guess of guesses.filter((guess) => bounds[guess] >= own)) {
    if (bitsWith(guess) > own) rank++;
    yield;
  }
  return rank;
}
