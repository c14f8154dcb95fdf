// An opener's sheets, from one rule to the whole table. They are those of generator/atlas/sheets/series.py.
/** @import { Lexicon } from "../lexicon.js" */
/** @import { Choice } from "./second-guesses.js" */
import { Game } from "../game.js";
import { addUp, resultOf } from "../solve.js";
import { WordSet } from "../word-set.js";
import { conditionsFor } from "./conditions.js";
import { cheapest, Drafter, ILLEGAL, pooled, summed } from "./drafts.js";
import { NoStrategy, SecondGuesses } from "./second-guesses.js";

/**
 * @typedef {{opener: number, mode: "normal" | "hard", familiar: boolean}} SheetOptions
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

const SIZES = [1, 3, 5, 10];
const MOST_ESTIMATES = 5_000_000;
const MOST_WORDS_SORTED = 250_000_000;
const WORDS_TRIED = 3;
const MOST_ANSWERS_FOR_TRIALS = 4000;

class Series {
  /** @type {Float64Array[]} For each coloring, an estimate for each of `words`. */
  costs = [];
  /** @type {Map<number, number[]>} For each coloring that has answers, those that may be given, by bits. */
  fitting = new Map();
  /** @type {Map<number, number>} Of those, the one that stands for "any word that fits". */
  middling = new Map();

  /**
   * @param {Game} game
   * @param {SheetOptions} options
   */
  constructor(game, { opener, familiar }) {
    const { lexicon } = game;
    this.game = game;
    this.weight = game.weightOf(game.words);
    this.isHard = game.mode === "hard";
    this.seconds = new SecondGuesses(game, opener);
    this.colorings = this.seconds.positions.map(({ rows }) => rows[0].coloring);
    this.conditions = conditionsFor(this.colorings, lexicon.length);
    this.wonAtOnce = game.words.includes(opener) ? [resultOf(game, { rows: [], left: [opener] }, [[opener]])] : [];
    this.tries = game.words.length <= MOST_ANSWERS_FOR_TRIALS ? WORDS_TRIED : 1;
    this.isAllowed = (/** @type {number} */ word) =>
      word !== opener && !lexicon.avoided.has(word) && (!familiar || lexicon.isFamiliar(word));
    const allowed = lexicon.widest.words.filter(this.isAllowed);
    const room = Math.min(MOST_ESTIMATES / Math.max(1, this.colorings.length), MOST_WORDS_SORTED / game.words.length);
    this.words = allowed.filter((_, at) => at % (1 + Math.floor(allowed.length / Math.floor(room))) === 0);
  }

  /** @returns {Generator<undefined, Drafter>} */
  *prepare() {
    const { seconds, game } = this;
    const unserved = this.colorings.map(() => (this.isHard ? 0 : ILLEGAL));
    for (const [at, { left }] of seconds.positions.entries()) {
      this.costs.push(seconds.estimates(at, this.words));
      if (!left.length) continue;
      const playable = [left.filter(this.isAllowed), left.filter((word) => !game.lexicon.avoided.has(word))];
      const set = new WordSet(game, left);
      const figures = (playable.find((words) => words.length) ?? left).map((word) => set.figures(word));
      const fitting = figures.sort((a, b) => a.spread - b.spread || a.guess - b.guess).map(({ guess }) => guess);
      // The word with which half of their weight is reached.
      let [count, weightToGo] = [0, game.weightOf(fitting) / 2];
      while (weightToGo > 0) weightToGo -= game.weights[fitting[count++]];
      this.fitting.set(at, fitting);
      this.middling.set(at, fitting[count - 1]);
      if (this.isHard) [unserved[at]] = seconds.estimates(at, [fitting[count - 1]]);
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
      rules.push({ condition: this.colorings[at], word, share: this.#share([at]) });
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
  *#bestOf(served, words, lossCost = this.game.lexicon.data.search.lossCost) {
    let best = { word: words[0], cost: Infinity };
    for (const word of words) {
      const { weightedTotal, lost } = addUp(yield* this.seconds.results(served.map((at) => [at, word])));
      const cost = weightedTotal + lossCost * lost;
      if (cost < best.cost) best = { word, cost };
    }
    return best.word;
  }

  /** @param {number[]} served */
  #share(served) {
    const weight = served.reduce((sum, at) => sum + this.game.weightOf(this.seconds.positions[at].left), 0);
    return weight / this.weight;
  }

  /**
   * @param {Rule[]} rules
   * @param {Map<number, number>} given
   * @returns {Generator<undefined, Sheet>}
   */
  *#sheet(rules, given) {
    const choices = new Map([...this.middling, ...given]);
    const { total, mean, risk } = addUp([...this.wonAtOnce, ...(yield* this.seconds.results(choices))]);
    const unservedShare = this.#share([...choices.keys()].filter((at) => !given.has(at)));
    return { rules, unservedShare, total, mean, risk, choices };
  }
}

/**
 * Null where the search does not reach.
 * @param {Lexicon} lexicon
 * @param {SheetOptions} options
 * @param {(soFar: Sheets) => void} [onProgress] Called as each sheet is settled, shortest first.
 * @returns {Generator<undefined, Sheets | null>}
 */
export function* sheets(lexicon, options, onProgress) {
  const series = new Series(new Game(lexicon, { mode: options.mode }), options);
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
      onProgress?.({ ...found });
      yield;
    }
    const longest = /** @type {Sheet} */ (best);
    const table = yield* series.table(longest, lexicon.data.search.lossCost);
    return { ...found, all: table.mean <= longest.mean ? table : yield* series.table(longest, 0) };
  } catch (error) {
    if (error instanceof NoStrategy) return null;
    throw error;
  }
}
