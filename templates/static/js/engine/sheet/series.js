// An opener's sheets, from one rule to the whole table. They are those of generator/atlas/sheets/series.py.
import { weightOf } from "../weights.js";
import { conditionsFor } from "./conditions.js";
import { cheapest, Drafter, ILLEGAL, pooled, summed } from "./drafts.js";
import { NoStrategy, SecondGuesses } from "./second-guesses.js";

/**
 * @typedef {import("../lexicon.js").Lexicon} Lexicon
 * @typedef {import("./second-guesses.js").Choice} Choice
 * @typedef {{opener: number, list: string, mode: "normal" | "hard", familiar: boolean}} Wishes
 * @typedef {object} Rule
 * @property {import("./conditions.js").Condition | string} condition In the whole table, a coloring.
 * @property {number} word
 * @property {number} share The chance that it is the one that applies.
 * @typedef {object} Sheet
 * @property {Rule[]} rules
 * @property {number} unservedShare The chance that none applies, and any word that fits is played.
 * @property {number} total The plain sum over the answers, whatever their weights.
 * @property {number} mean
 * @property {number} risk The chance of passing the limit.
 * @property {Map<number, number>} choices The second guess that is counted, by the place of each coloring.
 * @typedef {Record<string, Sheet>} Sheets By size, and "all" for the whole table. Hard mode has one of size 0.
 */

export const SIZES = [1, 3, 5, 10];
const MOST_ESTIMATES = 5_000_000;
const MOST_WORDS_SORTED = 250_000_000;
const WORDS_TRIED = 3;
const MOST_ANSWERS_FOR_TRIALS = 4000;

class Series {
  /** @type {Float64Array[]} For each coloring, an estimate for each of `words`. */
  costs = [];
  /** @type {Map<number, number[]>} For each coloring that has answers, those that may be given, by bits. */
  fitting = new Map();
  /** @type {Map<number, number>} */
  middling = new Map();

  /**
   * @param {Lexicon} lexicon
   * @param {Wishes} wishes
   */
  constructor(lexicon, wishes) {
    const { opener, familiar } = wishes;
    this.lexicon = lexicon;
    this.list = lexicon.list(wishes.list);
    this.isHard = wishes.mode === "hard";
    this.seconds = new SecondGuesses(lexicon, wishes);
    this.weight = weightOf(this.list.words, this.list.weights);
    this.tries = this.list.words.length <= MOST_ANSWERS_FOR_TRIALS ? WORDS_TRIED : 1;
    this.isAllowed = (/** @type {number} */ word) =>
      word !== opener && !lexicon.avoided.has(word) && (!familiar || lexicon.isFamiliar(word));
    const allowed = lexicon.widest.words.filter(this.isAllowed);
    const room = Math.floor(
      Math.min(MOST_ESTIMATES / Math.max(1, this.seconds.colorings.length), MOST_WORDS_SORTED / this.list.words.length),
    );
    this.words = allowed.filter((_, at) => at % (1 + Math.floor(allowed.length / room)) === 0);
    this.conditions = conditionsFor(this.seconds.colorings, lexicon.length);
  }

  /** @returns {Generator<undefined, Drafter>} */
  *prepare() {
    const { seconds, lexicon } = this;
    const unserved = seconds.colorings.map(() => (this.isHard ? 0 : ILLEGAL));
    for (const [at, answers] of seconds.answers.entries()) {
      this.costs.push(seconds.estimates(at, this.words));
      if (!answers.length) continue;
      const playable = [answers.filter(this.isAllowed), answers.filter((word) => !lexicon.avoided.has(word))];
      const fitting = seconds.byBits(at, playable.find((words) => words.length) ?? answers);
      const middling = seconds.middle(fitting);
      this.fitting.set(at, fitting);
      this.middling.set(at, middling);
      if (this.isHard) [unserved[at]] = seconds.estimates(at, [middling]);
      yield;
    }
    const met = this.conditions.map((own) => own.met);
    return new Drafter(met, yield* pooled(met, this.costs), unserved);
  }

  /** @param {import("./drafts.js").Draft} draft */
  *drafted({ conditions, served }) {
    const [rules, choices] = [/** @type {Rule[]} */ ([]), /** @type {Choice[]} */ ([])];
    for (const [place, colorings] of served.entries()) {
      const own = colorings.filter((at) => this.fitting.has(at));
      const word = yield* this.#bestOf(own, this.#cheapestWords(summed(this.costs, colorings)));
      const isOtherwise = !this.isHard && place === served.length - 1;
      const { condition } = this.conditions[isOtherwise ? 0 : conditions[place]];
      rules.push({ condition, word, share: this.#share(own) });
      for (const at of own) choices.push([at, word]);
    }
    return yield* this.#sheet(rules, new Map(choices));
  }

  /**
   * @param {Sheet} longest
   * @param {number} lossCost With 0 it cannot be slower than `longest`, whose words it tries.
   */
  *table(longest, lossCost) {
    const [rules, choices] = [/** @type {Rule[]} */ ([]), new Map()];
    for (const [at, counted] of longest.choices) {
      // The best word that fits may be missing from the estimates: on a huge list, or if none is familiar.
      const [fitting] = this.fitting.get(at) ?? [];
      const words = [...new Set([...this.#cheapestWords(this.costs[at]), fitting])].sort((a, b) => a - b);
      const promising = this.#cheapestWords(this.seconds.estimates(at, words), words);
      const word = yield* this.#bestOf([at], [...promising, counted], lossCost);
      rules.push({ condition: this.seconds.colorings[at], word, share: this.#share([at]) });
      choices.set(at, word);
    }
    return yield* this.#sheet(rules, choices);
  }

  /** @param {Float64Array} costs */
  #cheapestWords(costs, words = this.words) {
    return cheapest(costs, this.tries).map((at) => words[at]);
  }

  /**
   * @param {number[]} served
   * @param {number[]} words
   */
  *#bestOf(served, words, lossCost = this.lexicon.data.search.lossCost) {
    let best = { word: words[0], cost: Infinity };
    for (const word of words) {
      const { weightedTotal, lost } = yield* this.seconds.outcome(served.map((at) => [at, word]));
      const cost = weightedTotal + lossCost * lost;
      if (cost < best.cost) best = { word, cost };
    }
    return best.word;
  }

  /** @param {number[]} served */
  #share(served) {
    return served.reduce((sum, at) => sum + weightOf(this.seconds.answers[at], this.list.weights), 0) / this.weight;
  }

  /**
   * @param {Rule[]} rules
   * @param {Map<number, number>} given
   * @returns {Generator<undefined, Sheet>}
   */
  *#sheet(rules, given) {
    const choices = new Map([...this.middling, ...given]);
    const { total, weightedTotal, lost } = yield* this.seconds.outcome(choices);
    const atOnce = this.list.words.filter((word) => word === this.seconds.opener);
    return {
      rules,
      unservedShare: this.#share([...choices.keys()].filter((at) => !given.has(at))),
      total: total + atOnce.length,
      mean: (weightedTotal + weightOf(atOnce, this.list.weights)) / this.weight,
      risk: lost / this.weight,
      choices,
    };
  }
}

/**
 * Yields the sheets so far as each is settled, shortest first. Null where the search does not reach.
 * @param {Lexicon} lexicon
 * @param {Wishes} wishes
 * @returns {Generator<Sheets | undefined, Sheets | null>}
 */
export function* sheets(lexicon, wishes) {
  const series = new Series(lexicon, wishes);
  const drafter = yield* series.prepare();
  /** @type {Sheets} */
  const found = {};
  try {
    /** @type {Sheet | undefined} */
    let best;
    for (const size of series.isHard ? [0, ...SIZES] : SIZES) {
      const sheet = yield* series.drafted(yield* drafter.draft(size));
      // Estimates can mislead, and more rules must never do worse.
      if (!best || sheet.mean < best.mean) best = sheet;
      found[size] = best;
      yield { ...found };
    }
    const longest = /** @type {Sheet} */ (best);
    const table = yield* series.table(longest, lexicon.data.search.lossCost);
    return { ...found, all: table.mean <= longest.mean ? table : yield* series.table(longest, 0) };
  } catch (error) {
    if (error instanceof NoStrategy) return null;
    throw error;
  }
}
