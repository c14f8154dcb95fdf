// A set of words left, and how any guess would split it.
/** @import { Game } from "./game.js" */
import { nLogN, ONE, WEIGHT_ONE, weightLogWeight } from "./bits.js";

import { groupBy } from "./lexicon.js";
import { letterCode, patternsOf } from "./patterns.js";
import { decode } from "./rules.js";

/**
 * @typedef {ReturnType<WordSet["figures"]>} SplitStats
 * @typedef {object} Bucket
 * @property {string} coloring
 * @property {number[]} words Likeliest first.
 * @property {number} size
 * @property {number} weight
 * @property {number} [chance] Only where words have weights.
 */

/** Bounds on bits are whole numbers, with so many to a bit. */
const LETTER_UNITS = 2 ** 11;
/** A first look at a guess leaves out the least likely words, as far as this chance. */
const OVERLOOKED = 0.02;

/**
 * Most bits, then the likelier answer, then the smaller largest bucket, then the more familiar word.
 * @type {(a: SplitStats, b: SplitStats) => number}
 */
const bestFirst = (a, b) => a.spread - b.spread || b.chance - a.chance || a.largest - b.largest || a.guess - b.guess;

/**
 * The guesses by falling bound, and in order where bounds are equal. It is a counting sort.
 * @type {(guesses: number[], bounds: Uint16Array) => Uint32Array}
 */
export function byBound(guesses, bounds) {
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

/** A member is a word's place in `words`. */
export class WordSet {
  /** @type {number[][]} By pattern, the members that have it. */
  #holders = [];
  /** @type {{codes: Uint16Array, pairs: Uint32Array}[]} */
  #columns = [];
  /** @type {Float64Array | undefined} */
  #nLogN;
  /** What 1 is in a spread. */
  #one;
  /** @type {Uint16Array | undefined} */
  #ownBounds;
  /** @type {((guess: number) => number) | undefined} */
  #leastSpread;

  /**
   * @param {Game} game
   * @param {number[]} words At least one.
   */
  constructor(game, words = game.words) {
    const { lexicon, isWeighted } = game;
    this.game = game;
    this.words = words;
    this.weight = game.weightOf(words);
    /** By member. */
    this.weights = new Int32Array(words.map((word) => game.weights[word]));
    this.#nLogN = isWeighted ? undefined : nLogN(words.length);
    this.#one = isWeighted ? WEIGHT_ONE : ONE;
    /** By word, 1 for each of the set's. */
    this.marks = lexicon.marking(words);
    this.patterns = patternsOf(lexicon);
    // Scratch space by coloring code, which every method leaves at 0.
    this.sizes = new Int32Array(3 ** lexicon.length);
    this.sums = new Int32Array(3 ** lexicon.length);
    this.codePairs = new Uint32Array(Math.ceil(words.length / 2));
    this.codes = new Uint16Array(this.codePairs.buffer, 0, words.length);
    for (let member = 0; member < words.length; member++)
      for (let slot = words[member] * lexicon.length, stop = slot + lexicon.length; slot < stop; slot++) {
        const pattern = this.patterns.ofWords[slot];
        if (!this.#holders[pattern]?.push(member)) this.#holders[pattern] = [member];
      }
  }

  /** @param {number[]} members */
  weightOf(members) {
    let weight = 0;
    for (const member of members) weight += this.weights[member];
    return weight;
  }

  /**
   * What a bucket adds to a guess's spread: w·log w, in whole numbers so that it decides ties. The lower the spread, the
   * more bits.
   * @param {number} weight
   */
  spreadOf(weight) {
    return this.#nLogN ? this.#nLogN[weight] : weightLogWeight(weight);
  }

  /** @param {number} spread */
  bitsOf(spread) {
    return (this.spreadOf(this.weight) - spread) / (this.weight * this.#one);
  }

  /**
   * What the pattern adds to each member's code: one by one, and two to a number.
   * @param {number} pattern
   */
  column(pattern) {
    if (this.#columns[pattern]) return this.#columns[pattern];
    const { places, ofSameLetter } = this.patterns;
    const codes = new Uint16Array(2 * this.codePairs.length);
    for (const held of ofSameLetter[pattern]) {
      const code = letterCode(places[pattern], places[held], this.game.lexicon.length);
      for (const member of this.#holders[held] ?? []) codes[member] = code;
    }
    this.#columns[pattern] = { codes, pairs: new Uint32Array(codes.buffer) };
    return this.#columns[pattern];
  }

  /**
   * The guess's coloring code against each word. The next call overwrites the result.
   * @param {number} guess
   */
  colorings(guess) {
    const [{ codePairs, patterns }, { length }] = [this, this.game.lexicon];
    codePairs.fill(0);
    for (let slot = guess * length; slot < (guess + 1) * length; slot++) {
      const { pairs } = this.column(patterns.ofWords[slot]);
      // Two 16-bit codes an addition: no sum reaches 3 ** 10, so nothing carries.
      for (let at = 0; at < codePairs.length; at++) codePairs[at] += pairs[at];
    }
    return this.codes;
  }

  /**
   * The same against some of the members, in their order.
   * @type {(members: number[], guess: number) => Uint16Array}
   */
  coloringsOf(members, guess) {
    const { codes, patterns } = this;
    const { length } = this.game.lexicon;
    for (let place = 0; place < length; place++) {
      const added = this.column(patterns.ofWords[guess * length + place]).codes;
      if (place) for (let at = 0; at < members.length; at++) codes[at] += added[members[at]];
      else for (let at = 0; at < members.length; at++) codes[at] = added[members[at]];
    }
    return codes;
  }

  /**
   * `chance` is that of the guess being the answer.
   * @param {number} guess
   */
  figures(guess) {
    const { sizes, weights, game } = this;
    const codes = this.colorings(guess);
    const sums = game.isWeighted ? this.sums : sizes;
    for (let at = 0; at < codes.length; at++) sizes[codes[at]]++;
    if (game.isWeighted) for (let at = 0; at < codes.length; at++) sums[codes[at]] += weights[at];
    let [spread, buckets, largest, singletons, weighedSizes] = [0, 0, 0, 0, 0];
    const byCode = sizes.length < codes.length;
    for (let at = 0; at < Math.min(sizes.length, codes.length); at++) {
      const code = byCode ? at : codes[at];
      const size = sizes[code];
      if (!size) continue;
      spread += this.spreadOf(sums[code]);
      weighedSizes += size * sums[code];
      sizes[code] = sums[code] = 0;
      buckets++;
      if (size === 1) singletons++;
      if (size > largest) largest = size;
    }
    const [bits, expectedLeft, canWin] = [this.bitsOf(spread), weighedSizes / this.weight, this.marks[guess] === 1];
    const chance = canWin ? game.weights[guess] / this.weight : 0;
    return { guess, spread, bits, buckets, largest, singletons, expectedLeft, canWin, chance };
  }

  /**
   * The guess's buckets, likeliest first.
   * @type {(guess: number) => Bucket[]}
   */
  sortedBuckets(guess) {
    const { game } = this;
    return [...groupBy(this.words, this.colorings(guess))]
      .sort(([code], [other]) => code - other)
      .map(([code, words]) => {
        const [coloring, weight] = [decode(code, game.lexicon.length), game.weightOf(words)];
        const chance = game.isWeighted ? weight / this.weight : undefined;
        return { coloring, words: game.likeliestFirst(words), size: words.length, weight, chance };
      })
      .sort((a, b) => b.weight - a.weight);
  }

  /**
   * By pattern, the bits that its tiles alone tell about these members, in LETTER_UNITS and rounded up.
   * @param {number[]} members
   */
  letterUnits(members) {
    const { sums, words, weights } = this;
    const [{ ofWords, places, byLetter }, { length }] = [this.patterns, this.game.lexicon];
    const [held, units] = [new Int32Array(places.length), new Int32Array(places.length)];
    for (const member of members)
      for (let slot = words[member] * length, stop = slot + length; slot < stop; slot++)
        held[ofWords[slot]] += weights[member];
    const weight = this.weightOf(members);
    const [unsplit, unit] = [this.spreadOf(weight), (weight * this.#one) / LETTER_UNITS];
    const codes = new Uint16Array(2 ** length);
    for (const patterns of byLetter) {
      const kinds = patterns.filter((pattern) => held[pattern]);
      const ofLacking = this.spreadOf(kinds.reduce((lacking, kind) => lacking - held[kind], weight));
      for (const pattern of patterns) {
        let [spread, count] = [ofLacking, 0];
        for (const kind of kinds) {
          const code = letterCode(places[pattern], places[kind], length);
          if (!sums[code]) codes[count++] = code;
          sums[code] += held[kind];
        }
        for (let at = 0; at < count; at++) {
          spread += this.spreadOf(sums[codes[at]]);
          sums[codes[at]] = 0;
        }
        units[pattern] = Math.floor(Math.max(0, unsplit - spread) / unit) + 1;
      }
    }
    return units;
  }

  /** By guess, an upper bound on its bits in LETTER_UNITS: the sum of what its letters tell one by one. */
  bounds(members = [...this.words.keys()]) {
    const [units, { ofWords }, { count, length }] = [this.letterUnits(members), this.patterns, this.game.lexicon];
    const bounds = new Uint16Array(count);
    for (let guess = 0, slot = 0; guess < count; guess++) {
      // The logs of small weights are coarser, so each letter gets a unit to spare.
      let sum = this.game.isWeighted ? length : 0;
      for (const stop = slot + length; slot < stop; slot++) sum += units[ofWords[slot]];
      bounds[guess] = sum;
    }
    return bounds;
  }

  /**
   * Exactly the best `count` of `guesses` by bits. Those whose bound falls short are never measured.
   * @param {number[]} guesses
   */
  best(guesses, count = 1) {
    this.#ownBounds ??= this.bounds();
    /** @type {SplitStats[]} */
    const best = [];
    for (const guess of byBound(guesses, this.#ownBounds)) {
      const last = best[count - 1];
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
   * @type {(guesses: number[], own: SplitStats) => number}
   */
  rank(guesses, own) {
    return 1 + guesses.filter((guess) => this.#mayMatch(guess, own) && this.figures(guess).spread < own.spread).length;
  }

  /**
   * False if quick bounds show that the guess has fewer bits than another.
   * @type {(guess: number, other: SplitStats) => boolean}
   */
  #mayMatch(guess, other) {
    this.#ownBounds ??= this.bounds();
    this.#leastSpread ??= this.#boundByLikelyWords();
    return this.#ownBounds[guess] >= other.bits * LETTER_UNITS && this.#leastSpread(guess) <= other.spread;
  }

  /**
   * Letters say little about a few likely words among many unlikely ones, but those few can be measured quickly.
   * w·log w is convex, so any other word adds at least as much to the spread as it would in a bucket of its own.
   * @returns {(guess: number) => number}
   */
  #boundByLikelyWords() {
    const likely = [...this.game.likeliestFirst(this.words)];
    // Each term of a spread is rounded, which the start of `rest` allows for.
    let [chance, rest] = [0, -4 * likely.length];
    while (chance < OVERLOOKED && likely.length > 1) {
      const weight = this.game.weightOf(likely.splice(-1));
      chance += weight / this.weight;
      rest += this.spreadOf(weight);
    }
    if (2 * likely.length >= this.words.length) return () => 0;
    const set = new WordSet(this.game, likely);
    return (guess) => set.figures(guess).spread + rest;
  }
}
