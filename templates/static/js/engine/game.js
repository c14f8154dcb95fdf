// One game: its answers, their weights, its mode and its limit, as in generator/game/game.py.
/** @import { Lexicon, Row } from "./lexicon.js" */
import { decode, isWin } from "./rules.js";

/**
 * @typedef {object} GameState A visitor's game as plain data, which can be sent to a worker.
 * @property {Row[]} rows
 * @property {string} list
 * @property {import("./rules.js").Mode} mode
 * @property {boolean} [familiar]
 * @property {Float64Array} [weights] Those of an earlier day, in place of the list's own.
 * @typedef {object} Position
 * @property {Row[]} rows
 * @property {number[]} left The answers that fit the rows, ascending.
 * @property {Set<number>} [hidden] Words not to show or advise for the next guess. Later guesses may use them.
 * @property {boolean} [familiar] Whether only familiar words may be advised.
 * @typedef {ReturnType<typeof situationOf>} Situation
 */

export class Game {
  /** @type {Map<string, number[]>} */
  #legalByRows = new Map();

  /**
   * By default, the edition's own list in normal mode. With `weights: null`, all answers are equally likely.
   * @param {Lexicon} lexicon
   * @param {{list?: string, mode?: GameState["mode"], weights?: Float64Array | null}} options
   */
  constructor(lexicon, { list = "", mode = "normal", weights = lexicon.list(list).weights } = {}) {
    this.lexicon = lexicon;
    this.mode = mode;
    this.limit = lexicon.limit;
    this.isWeighted = Boolean(weights);
    /** Whole numbers by word, whose sum is below 2 ** 31. */
    this.weights = weights ?? new Float64Array(lexicon.count).fill(1);
    const listed = lexicon.list(list);
    /** The answers. An earlier day's weights are 0 for the words that joined the list later. */
    this.words = weights && weights !== listed.weights ? listed.words.filter((word) => weights[word]) : listed.words;
    /** @type {Position} */
    this.start = { rows: [], left: this.words };
  }

  /** @param {number[]} words */
  weightOf(words) {
    return words.reduce((sum, word) => sum + this.weights[word], 0);
  }

  /** @param {number[]} words Ascending, which settles ties. */
  likeliestFirst(words) {
    return this.isWeighted ? words.toSorted((a, b) => this.weights[b] - this.weights[a]) : words;
  }

  /** @param {Row[]} rows */
  position(rows, familiar = false) {
    const left = this.lexicon.fitting(this.words, rows);
    return { rows, left, hidden: this.lexicon.hidden(left, rows), familiar };
  }

  /**
   * The positions that a guess leads to. If it can win, one of them has the same rows as before and only that word
   * left, so that adding up their results counts the win too.
   * @param {Position} position
   * @param {number} guess
   * @returns {Position[]}
   */
  after({ rows, left }, guess) {
    return Array.from(this.lexicon.split(left, guess), ([code, words]) => {
      const coloring = decode(code, this.lexicon.length);
      return { rows: isWin(coloring) ? rows : [...rows, { guess, coloring }], left: words };
    });
  }

  /**
   * The guesses that the mode allows after these rows.
   * @param {Row[]} rows
   * @returns {number[]}
   */
  legal(rows) {
    if (!rows.length || this.mode === "normal") return this.lexicon.widest.words;
    const key = JSON.stringify(rows);
    const legal =
      this.#legalByRows.get(key) ?? this.lexicon.legal(rows[rows.length - 1], this.mode, this.legal(rows.slice(0, -1)));
    this.#legalByRows.set(key, legal);
    return legal;
  }

  /**
   * The legal guesses, or only the familiar ones if the position asks for that.
   * @param {Position} position
   */
  guesses(position) {
    if (!position.familiar) return this.legal(position.rows);
    // With no familiar word left, familiar guesses alone could never win.
    const spared = new Set(this.hasFamiliarLeft(position) ? [] : position.left);
    return this.legal(position.rows).filter((guess) => this.lexicon.isFamiliar(guess) || spared.has(guess));
  }

  /** @param {Position} position */
  hasFamiliarLeft({ left, hidden }) {
    return left.some((word) => this.lexicon.isFamiliar(word) && !hidden?.has(word));
  }
}

/**
 * A visitor's position. Once no word of the chosen list fits, it is on the narrowest list that has one, and the returned
 * `state` names that list. `others` are the allowed words outside the list that fit too.
 * @param {Lexicon} lexicon
 * @param {GameState} chosen
 * @param {number[]} candidates Every word that fits must be among them.
 */
export function situationOf(lexicon, chosen, candidates = lexicon.widest.words) {
  const { rows, familiar = false } = chosen;
  const fitting = lexicon.fitting(candidates, rows);
  const fits = lexicon.marking(fitting);
  const hasWordLeft = (/** @type {{words: number[]}} */ { words }) => words.some((word) => fits[word]);
  const wider = !hasWordLeft(new Game(lexicon, chosen)) && lexicon.fallbackLists.find(hasWordLeft);
  const state = wider ? { ...chosen, list: wider.name, weights: undefined } : chosen;
  const game = new Game(lexicon, state);
  const left = game.words.filter((word) => fits[word]);
  const isLeft = lexicon.marking(left);
  const others = fitting.filter((word) => !isLeft[word]);
  return { state, game, rows, left, others, hidden: lexicon.hidden(left, rows), familiar };
}

/** @param {Position} position */
export const wordsLeft = ({ left }) => left.length;
