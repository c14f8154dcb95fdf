// Which guesses the search tries, and in what order. It makes the same lists as generator/analysis/kernels/shortlist.py,
// which explains floors and estimates.
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {{guess: number, floor: number}} Trial
 */

const MOST_COUNTABLE_WORDS = 255;
const STEP = 256;
const GUESS_ROOM = 2 ** 20;

export class Shortlister {
  #stamp = 0;

  /**
   * Sets of words are given to the methods as ascending places in `words`.
   * @param {Lexicon} lexicon
   * @param {number[]} words
   * @param {number[]} guesses Every guess that may come up.
   * @param {boolean} hard
   */
  constructor(lexicon, words, guesses, hard) {
    this.lexicon = lexicon;
    this.words = words;
    this.settings = lexicon.data.search;
    /** The code of a guess against a word is at guess × words.length + place. */
    this.table = new Uint16Array(lexicon.count * words.length);
    const set = new WordSet(lexicon, words);
    for (const guess of guesses) this.table.set(set.colorings(guess), guess * words.length);
    this.win = 3 ** lexicon.length - 1;
    this.stamps = new Uint32Array(this.win + 1);
    this.sizes = new Uint32Array(this.win + 1);
    const growth = this.settings.growth[hard ? "hard" : "normal"];
    this.byColoring = Uint32Array.from(this.sizes, (_, code) => {
      let factor = 1;
      for (let place = 0; place < lexicon.length; place++)
        factor *= 1 + growth[Math.floor(code / 3 ** place) % 3] / lexicon.length;
      return 10.5 * factor;
    });
  }

  /**
   * 256 for each word that shares its bucket with an earlier one, plus the pairs that share a bucket.
   * It stops counting once past `cutoff`.
   * @param {number} guess
   * @param {number[]} members
   * @param {number} cutoff
   */
  score(guess, members, cutoff) {
    const { table, stamps, sizes } = this;
    const [row, stamp] = [guess * this.words.length, ++this.#stamp];
    let steps = 0,
      pairs = 0;
    for (let at = 0; at < members.length && steps <= cutoff; at++) {
      const code = table[row + members[at]];
      if (stamps[code] === stamp) {
        steps += STEP;
        pairs += sizes[code]++;
      } else {
        stamps[code] = stamp;
        sizes[code] = 1;
      }
    }
    return steps + Math.min(pairs, 255);
  }

  /**
   * @param {number} count
   * @param {number} pool
   */
  isByFloor(count, pool) {
    return count <= (pool === this.settings.everyGuess ? MOST_COUNTABLE_WORDS : this.settings.mostPairedWords);
  }

  /**
   * No member may split the members perfectly.
   * @param {number[]} members
   * @param {number[]} legal
   * @param {number} pool
   * @param {number} budget
   * @returns {Trial[]}
   */
  trials(members, legal, pool, budget) {
    return this.isByFloor(members.length, pool)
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
    for (const guess of legal) {
      const bonus = next < members.length && this.words[members[next]] === guess ? STEP : 0;
      if (bonus) next++;
      const score = this.score(guess, members, cutoff + bonus) - bonus;
      if (score === 0) return [{ guess, floor: lowest }];
      if (score <= cutoff && keys.push(score * GUESS_ROOM + guess) > 2 * pool + 32) {
        keys.sort((a, b) => a - b).splice(pool);
        cutoff = Math.floor(keys[pool - 1] / GUESS_ROOM);
      }
    }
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
    sizes.fill(0);
    const trials = Array.from(set.byBound(legal).subarray(0, pool), (guess) => {
      const row = guess * this.words.length;
      for (const member of members) sizes[table[row + member]]++;
      let floor = 3 * members.length - sizes[this.win],
        excess = 0;
      for (const member of members) {
        const code = table[row + member];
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
