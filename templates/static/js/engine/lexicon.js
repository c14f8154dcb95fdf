// One game's words. Everywhere else a word is its index here: familiar words come first, then the alphabet.

import { cluesOf, colorCode, decode, encode, obeys } from "./rules.js";
import { t, tn } from "./text.js";

/**
 * @typedef {import("./rules.js").Mode} Mode
 * @typedef {{guess: number, coloring: string}} Row
 * @typedef {object} AnswerList
 * @property {string} name
 * @property {string} described
 * @property {number[]} words
 * @property {import("./weights.js").Weights} weights
 * @property {Set<number>} used The words that have been the answer.
 * @property {string | null} through The date that its history reaches.
 * @typedef {object} ListData
 * @property {string} name
 * @property {string} described
 * @property {number[][]} runs
 * @property {[weight: number, isUsed: boolean][]} [classes]
 * @property {number[]} [classOf] For each of the list's words.
 * @property {string | null} [through]
 * @typedef {object} Step One step of the search; see generator/search/budgets.py.
 * @property {string} name
 * @property {number[][]} normal For each turn, a width and a pool.
 * @property {number[][]} hard
 * @property {Record<"width" | "pool" | "patience" | "rare_excess" | "margin", number>[]} weighted Empty if not for weights.
 * @property {number[]} mostWords With equal weights, and with weights.
 * @property {boolean} onlyIfLosing
 * @property {number} mostOverrun
 * @typedef {object} SearchSettings
 * @property {Step[]} steps
 * @property {number} nodes A search throws OutOfNodes when it has spent so many.
 * @property {number} longestGame
 * @property {{normal: number[], hard: number[]}} growth
 * @property {number} patience
 * @property {number} familiarGain
 * @property {number} lossCost
 * @property {number} mostPairedWords
 * @property {number} mostLiveWords
 * @property {number} mostSmallWords
 * @typedef {object} LexiconData
 * @property {number} length
 * @property {number} limit
 * @property {string[]} columns For each place, the tile that every word has there.
 * @property {Record<string, string>} spellings
 * @property {number} familiarCount
 * @property {number[]} avoided The words that are shown only when typed, or when no other word is left.
 * @property {Record<string, string>} folds
 * @property {Record<string, string>} capitals
 * @property {boolean} hasLetters
 * @property {boolean} rightToLeft
 * @property {ListData[]} lists
 * @property {SearchSettings} search
 */

/** @param {number[][]} runs Pairs of start and stop. */
function expandRuns(runs) {
  const numbers = [];
  for (const [start, stop] of runs) for (let number = start; number < stop; number++) numbers.push(number);
  return numbers;
}

/**
 * @param {ListData} data
 * @param {number} count The number of guesses.
 * @returns {AnswerList}
 */
function answerList({ name, described, runs, classes, classOf = [], through = null }, count) {
  const words = expandRuns(runs);
  if (!classes) return { name, described, words, weights: undefined, used: new Set(), through };
  const weights = new Float64Array(count);
  const used = new Set();
  for (let at = 0; at < words.length; at++) {
    const kind = classes[classOf[at]];
    weights[words[at]] = kind[0];
    if (kind[1]) used.add(words[at]);
  }
  return { name, described, words, weights, used, through };
}

export class Lexicon {
  // Made on first use, since many visits never need them and they would hold up the page.
  /** @type {string[][] | undefined} */
  #tiles;
  /** @type {string[] | undefined} */
  #alphabet;
  /** @type {Map<string, number> | undefined} */
  #index;

  /** @param {LexiconData} data */
  constructor(data) {
    this.data = data;
    this.length = data.length;
    this.limit = data.limit;
    /** @type {string[]} */
    this.words = [...data.columns[0]];
    for (const column of data.columns.slice(1)) {
      let word = 0;
      for (const tile of column) this.words[word++] += tile;
    }
    this.count = this.words.length;
    this.avoided = new Set(data.avoided);
    this.spellings = new Map(Object.entries(data.spellings));
    /** @type {AnswerList[]} Narrowest first; the last holds every word. */
    this.lists = data.lists.map((list) => answerList(list, this.count));
    this.widest = this.lists[this.lists.length - 1];
  }

  get tiles() {
    this.#tiles ??= this.words.map((word) => [...word]);
    return this.#tiles;
  }

  get index() {
    if (this.#index) return this.#index;
    this.#index = new Map();
    for (let word = 0; word < this.count; word++) this.#index.set(this.words[word], word);
    return this.#index;
  }

  get alphabet() {
    this.#alphabet ??= [...new Set(this.data.columns.join(""))].sort();
    return this.#alphabet;
  }

  /**
   * By word, 1 for each of these. For thousands of words it is far quicker to make than a Set.
   * @param {number[]} words
   */
  marking(words) {
    const marks = new Uint8Array(this.count);
    for (let at = 0; at < words.length; at++) marks[words[at]] = 1;
    return marks;
  }

  /** @param {string} name */
  list(name) {
    return this.lists.find((list) => list.name === name) ?? this.lists[0];
  }

  /**
   * The list of this name, then those to fall back on, narrowest first. Weights are used only by choice.
   * @param {string} name
   */
  listsFrom(name) {
    return [this.list(name), ...this.lists.filter((list) => !list.weights || list === this.widest)];
  }

  /**
   * The game's answers. An earlier day's weights leave out the words that joined the list later.
   * @param {{list: string, weights?: Float64Array}} game
   */
  answersOf({ list, weights }) {
    const { words } = this.list(list);
    return weights ? words.filter((word) => weights[word]) : words;
  }

  /** @param {{list: string, weights?: Float64Array}} game */
  weightsOf({ list, weights }) {
    return weights ?? this.list(list).weights;
  }

  /**
   * The tiles that typed text stands for.
   * @param {string} text
   */
  fold(text) {
    return [...[...text.trim().normalize("NFC")].map((character) => this.data.folds[character] ?? character).join("")];
  }

  /** @param {string} text */
  find(text) {
    const tiles = this.fold(text);
    // An empty box is read as a page starts, which is no time to make the index.
    return tiles.length === this.length ? this.index.get(tiles.join("")) : undefined;
  }

  /** @param {string} tile */
  capital(tile) {
    return this.data.capitals[tile] ?? tile;
  }

  /**
   * The word in its own spelling, in lower case.
   * @param {number} word
   */
  spell(word) {
    return this.spellings.get(this.words[word]) ?? this.words[word];
  }

  /** @param {number} word */
  show(word) {
    return [...this.spell(word)].map((character) => this.capital(character)).join("");
  }

  /** @param {number} word */
  isFamiliar(word) {
    return word < this.data.familiarCount;
  }

  /**
   * @param {number} guess
   * @param {number} answer
   */
  color(guess, answer) {
    return decode(colorCode(this.tiles[guess], this.tiles[answer]), this.length);
  }

  /**
   * Those of `words` that would have given every row its coloring.
   * @param {number[]} words
   * @param {Row[]} rows
   */
  fitting(words, rows) {
    return rows.reduce((left, { guess, coloring }) => {
      const code = encode(coloring);
      return left.filter((word) => colorCode(this.tiles[guess], this.tiles[word]) === code);
    }, words);
  }

  /**
   * A sentence on the first rule of hard mode that `guess` breaks.
   * @param {number} guess
   * @param {Row[]} rows
   */
  brokenRule(guess, rows) {
    const clue = this.#clues(rows).find((demand) => !obeys(this.tiles[guess], demand));
    if (!clue) return null;
    const places = { word: this.show(guess), tile: this.capital(clue.letter), place: (clue.place ?? 0) + 1 };
    if (clue.place !== undefined) return t("{word} breaks a rule of hard mode: tile {place} must be {tile}.", places);
    if (clue.copies === 1) return t("{word} breaks a rule of hard mode: it must contain {tile}.", places);
    return tn(
      "{word} breaks a rule of hard mode: it must contain {tile} {count} time.",
      "{word} breaks a rule of hard mode: it must contain {tile} {count} times.",
      clue.copies ?? 0,
      places,
    );
  }

  /**
   * Those of `guesses` that the mode allows after these rows.
   * @param {Row[]} rows
   * @param {Mode} mode
   */
  legal(rows, mode, guesses = this.widest.words) {
    if (mode === "strict") return this.fitting(guesses, rows);
    const clues = mode === "hard" ? this.#clues(rows) : [];
    return clues.reduce((left, clue) => left.filter((guess) => obeys(this.tiles[guess], clue)), guesses);
  }

  /**
   * The words that must not be shown or advised: the avoided ones, but for those played, and for the words left when
   * no other is.
   * @param {number[]} left
   * @param {Row[]} rows
   */
  hidden(left, rows) {
    const hidden = new Set(this.avoided);
    if (left.every((word) => hidden.has(word))) for (const word of left) hidden.delete(word);
    for (const { guess } of rows) hidden.delete(guess);
    return hidden;
  }

  /**
   * The words most like the typed text, by letters shared and letters in place.
   * @param {string} text
   */
  nearest(text, count = 4) {
    const typed = this.fold(text).slice(0, 2 * this.length);
    const likeness = this.tiles.map((tiles) => {
      const unused = [...typed];
      return tiles.reduce((score, tile, place) => {
        const found = unused.indexOf(tile);
        if (found < 0) return score;
        unused[found] = "";
        return score + (typed[place] === tile ? 4 : 3 - Math.min(1, Math.abs(found - place) / this.length));
      }, 0);
    });
    return [...this.widest.words].sort((a, b) => likeness[b] - likeness[a] || a - b).slice(0, count);
  }

  /** @param {Row[]} rows */
  #clues(rows) {
    return rows.flatMap(({ guess, coloring }) => cluesOf(this.tiles[guess], coloring));
  }
}
