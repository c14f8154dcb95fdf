// What a second guess costs after each coloring of an opener, as in generator/atlas/sheets/second_guesses.py.
import { bestPlay } from "../play.js";
import { colorCode, decode } from "../rules.js";
import { likeliestFirst, weightOf } from "../weights.js";
import { WordSet } from "../word-set.js";
import { ILLEGAL } from "./drafts.js";

/**
 * @typedef {[at: number, guess: number]} Choice A coloring's place among the opener's, and the guess played after it.
 * @typedef {object} Outcome Sums over some answers, of their whole games.
 * @property {number} total
 * @property {number} weightedTotal
 * @property {number} lost The weight that passes the limit.
 */

const EQUAL_WEIGHT = 4096;
const LIGHTEST_COUNTED = 512;
const HALF_EXCESS_WORDS = 24;
const EXCESS = 0.5;
const MOST_WORDS_SETTLED = 16;

/** The search ran out of nodes before it had played every answer. */
export class NoStrategy extends Error {}

/**
 * @param {Outcome} sum
 * @param {Outcome} part
 */
function addTo(sum, { total, weightedTotal, lost }) {
  sum.total += total;
  sum.weightedTotal += weightedTotal;
  sum.lost += lost;
}

export class SecondGuesses {
  /** @type {Map<string, Outcome>} Of choices, and of the positions after them. */
  #outcomes = new Map();
  /** @type {number[][]} */
  #legal = [];
  #excess;

  /**
   * @param {import("../lexicon.js").Lexicon} lexicon
   * @param {{opener: number, list: string, mode: "normal" | "hard"}} game
   */
  constructor(lexicon, { opener, list, mode }) {
    const { words, weights } = lexicon.list(list);
    const { length } = lexicon;
    this.lexicon = lexicon;
    this.opener = opener;
    this.mode = mode;
    this.weights = weights;
    this.win = 3 ** length - 1;
    const given = new Set(new WordSet(lexicon, lexicon.widest.words).colorings(opener));
    const codes = [...given].filter((code) => code !== this.win).sort((a, b) => a - b);
    /** All that any allowed word gives, less the win: a rule must stay legal if the answer is not on the list. */
    this.colorings = codes.map((code) => decode(code, length));
    const buckets = new WordSet(lexicon, words).buckets(opener);
    /** Each coloring's, ascending. */
    this.answers = codes.map((code) => buckets.get(code) ?? []);
    const growth = lexicon.data.search.growth[mode];
    this.#excess = Float64Array.from({ length: this.win + 1 }, (_, code) => {
      let excess = EXCESS;
      for (let place = 0; place < length; place++) excess *= 1 + growth[Math.floor(code / 3 ** place) % 3] / length;
      return excess;
    });
  }

  /** @param {number} at */
  #legalAfter(at) {
    this.#legal[at] ??= this.lexicon.legal([{ guess: this.opener, coloring: this.colorings[at] }], this.mode);
    return this.#legal[at];
  }

  /**
   * Guesses in order of their bits after this coloring.
   * @param {number} at
   * @param {number[]} guesses
   */
  byBits(at, guesses) {
    const set = new WordSet(this.lexicon, this.answers[at], this.weights);
    const figures = guesses.map((guess) => set.figures(guess));
    return figures.sort((a, b) => a.spread - b.spread || a.guess - b.guess).map(({ guess }) => guess);
  }

  /**
   * The one with which half of their weight is reached.
   * @param {number[]} words
   */
  middle(words) {
    const all = weightOf(words, this.weights);
    let [count, sum] = [0, 0];
    for (; 2 * sum < all; count++) sum += this.weights?.[words[count]] ?? 1;
    return words[count - 1];
  }

  /**
   * For each guess, about the weighted guesses that follow it.
   * @param {number} at
   * @param {number[]} guesses Ascending.
   */
  estimates(at, guesses) {
    const { weights, win } = this;
    const [legal, excess] = [this.#legalAfter(at), this.#excess];
    const likeliest = likeliestFirst(this.answers[at], weights);
    const counted = likeliest.filter((word) => !weights || weights[word] * LIGHTEST_COUNTED >= weights[likeliest[0]]);
    const own = Int32Array.from(counted, (word) => weights?.[word] ?? EQUAL_WEIGHT);
    const set = new WordSet(this.lexicon, counted);
    const [sums, firsts] = [new Int32Array(win + 1), new Int32Array(counted.length + 1)];
    const costs = new Float64Array(guesses.length).fill(ILLEGAL);
    for (let place = 0, next = 0; place < guesses.length; place++) {
      while (legal[next] < guesses[place]) next++;
      if (legal[next] !== guesses[place]) continue;
      const codes = set.colorings(guesses[place]);
      let [buckets, cost] = [0, 0];
      for (let word = 0; word < codes.length; word++) {
        firsts[buckets] = word;
        buckets += Number(sums[codes[word]] === 0);
        sums[codes[word]] += own[word];
      }
      for (let bucket = 0; bucket < buckets; bucket++) {
        const code = codes[firsts[bucket]];
        const weight = sums[code];
        const heaviest = own[firsts[bucket]];
        sums[code] = 0;
        if (code === win) continue;
        cost += 2 * weight - heaviest;
        if (weight > heaviest)
          cost += Math.floor(((weight - heaviest) / (weight + HALF_EXCESS_WORDS * heaviest)) * weight * excess[code]);
      }
      costs[place] = cost;
    }
    return costs;
  }

  /**
   * Of all their answers together.
   * @param {Iterable<Choice>} choices
   * @returns {Generator<undefined, Outcome>}
   */
  *outcome(choices) {
    const sum = { total: 0, weightedTotal: 0, lost: 0 };
    for (const choice of choices) {
      const own = this.#outcomes.get(choice.join(":")) ?? (yield* this.#played(choice));
      this.#outcomes.set(choice.join(":"), own);
      addTo(sum, own);
    }
    return sum;
  }

  /**
   * @param {Choice} choice
   * @returns {Generator<undefined, Outcome>}
   */
  *#played([at, guess]) {
    const { lexicon, weights, mode } = this;
    const answers = this.answers[at];
    const sum = { total: 2 * answers.length, weightedTotal: 2 * weightOf(answers, weights), lost: 0 };
    for (const [code, left] of new WordSet(lexicon, answers).buckets(guess)) {
      if (code === this.win) continue;
      const row = { guess, coloring: decode(code, lexicon.length) };
      const key = mode === "hard" ? `${left} ${guess}` : String(left);
      const legal = () => lexicon.legal([row], mode, this.#legalAfter(at));
      const later = this.#outcomes.get(key) ?? this.#settled(left) ?? (yield* this.#searched(left, legal));
      this.#outcomes.set(key, later);
      addTo(sum, later);
    }
    return sum;
  }

  /**
   * Most positions are won by one of their own words, if it leaves at most one pair. The search would begin by finding
   * that too, but only after it had made its table.
   * @param {number[]} left
   * @returns {Outcome | undefined}
   */
  #settled(left) {
    const { tiles, limit } = this.lexicon;
    if (this.weights || limit < 5 || left.length > MOST_WORDS_SETTLED) return undefined;
    const splits = left.map((guess) => new Set(left.map((word) => colorCode(tiles[guess], tiles[word]))).size);
    const repeats = left.length - Math.max(...splits);
    const total = 2 * left.length - 1 + repeats;
    return repeats <= 1 ? { total, weightedTotal: total, lost: 0 } : undefined;
  }

  /**
   * From the third guess on, play is that of the search's narrow step.
   * @param {number[]} left
   * @param {() => number[]} legal
   * @returns {Generator<undefined, Outcome>}
   */
  *#searched(left, legal) {
    const { lexicon, weights, mode } = this;
    const rules = { weights, mode, guessesLeft: lexicon.limit - 2, hidden: new Set() };
    const search = bestPlay(lexicon, { ...rules, left, legal: left.length > 2 ? legal() : left }, false, Infinity);
    let step = search.next();
    for (; !step.done; step = search.next()) yield;
    if (!step.value) throw new NoStrategy();
    const { total, lengths = [], losers } = step.value;
    const weightedTotal = lengths.reduce((sum, won, turn) => sum + won * (turn + 1), 0);
    return { total, weightedTotal, lost: weightOf(losers, weights) };
  }
}
