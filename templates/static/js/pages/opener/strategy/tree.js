// A strategy's games as a tree, which grows as it is looked at.
import { colorCode, decode, isWin } from "../../../engine/rules.js";
import { lexicon } from "../../../ui/this-site.js";

/**
 * @typedef {{answer: number, guesses: number[], weight: number}} Game
 * @typedef {object} Marks
 * @property {Branch[]} traced Those that the traced answer's game passes through.
 * @property {(number | undefined)[]} typed The words that are shown even if they are avoided.
 * @property {number} [whole] The weight of all the answers, where they have unequal chances.
 */

/** @param {{weight: number}[]} parts */
export const weightIn = (parts) => parts.reduce((sum, { weight }) => sum + weight, 0);

/** The games that share their first rows. */
export class Branch {
  /** @type {Branch[] | undefined} */
  #children;

  /**
   * @param {Game[]} games
   * @param {import("../../../engine/lexicon.js").Row[]} rows
   */
  constructor(games, rows = []) {
    this.games = games;
    this.rows = rows;
    this.weight = weightIn(games);
    /** The last row; the root has none. */
    this.row = rows[rows.length - 1];
    this.isWon = rows.length > 0 && isWin(this.row.coloring);
    /** What is played here, unless the game is won. */
    this.next = games[0].guesses[rows.length];
  }

  /** As a link gives it. */
  get path() {
    return this.rows.map(({ coloring }) => coloring).join();
  }

  /** @returns {Branch[]} One for each coloring of the next guess, likeliest first. */
  get children() {
    this.#children ??= this.isWon ? [] : this.#split();
    return this.#children;
  }

  #split() {
    const { next: guess } = this;
    /** @type {Map<number, Game[]>} */
    const buckets = new Map();
    for (const game of this.games) {
      const code = colorCode(lexicon.tiles[guess], lexicon.tiles[game.answer]);
      if (!buckets.get(code)?.push(game)) buckets.set(code, [game]);
    }
    return [...buckets]
      .sort(([code], [other]) => code - other)
      .map(([code, games]) => new Branch(games, [...this.rows, { guess, coloring: decode(code, lexicon.length) }]))
      .sort((a, b) => b.weight - a.weight);
  }

  /**
   * This branch and those along the colorings, as far as they occur: a link may be of another list's strategy.
   * @param {string[]} colorings
   * @returns {Branch[]}
   */
  along([first, ...rest]) {
    const child = this.children.find(({ row, isWon }) => row.coloring === first && !isWon);
    return [this, ...(child?.along(rest) ?? [])];
  }

  /**
   * The branches below this one that an answer's game passes through.
   * @param {number | undefined} answer
   * @returns {Branch[]}
   */
  towards(answer) {
    const child = this.children.find(({ games }) => games.some((game) => game.answer === answer));
    return child ? [child, ...child.towards(answer)] : [];
  }
}

/**
 * A word's tiles as they may be shown: an avoided answer has none, unless it was typed.
 * @param {number} word
 * @param {(number | undefined)[]} typed
 */
export const lettersOf = (word, typed) =>
  lexicon.avoided.has(word) && !typed.includes(word) ? "" : lexicon.show(word);
