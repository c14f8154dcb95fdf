// The words that add the most bits to a fixed opening.
//
// A word adds at most the sum of what its letters would each add alone. Words are measured by falling bound, so most
// never are.

import { answersOf, bucketsAfter } from "./opening.js";
import { weightOf } from "./weights.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {{guess: number, bits: number}} Partner The bits are those of the whole opening.
 */

/** In bits. It covers the rounding of the logs that a bound is made of. */
const SLACK = 1e-4;
const MEASURED_BETWEEN_PAUSES = 64;

class Partners {
  /** @type {Map<number, number>} */
  #spreads = new Map();

  /**
   * @param {Lexicon} lexicon
   * @param {number[]} kept The rest of the opening.
   */
  constructor(lexicon, kept) {
    const all = answersOf(lexicon);
    const buckets = bucketsAfter(all, kept);
    this.all = all;
    /** A bucket's words lie side by side, and it ends at its entry of `stops`. */
    this.set = new WordSet(lexicon, buckets.flat(), all.weights);
    let stop = 0;
    this.stops = Int32Array.from(buckets, ({ length }) => {
      stop += length;
      return stop;
    });
    this.weights = Int32Array.from(this.set.words, (word) => weightOf([word], all.weights));
    this.tallies = new Int32Array(all.sizes.length);

    const { ofWords, places } = this.set.patterns;
    const spreads = places.map((_, pattern) => this.#spreadOf(new Uint16Array(this.set.column(pattern).buffer)));
    /** By guess, the least that its spread can be. Pattern 0 is blank, and splits nothing. */
    this.floors = new Float64Array(lexicon.count).fill(spreads[0] - SLACK * all.bit);
    for (let slot = 0; slot < ofWords.length; slot++)
      this.floors[Math.floor(slot / lexicon.length)] -= spreads[0] - spreads[ofWords[slot]];
    this.order = lexicon.widest.words
      .filter((guess) => !kept.includes(guess))
      .sort((a, b) => this.floors[a] - this.floors[b] || a - b);
  }

  /** @param {Uint16Array} codes One for each word. */
  #spreadOf(codes) {
    const { stops, weights, tallies } = this;
    const { spreadOf } = this.all;
    let spread = 0;
    for (let bucket = 0, start = 0; bucket < stops.length; start = stops[bucket++]) {
      const stop = stops[bucket];
      for (let at = start; at < stop; at++) tallies[codes[at]] += weights[at];
      for (let at = start; at < stop; at++) {
        const weight = tallies[codes[at]];
        if (!weight) continue;
        spread += spreadOf(weight);
        tallies[codes[at]] = 0;
      }
    }
    return spread;
  }

  /**
   * The spread of the opening with this word in it. The lower, the more bits.
   * @param {number} guess
   */
  *#measure(guess) {
    const known = this.#spreads.get(guess);
    if (known !== undefined) return known;
    const spread = this.#spreadOf(this.set.colorings(guess));
    if (this.#spreads.set(guess, spread).size % MEASURED_BETWEEN_PAUSES === 0) yield;
    return spread;
  }

  /**
   * Exactly the best `count` of those allowed. In a tie the more familiar word leads.
   * @param {number} count
   * @param {(guess: number) => boolean} isAllowed
   * @returns {Generator<undefined, Partner[]>}
   */
  *best(count, isAllowed) {
    /** @type {{guess: number, spread: number}[]} */
    const best = [];
    for (const guess of this.order) {
      const toBeat = best[count - 1]?.spread ?? Infinity;
      if (this.floors[guess] > toBeat) break;
      if (!isAllowed(guess)) continue;
      const spread = yield* this.#measure(guess);
      if (spread > toBeat) continue;
      best.push({ guess, spread });
      best.sort((a, b) => a.spread - b.spread || a.guess - b.guess).splice(count);
    }
    return best.map(({ guess, spread }) => ({ guess, bits: (this.all.unsplit - spread) / this.all.bit }));
  }

  /**
   * One more than the number of words that add more bits than this one.
   * @param {number} own
   */
  *rank(own) {
    const spread = yield* this.#measure(own);
    let rank = 1;
    for (const guess of this.order) {
      if (this.floors[guess] > spread) break;
      if ((yield* this.#measure(guess)) < spread) rank++;
    }
    return rank;
  }
}

/**
 * The best words to add to an opening: of all, and of the familiar ones. None is an avoided word.
 * @param {Lexicon} lexicon
 * @param {{kept: number[], count: number}} input
 * @returns {Generator<undefined, Record<"any" | "familiar", Partner[]>>}
 */
export function* bestPartners(lexicon, { kept, count }) {
  const partners = new Partners(lexicon, kept);
  const isShown = (/** @type {number} */ guess) => !lexicon.avoided.has(guess);
  return {
    any: yield* partners.best(count, isShown),
    familiar: yield* partners.best(count, (guess) => isShown(guess) && lexicon.isFamiliar(guess)),
  };
}

/**
 * The rank by bits of an opening's last word, among all that could follow the others.
 * @param {Lexicon} lexicon
 * @param {{opening: number[]}} input
 * @returns {Generator<undefined, number>}
 */
export function* partnerRank(lexicon, { opening }) {
  return yield* new Partners(lexicon, opening.slice(0, -1)).rank(opening[opening.length - 1]);
}
