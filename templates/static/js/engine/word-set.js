// A set of words left, and how any guess would split it.
import { nLogN, ONE, WEIGHT_ONE, weightLogWeight } from "./bits.js";
import { letterCode, patternsOf } from "./patterns.js";
import { decode } from "./rules.js";
import { byLikelihood, likeliestFirst, weightOf } from "./weights.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {object} SplitStats
 * @property {number} guess
 * @property {number} spread The lower, the more bits; exact, so that it decides ties.
 * @property {number} bits
 * @property {number} buckets
 * @property {number} largest
 * @property {number} singletons
 * @property {number} expectedLeft
 * @property {boolean} canWin
 * @property {number} chance That it is the answer.
 * @typedef {object} Bucket
 * @property {string} coloring
 * @property {number[]} words Likeliest first.
 * @property {number} size
 * @property {number} weight
 * @property {number} [chance] Only where words have weights.
 */

export const LETTER_UNITS = 2 ** 11;
/** A first look at a guess leaves out the least likely words, as far as this chance. */
const OVERLOOKED = 0.02;

/**
 * Most bits, then the likelier answer, then the smaller largest bucket, then the more familiar word.
 * @param {SplitStats} a
 * @param {SplitStats} b
 */
const bestFirst = (a, b) => a.spread - b.spread || b.chance - a.chance || a.largest - b.largest || a.guess - b.guess;

export class WordSet {
  /** @type {Map<string, {places: number, members: number[], weight: number}[]>} By letter, who holds it in which places. */
  #holders = new Map();
  /** @type {(Uint32Array | undefined)[]} */
  #columns = [];
  /** @type {Uint16Array | undefined} */
  #bounds;
  /** @type {((guess: number) => number) | undefined} */
  #leastSpread;

  /**
   * @param {Lexicon} lexicon
   * @param {number[]} words At least one.
   * @param {import("./weights.js").Weights} [weights]
   */
  constructor(lexicon, words, weights) {
    this.lexicon = lexicon;
    this.words = words;
    this.weights = weights;
    this.weight = weightOf(words, weights);
    /** By place in `words`. */
    this.ownWeights = new Int32Array(weights ? words.map((word) => weights[word]) : []);
    const table = nLogN(weights ? 0 : words.length);
    /** What a bucket of this weight adds to a spread. */
    this.spreadOf = weights ? weightLogWeight : (/** @type {number} */ size) => table[size];
    this.unsplit = this.spreadOf(this.weight);
    /** The spread that makes one bit. */
    this.bit = this.weight * (weights ? WEIGHT_ONE : ONE);
    /** By word, 1 for each of the set's. */
    this.marks = lexicon.marking(words);
    this.patterns = patternsOf(lexicon);
    this.sizes = new Uint32Array(3 ** lexicon.length);
    this.bucketWeights = new Int32Array(weights ? this.sizes.length : 0);
    this.codePairs = new Uint32Array(Math.ceil(words.length / 2));
    this.codes = new Uint16Array(this.codePairs.buffer, 0, words.length);

    /** @type {number[][]} */
    const byPattern = [];
    const [{ ofWords }, { length }] = [this.patterns, lexicon];
    for (let at = 0; at < words.length; at++)
      for (let slot = words[at] * length, stop = slot + length; slot < stop; slot++) {
        const pattern = ofWords[slot];
        if (pattern && !byPattern[pattern]?.push(at)) byPattern[pattern] = [at];
      }
    byPattern.forEach((members, pattern) => {
      const letter = this.patterns.letter[pattern];
      if (!this.#holders.has(letter)) this.#holders.set(letter, []);
      const weight = weights ? members.reduce((sum, at) => sum + this.ownWeights[at], 0) : members.length;
      this.#holders.get(letter)?.push({ places: this.patterns.places[pattern], members, weight });
    });
  }

  /**
   * The guess's coloring code against each word. The next call overwrites the result.
   * @param {number} guess
   */
  colorings(guess) {
    const { codePairs, lexicon, patterns } = this;
    codePairs.fill(0);
    for (let slot = guess * lexicon.length; slot < (guess + 1) * lexicon.length; slot++) {
      const column = this.column(patterns.ofWords[slot]);
      // Two 16-bit codes an addition: no sum reaches 3 ** 10, so nothing carries.
      for (let at = 0; at < codePairs.length; at++) codePairs[at] += column[at];
    }
    return this.codes;
  }

  /**
   * @param {number} guess
   * @returns {SplitStats}
   */
  figures(guess) {
    const { sizes, weights, ownWeights, bucketWeights } = this;
    const codes = this.colorings(guess);
    const table = nLogN(weights ? 0 : codes.length);
    for (let at = 0; at < codes.length; at++) sizes[codes[at]]++;
    for (let at = 0; at < ownWeights.length; at++) bucketWeights[codes[at]] += ownWeights[at];
    let spread = 0,
      buckets = 0,
      largest = 0,
      singletons = 0,
      weighedSizes = 0;
    const byCode = sizes.length < codes.length;
    for (let at = 0; at < Math.min(sizes.length, codes.length); at++) {
      const code = byCode ? at : codes[at];
      const size = sizes[code];
      if (!size) continue;
      sizes[code] = 0;
      if (weights) {
        spread += weightLogWeight(bucketWeights[code]);
        weighedSizes += size * bucketWeights[code];
        bucketWeights[code] = 0;
      } else {
        spread += table[size];
        weighedSizes += size * size;
      }
      buckets++;
      if (size === 1) singletons++;
      if (size > largest) largest = size;
    }
    const [bits, expectedLeft] = [(this.unsplit - spread) / this.bit, weighedSizes / this.weight];
    const canWin = this.marks[guess] === 1;
    const chance = canWin ? (weights?.[guess] ?? 1) / this.weight : 0;
    return { guess, spread, bits, buckets, largest, singletons, expectedLeft, canWin, chance };
  }

  /**
   * The words in each of the guess's buckets, by coloring code.
   * @param {number} guess
   */
  buckets(guess) {
    /** @type {Map<number, number[]>} */
    const buckets = new Map();
    this.colorings(guess).forEach((code, at) => {
      if (!buckets.get(code)?.push(this.words[at])) buckets.set(code, [this.words[at]]);
    });
    return buckets;
  }

  /**
   * The guess's buckets, likeliest first.
   * @param {number} guess
   * @returns {Bucket[]}
   */
  sortedBuckets(guess) {
    const { weights } = this;
    return [...this.buckets(guess)]
      .sort(([code], [other]) => code - other)
      .map(([code, words]) => {
        const [coloring, weight] = [decode(code, this.lexicon.length), weightOf(words, weights)];
        const chance = weights && weight / this.weight;
        /** @type {number[] | undefined} Sorting takes most of the time, and many callers read no words. */
        let sorted;
        return {
          coloring,
          get words() {
            sorted ??= likeliestFirst(words, weights);
            return sorted;
          },
          size: words.length,
          weight,
          chance,
        };
      })
      .sort((a, b) => b.weight - a.weight);
  }

  /**
   * For each guess, an upper bound on its bits in LETTER_UNITS: the sum of its letters' own entropies.
   * @returns {Uint16Array}
   */
  bounds() {
    if (this.#bounds) return this.#bounds;
    const { ofWords, places } = this.patterns;
    const { count, length } = this.lexicon;
    const units = Uint16Array.from(places, (_, pattern) => (pattern ? this.#patternUnits(pattern) : 0));
    const bounds = new Uint16Array(count);
    for (let guess = 0, slot = 0; guess < count; guess++) {
      let sum = 0;
      for (const stop = slot + length; slot < stop; slot++) sum += units[ofWords[slot]];
      bounds[guess] = sum;
    }
    this.#bounds = bounds;
    return bounds;
  }

  /**
   * `guesses` by falling bound, and in order where bounds are equal.
   * @param {number[]} guesses
   */
  byBound(guesses) {
    const bounds = this.bounds();
    const starts = new Uint32Array(2 ** 16);
    for (const guess of guesses) starts[bounds[guess]]++;
    for (let bound = starts.length - 1, placed = 0; bound >= 0; bound--) {
      placed += starts[bound];
      starts[bound] = placed - starts[bound];
    }
    const sorted = new Uint32Array(guesses.length);
    for (const guess of guesses) sorted[starts[bounds[guess]]++] = guess;
    return sorted;
  }

  /**
   * Exactly the best `count` of `guesses` by bits. Those whose bound falls short are never measured.
   * @param {number[]} guesses
   * @param {number} count
   */
  best(guesses, count) {
    const bounds = this.bounds();
    /** @type {SplitStats[]} */
    const best = [];
    for (const guess of this.byBound(guesses)) {
      const last = best[count - 1];
      if (last && bounds[guess] < last.bits * LETTER_UNITS) break;
      if (last && !this.#mayMatch(guess, last)) continue;
      const figures = this.figures(guess);
      if (last && bestFirst(figures, last) > 0) continue;
      best.push(figures);
      best.sort(bestFirst).splice(count);
    }
    return best;
  }

  /**
   * One more than the number of `guesses` with more bits than `own`.
   * @param {number[]} guesses
   * @param {SplitStats} own
   */
  rank(guesses, own) {
    const bounds = this.bounds();
    const isBetter = (/** @type {number} */ guess) =>
      bounds[guess] >= own.bits * LETTER_UNITS && this.#mayMatch(guess, own) && this.figures(guess).spread < own.spread;
    return 1 + guesses.filter(isBetter).length;
  }

  /**
   * Letters say little about a few likely words among many unlikely ones, but those few can be measured quickly.
   * w·log w is convex, so any other word adds at least as much to the spread as it would in a bucket of its own.
   * @param {number} guess
   * @param {SplitStats} other
   */
  #mayMatch(guess, other) {
    const { weights } = this;
    if (!weights) return true;
    if (!this.#leastSpread) {
      const { likely, longShots } = byLikelihood(this.words, weights, OVERLOOKED);
      const set = likely.length < longShots.length && new WordSet(this.lexicon, likely, weights);
      // Each term of a spread is rounded, which this allows for.
      const rest = longShots.reduce((sum, word) => sum + weightLogWeight(weights[word]), -4 * this.words.length);
      this.#leastSpread = (guess) => (set ? set.figures(guess).spread + rest : 0);
    }
    return this.#leastSpread(guess) <= other.spread;
  }

  /**
   * The words that hold the pattern's letter, grouped, with what the pattern adds to their codes.
   * @param {number} pattern
   */
  #outcomes(pattern) {
    const holders = this.#holders.get(this.patterns.letter[pattern]) ?? [];
    const inGuess = this.patterns.places[pattern];
    return holders.map(({ places, members, weight }) => ({
      code: letterCode(inGuess, places, this.lexicon.length),
      members,
      weight,
    }));
  }

  /**
   * What the pattern adds to each word's code, 16 bits a word.
   * @param {number} pattern
   */
  column(pattern) {
    const known = this.#columns[pattern];
    if (known) return known;
    const column = new Uint16Array(2 * this.codePairs.length);
    for (const { code, members } of this.#outcomes(pattern)) for (const at of members) column[at] = code;
    this.#columns[pattern] = new Uint32Array(column.buffer);
    return this.#columns[pattern];
  }

  /** @param {number} pattern */
  #patternUnits(pattern) {
    const { sizes, spreadOf } = this;
    const outcomes = this.#outcomes(pattern);
    let lacking = this.weight;
    for (const { code, weight } of outcomes) {
      sizes[code] += weight;
      lacking -= weight;
    }
    let spread = spreadOf(lacking);
    for (const { code } of outcomes) {
      spread += spreadOf(sizes[code]);
      sizes[code] = 0;
    }
    // The logs of small weights are coarser, so their bound gets a unit to spare.
    return Math.floor((this.unsplit - spread) / (this.bit / LETTER_UNITS)) + (this.weights ? 2 : 1);
  }
}
