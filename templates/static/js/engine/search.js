// What the two searches share: the tree of positions, the rules that bind each guess, and the count of work done.
/** @import { Game } from "./game.js" */
import { groupBy } from "./lexicon.js";
import { cluesOf, decode } from "./rules.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {object} Step See generator/search/budgets.py for this and for the settings.
 * @property {number[][]} normal For each turn, a width and a pool.
 * @property {number[][]} hard
 * @property {Record<"width" | "pool" | "patience" | "rare_excess" | "margin", number>[]} weighted
 * @property {number[]} mostWords With equal weights, and with weights.
 * @property {boolean} onlyIfLosing
 * @property {number} mostOverrun
 * @typedef {"nodes" | "longestGame" | "patience" | "familiarGain" | "lossCost"} Limits
 * @typedef {"mostPairedWords" | "mostLiveWords" | "mostSmallWords"} Sizes
 * @typedef {Record<Limits | Sizes, number> & {steps: Step[], growth: Record<string, number[]>}} SearchSettings
 * @typedef {object} Branch A position within a search.
 * @property {number[]} members The words left, as ascending places in the search's words.
 * @property {number} turn The guesses played since the search's own position.
 * @property {string} clues What hard mode demands, as a key.
 * @property {() => number[]} legal
 */

export const NO_GUESS = -1;
/** Above any guess, so that `score * GUESS_ROOM + guess` sorts by score and then by guess. */
export const GUESS_ROOM = 2 ** 20;
// A node is the time that sorting one word by one guess takes. Other work is priced in nodes, as measured.
const NODES = { clueChecked: 6, rowRead: 600, wordSplit: 60, weightedWordSplit: 30 };

export class OutOfNodes extends Error {}

/**
 * By coloring code, how much harder its yellow and green tiles make a bucket to split.
 * @param {Game} game
 */
export const growthByColoring = ({ lexicon: { length, data }, mode }) =>
  Float64Array.from({ length: 3 ** length }, (_, code) => {
    let factor = 1;
    for (let place = 0; place < length; place++)
      factor *= 1 + data.search.growth[mode][Math.floor(code / 3 ** place) % 3] / length;
    return factor;
  });

/** @template {{guess: number}} Found What the search of a branch gives. */
export class Search {
  /** The work done so far. Searches are bounded by it rather than by a clock, so that every device advises alike. */
  nodes = 0;
  #lastNode = 0;
  /** How far the step is through the first guesses that it may try. It often ends sooner. */
  shareTried = 0;
  /** The guesses allowed from the search's own position on. */
  limit = 0;
  /** @type {Map<string, Found>} */
  memo = new Map();
  /** @type {Map<string, number[]>} */
  #legalByClues = new Map();

  /**
   * @param {Game} game
   * @param {number[]} left
   * @param {() => number[]} guesses Every guess that may come up.
   */
  constructor(game, left, guesses) {
    this.lexicon = game.lexicon;
    this.settings = game.lexicon.data.search;
    this.step = this.settings.steps[0];
    this.isHard = game.mode === "hard";
    this.words = game.likeliestFirst(left);
    this.set = new WordSet(game, this.words);
    // With two words left, no other guess does as well as one of them.
    const legal = left.length > 2 ? guesses() : left;
    /** @type {Branch} */
    this.root = { members: [...left.keys()], turn: 0, clues: "", legal: () => legal };
    this.win = 3 ** this.lexicon.length - 1;
    this.excessByColoring = Uint32Array.from(growthByColoring(game), (factor) => 10.5 * factor);
  }

  /**
   * Starts a step afresh, with its own allowance of nodes.
   * @param {Step} step
   * @param {number} limit
   */
  begin(step, limit) {
    [this.step, this.limit, this.memo, this.#lastNode] = [step, limit, new Map(), this.nodes + this.settings.nodes];
    this.shareTried = 0;
    return this;
  }

  /** A step ends with its first guesses or its nodes, whichever run out first. */
  get shareDone() {
    return Math.min(1, Math.max(this.shareTried, 1 - (this.#lastNode - this.nodes) / this.settings.nodes));
  }

  /** Counts work, and ends the step if its allowance is used up. */
  spend(nodes = 0) {
    this.nodes += nodes;
    if (this.nodes > this.#lastNode) throw new OutOfNodes();
  }

  /**
   * Each subclass finds this in its own way. It is NO_GUESS if the branch cannot be won in time.
   * @type {(branch: Branch) => number}
   */
  bestGuess(_) {
    return NO_GUESS;
  }

  /**
   * Each word's guesses, from this one to itself. Words that cannot be won in time are left out.
   * @param {number} guess
   * @returns {number[][]}
   */
  playOut(guess, branch = this.root) {
    const lastNode = this.#lastNode;
    this.#lastNode = Infinity;
    const paths = [...this.split(branch.members, guess)].flatMap(([code, members]) => {
      if (code === this.win) return [[guess]];
      const child = this.child(branch, guess, code, members);
      const next = this.bestGuess(child);
      return next === NO_GUESS ? [] : this.playOut(next, child).map((path) => [guess, ...path]);
    });
    this.#lastNode = lastNode;
    return paths;
  }

  /**
   * The members in each of the guess's buckets, by coloring code, in the order of their first words.
   * @param {number[]} members
   * @param {number} guess
   */
  split(members, guess) {
    this.nodes += members.length * (this.set.game.isWeighted ? NODES.weightedWordSplit : NODES.wordSplit);
    return groupBy(members, this.set.coloringsOf(members, guess));
  }

  /**
   * The branch of one of the guess's buckets. In hard mode a legal guess repeats every clue before it, so the last row
   * alone gives the clues.
   * @type {(branch: Branch, guess: number, code: number, members: number[]) => Branch}
   */
  child(branch, guess, code, members) {
    if (!this.isHard) return { members, turn: branch.turn + 1, clues: "", legal: branch.legal };
    const coloring = decode(code, this.lexicon.length);
    const clues = cluesOf(this.lexicon.tiles[guess], coloring)
      .map(({ letter, place, copies }) => `${letter}${place ?? `x${copies}`}`)
      .sort()
      .join();
    this.nodes += NODES.rowRead;
    const legal = () => {
      let guesses = this.#legalByClues.get(clues);
      if (!guesses) {
        this.nodes += NODES.clueChecked * branch.legal().length;
        guesses = this.lexicon.legal({ guess, coloring }, "hard", branch.legal());
        this.#legalByClues.set(clues, guesses);
      }
      return guesses;
    };
    return { members, turn: branch.turn + 1, clues, legal };
  }
}

/** @param {Branch} branch */
export const memoKey = ({ turn, clues, members }) => `${turn} ${clues} ${members}`;
