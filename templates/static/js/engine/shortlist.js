// Which guesses the search tries, and in what order. It makes the same lists as generator/search/kernels/shortlist.py,
// which explains floors and estimates.
import { colorAgainst } from "./patterns.js";
import { GUESS_ROOM, SearchSpace } from "./search-space.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {{guess: number, floor: number}} Trial
 */

const STEP = 256;

// A node is the time that sorting one word by one guess takes. The other chores are priced in it, as measured.
const NODES = {
  guessScored: 2,
  guessBounded: 3,
  wordIndexed: 200,
  wordEstimated: 4,
  wordSplit: 60,
  trialKept: 60,
  shortlistByLetters: 30_000,
};

export class Shortlister extends SearchSpace {
  #stamp = 0;

  /**
   * @param {Lexicon} lexicon
   * @param {number[]} words
   * @param {number[]} guesses Every guess that may come up.
   * @param {boolean} hard
   */
  constructor(lexicon, words, guesses, hard) {
    super(lexicon, words, guesses, hard);
    const { count } = lexicon;
    // A word's codes lie side by side, since most of the time goes on scoring every guess against a few words.
    const table = new (this.win < 256 ? Uint8Array : Uint16Array)(words.length * count);
    for (const [member, word] of words.entries())
      colorAgainst(lexicon, word, guesses, table.subarray(member * count, (member + 1) * count));
    /** The code of a guess against a member is at member × lexicon.count + guess. */
    this.table = table;
    this.stamps = new Uint32Array(this.win + 1);
    this.sizes = new Uint32Array(this.win + 1);
  }

  /**
   * The members in each of the guess's buckets, by coloring code.
   * @param {number[]} members
   * @param {number} guess
   */
  split(members, guess) {
    this.nodes += NODES.wordSplit * members.length;
    /** @type {Map<number, number[]>} */
    const buckets = new Map();
    for (const member of members) {
      const code = this.table[member * this.lexicon.count + guess];
      if (!buckets.get(code)?.push(member)) buckets.set(code, [member]);
    }
    return buckets;
  }

  /**
   * How many members share a bucket with an earlier one, counted as far as 2.
   * @param {number} guess
   * @param {number[]} members
   */
  repeats(guess, members) {
    return Math.floor(this.#score(guess, members, STEP) / STEP);
  }

  /**
   * 256 for each word that shares its bucket with an earlier one, plus the pairs that share a bucket.
   * It stops counting once past `cutoff`.
   * @param {number} guess
   * @param {number[]} members
   * @param {number} cutoff
   */
  #score(guess, members, cutoff) {
    const { table, stamps, sizes } = this;
    const { count } = this.lexicon;
    const stamp = ++this.#stamp;
    let steps = 0,
      pairs = 0,
      at = 0;
    for (; at < members.length && steps <= cutoff; at++) {
      const code = table[members[at] * count + guess];
      if (stamps[code] === stamp) {
        steps += STEP;
        pairs += sizes[code]++;
      } else {
        stamps[code] = stamp;
        sizes[code] = 1;
      }
    }
    this.nodes += at + NODES.guessScored;
    return steps + Math.min(pairs, 255);
  }

  /** @param {number} count */
  isByFloor(count) {
    return count <= this.settings.mostPairedWords;
  }

  /**
   * No member among `legal` may split the members perfectly.
   * @param {number[]} members
   * @param {number[]} legal
   * @param {number} pool
   * @param {number} budget
   * @returns {Trial[]}
   */
  trials(members, legal, pool, budget) {
    return this.isByFloor(members.length)
      ? this.#byFloors(members, legal, pool, budget)
      : this.#byLetters(members, legal, pool);
  }

  /** @type {Shortlister["trials"]} */
  #byFloors(members, legal, pool, budget) {
    const lowest = 2 * members.length;
    let cutoff = Math.min(budget - lowest, members.length) * STEP - 1;
    /** @type {number[]} */
    const keys = [];
    let next = 0;
    const answers = [...members.map((member) => this.words[member]), GUESS_ROOM];
    for (let at = 0; at < legal.length; at++) {
      const guess = legal[at];
      while (answers[next] < guess) next++;
      const bonus = answers[next] === guess ? STEP : 0;
      const score = this.#score(guess, members, cutoff + bonus) - bonus;
      if (score === 0) return [{ guess, floor: lowest }];
      if (score <= cutoff && keys.push(score * GUESS_ROOM + guess) > 2 * pool + 32) {
        this.nodes += NODES.trialKept * keys.length;
        keys.sort((a, b) => a - b).splice(pool);
        cutoff = Math.floor(keys[pool - 1] / GUESS_ROOM);
      }
    }
    this.nodes += NODES.trialKept * keys.length;
    const trials = keys
      .sort((a, b) => a - b)
      .map((key) => ({ guess: key % GUESS_ROOM, floor: lowest + Math.floor(key / GUESS_ROOM / STEP) }));
    // The last entry stands for all the guesses that the budget cut off.
    return [...trials, { guess: -1, floor: budget }].slice(0, pool);
  }

  /**
   * @param {number[]} members
   * @param {number[]} legal
   * @param {number} pool
   */
  #byLetters(members, legal, pool) {
    const { table, sizes } = this;
    const set = new WordSet(
      this.lexicon,
      members.map((member) => this.words[member]),
    );
    const { count } = this.lexicon;
    this.nodes += NODES.shortlistByLetters + NODES.guessBounded * count + NODES.wordIndexed * members.length;
    this.nodes += Math.min(pool, legal.length) * (NODES.trialKept + NODES.wordEstimated * members.length);
    sizes.fill(0);
    const trials = Array.from(set.byBound(legal).subarray(0, pool), (guess) => {
      for (const member of members) sizes[table[member * count + guess]]++;
      let floor = 3 * members.length - sizes[this.win],
        excess = 0;
      for (const member of members) {
        const code = table[member * count + guess];
        const size = sizes[code];
        if (!size) continue;
        floor--;
        excess += Math.floor((16 * size * (size - 1)) / (size + 64)) * this.byColoring[code];
        sizes[code] = 0;
      }
      return { guess, floor, estimate: 16 * floor + Math.floor(excess / 16) };
    });
    return trials.sort((a, b) => a.estimate - b.estimate || a.floor - b.floor || a.guess - b.guess);
  }
}
