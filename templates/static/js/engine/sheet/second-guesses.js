// What a second guess costs after each coloring of an opener, as in generator/atlas/sheets/second_guesses.py.
/** @import { Game } from "../game.js" */
/** @import { Work } from "../progress.js" */
/** @import { Result } from "../solve.js" */
import { wordsLeft } from "../game.js";
import { inTurn } from "../progress.js";
import { decode } from "../rules.js";
import { growthByColoring } from "../search.js";
import { solve } from "../solve.js";
import { WordSet } from "../word-set.js";
import { ILLEGAL } from "./drafts.js";

/** @typedef {[at: number, guess: number]} Choice A coloring's place among the opener's, and the guess played after it. */

const EQUAL_WEIGHT = 4096;
const LIGHTEST_COUNTED = 512;
const HALF_EXCESS_WORDS = 24;
const EXCESS = 0.5;
/** From the third guess on, play is that of the narrow step. */
const BUDGET = { mostWideWords: 0, mostWords: Infinity };

/** The search ran out of nodes before it had played every answer. */
export class NoStrategy extends Error {}

export class SecondGuesses {
  /** @type {Map<string, Result[]>} */
  #byChoice = new Map();
  /** @type {Map<string, Result>} Many choices lead to the same words. */
  #byPosition = new Map();

  /**
   * @param {Game} game
   * @param {number} opener
   */
  constructor(game, opener) {
    const { lexicon } = game;
    this.game = game;
    this.win = 3 ** lexicon.length - 1;
    this.growth = growthByColoring(game);
    const codes = [...lexicon.split(lexicon.widest.words, opener).keys()].filter((code) => code !== this.win);
    const buckets = lexicon.split(game.words, opener);
    /** One for each coloring that any allowed word gives: a rule must stay legal if the answer is not on the list. */
    this.positions = codes
      .sort((a, b) => a - b)
      .map((code) => ({
        rows: [{ guess: opener, coloring: decode(code, lexicon.length) }],
        left: buckets.get(code) ?? [],
      }));
  }

  /**
   * For each guess, about the weighted guesses that follow it.
   * @param {number} at
   * @param {number[]} guesses Ascending.
   */
  estimates(at, guesses) {
    const { game, win, growth } = this;
    const [legal, likeliest] = [game.legal(this.positions[at].rows), game.likeliestFirst(this.positions[at].left)];
    const counted = likeliest.filter((word) => game.weights[word] * LIGHTEST_COUNTED >= game.weights[likeliest[0]]);
    const set = new WordSet(game, counted);
    const own = game.isWeighted ? set.weights : set.weights.map(() => EQUAL_WEIGHT);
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
          cost += Math.floor(
            ((weight - heaviest) / (weight + HALF_EXCESS_WORDS * heaviest)) * weight * EXCESS * growth[code],
          );
      }
      costs[place] = cost;
    }
    return costs;
  }

  /**
   * The results of all the positions that these choices lead to.
   * @type {(choices: Iterable<Choice>) => Work<Result[]>}
   */
  *results(choices) {
    const sizeOf = (/** @type {Choice} */ [at]) => wordsLeft(this.positions[at]);
    return (yield* inTurn([...choices], sizeOf, (choice) => this.#resultsOf(choice))).flat();
  }

  /** @type {(choice: Choice) => Work<Result[]>} */
  *#resultsOf(choice) {
    const [at, guess] = choice;
    const results =
      this.#byChoice.get(String(choice)) ??
      (yield* inTurn(this.game.after(this.positions[at], guess), wordsLeft, (own) => this.#resultAt(own, guess)));
    this.#byChoice.set(String(choice), results);
    return results;
  }

  /** @type {(position: import("../game.js").Position, guess: number) => Work<Result>} */
  *#resultAt(position, guess) {
    const key = `${position.rows.length} ${position.left} ${this.game.mode === "hard" ? guess : ""}`;
    const result = this.#byPosition.get(key) ?? (yield* solve(this.game, [position], BUDGET))?.[0];
    if (!result) throw new NoStrategy();
    this.#byPosition.set(key, result);
    return result;
  }
}
