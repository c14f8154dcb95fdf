// What both searches share: the rules that bind each guess, and the count of work done.
import { cluesOf, decode } from "./rules.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {object} Position
 * @property {number[]} members The words left, as ascending places in the search's words.
 * @property {string} clues What hard mode demands, as a key.
 * @property {() => number[]} legal
 */

export const NO_GUESS = -1;
export const GUESS_ROOM = 2 ** 20;
const NODES = { clueChecked: 6, rowRead: 600 };

export class OutOfNodes extends Error {}

export class SearchSpace {
  /** The work done so far. Searches are bounded by it rather than by a clock, so that every device advises alike. */
  nodes = 0;
  /** @type {Map<string, number[]>} */
  #legalByClues = new Map();

  /**
   * @param {Lexicon} lexicon
   * @param {number[]} words
   * @param {number[]} guesses Every guess that may come up.
   * @param {boolean} hard
   */
  constructor(lexicon, words, guesses, hard) {
    this.lexicon = lexicon;
    this.words = words;
    this.settings = lexicon.data.search;
    this.hard = hard;
    /** @type {Position} */
    this.root = { members: words.map((_, at) => at), clues: "", legal: () => guesses };
    this.win = 3 ** lexicon.length - 1;
    const growth = this.settings.growth[hard ? "hard" : "normal"];
    this.byColoring = Uint32Array.from({ length: this.win + 1 }, (_, code) => {
      let factor = 1;
      for (let place = 0; place < lexicon.length; place++)
        factor *= 1 + growth[Math.floor(code / 3 ** place) % 3] / lexicon.length;
      return 10.5 * factor;
    });
  }

  /**
   * What binds the next guess once `guess` has had this coloring. A legal guess repeats every clue before it.
   * @param {Position} position
   * @param {number} guess
   * @param {number} code
   * @returns {Omit<Position, "members">}
   */
  rulesAfter(position, guess, code) {
    if (!this.hard) return position;
    const coloring = decode(code, this.lexicon.length);
    const demands = cluesOf(this.lexicon.tiles[guess], coloring);
    const clues = demands
      .map(({ letter, place, copies }) => `${letter}${place ?? `x${copies}`}`)
      .sort()
      .join();
    this.nodes += NODES.rowRead;
    const legal = () => {
      let guesses = this.#legalByClues.get(clues);
      if (!guesses) {
        this.nodes += NODES.clueChecked * position.legal().length;
        guesses = this.lexicon.legal([{ guess, coloring }], "hard", position.legal());
        this.#legalByClues.set(clues, guesses);
      }
      return guesses;
    };
    return { clues, legal };
  }
}
