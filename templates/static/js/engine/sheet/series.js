// An opener's sheets, from one rule to the whole table. They are those of generator/atlas/sheets/series.py.
/** @import { Lexicon } from "../lexicon.js" */
/** @import { Work } from "../progress.js" */
/** @import { Choice } from "./second-guesses.js" */
import { Game } from "../game.js";
import { part } from "../progress.js";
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
/** About the share of the work that is done after the estimates, after the rules, and after each try of the table. */
const DONE = { prepared: 0.3, ruled: 0.85, tabled: 0.98 };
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

  /** @returns {Work<Drafter>} */
  *prepare() {
    const { seconds, game } = this;
    const unserved = this.colorings.map(() => (this.isHard ? 0 : ILLEGAL));
    let done = 0;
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
      done += left.length;
      yield (0.7 * done) / game.words.length;
    }
    const met = this.conditions.map((own) => own.met);
    return new Drafter(met, yield* part(0.7, 1, pooled(met, this.costs)), unserved);
  }

  /**
   * @param {Drafter} drafter
   * @param {number} size
   */
  *drafted(drafter, size) {
    const { conditions, served } = yield* part(0, 0.2, drafter.draft(size));
    const [rules, choices] = [/** @type {Rule[]} */ ([]), /** @type {Choice[]} */ ([])];
    for (const [place, colorings] of served.entries()) {
      const own = colorings.filter((at) => this.fitting.has(at));
      const [from, to] = [place, place + 1].map((done) => 0.2 + (0.7 * done) / served.length);
      const word = yield* part(from, to, this.#bestOf(own, this.#cheapestWords(summed(this.costs, colorings))));
      const isOtherwise = !this.isHard && place === served.length - 1;
      const { condition } = this.conditions[isOtherwise ? 0 : conditions[place]];
      rules.push({ condition, word, share: this.#share(own) });
      for (const at of own) choices.push([at, word]);
    }
    return yield* part(0.9, 1, this.#sheet(rules, new Map(choices)));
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
      const [from, to] = [rules.length, rules.length + 1].map((done) => done / longest.choices.size);
      const word = yield* part(from, to, this.#bestOf([at], [...promising, counted], lossCost));
      rules.push({ condition: this.colorings[at], word, share: this.#share([at]) });
      choices.set(at, word);
    }
    return yield* part(1, 1, this.#sheet(rules, choices));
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
    for (const [tried, word] of words.entries()) {
      const results = this.seconds.results(served.map((at) => [at, word]));
      const { weightedTotal, lost } = addUp(yield* part(tried / words.length, (tried + 1) / words.length, results));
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
   * @returns {Work<Sheet>}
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
 * @param {(soFar: Sheets) => void} [onSoFar] Called as each sheet is settled, shortest first.
 * @returns {Work<Sheets | null>}
 */
export function* sheets(lexicon, options, onSoFar) {
  const series = new Series(new Game(lexicon, { mode: options.mode }), options);
  const drafter = yield* part(0, DONE.prepared, series.prepare());
  /** @type {Sheets} */
  const found = {};
  try {
    /** @type {Sheet | undefined} */
    let best;
    const sizes = series.isHard ? [0, ...SIZES] : SIZES;
    for (const [at, size] of sizes.entries()) {
      const [from, to] = [at, at + 1].map(
        (done) => DONE.prepared + ((DONE.ruled - DONE.prepared) * done) / sizes.length,
      );
      const sheet = yield* part(from, to, series.drafted(drafter, size));
      // Estimates can mislead, and more rules must never do worse.
      if (!best || sheet.mean < best.mean) best = sheet;
      found[size] = best;
      onSoFar?.({ ...found });
      yield to;
    }
    const longest = /** @type {Sheet} */ (best);
    const table = yield* part(DONE.ruled, DONE.tabled, series.table(longest, lexicon.data.search.lossCost));
    const all = table.mean <= longest.mean ? table : yield* part(DONE.tabled, 1, series.table(longest, 0));
    return { ...found, all };
  } catch (error) {
    if (error instanceof NoStrategy) return null;
    throw error;
  }
}
