// One game's words. Everywhere else a word is its index here: familiar words come first, then the alphabet.
import { cluesOf, colorCode, decode, encode, obeys } from "./rules.js";
import { t, tn } from "./text.js";

/**
 * @typedef {{guess: number, coloring: string}} Row
 * @typedef {ReturnType<typeof answerList>} AnswerList
 * @typedef {object} ListData
 * @property {string} name
 * @property {string} described
 * @property {number[][]} spans Its words, as pairs of how many guesses to skip and how many to take.
 * @property {[weight: number, isUsed: boolean][]} [classes]
 * @property {number[]} [classOf] For each of the list's words.
 * @property {string | null} [through] The date that its history reaches.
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
 * @property {ListData} boardList
 * @property {import("./search.js").SearchSettings} search
 */

/**
 * The items by their keys, in the order of each group's first item. Map.groupBy is too new to rely on.
 * @type {<Item, Key>(items: Item[], keys: ArrayLike<Key>) => Map<Key, Item[]>}
 */
export function groupBy(items, keys) {
  const groups = new Map();
  for (let at = 0; at < items.length; at++)
    if (!groups.get(keys[at])?.push(items[at])) groups.set(keys[at], [items[at]]);
  return groups;
}

/**
 * `weights` are by word, and undefined where the words are equally likely. The `used` words have been the answer.
 * @param {ListData} data
 * @param {number} count The number of guesses.
 */
function answerList({ name, described, spans, classes, classOf = [], through = null }, count) {
  const words = [];
  let word = 0;
  for (const [skipped, taken] of spans) {
    word += skipped;
    for (const stop = word + taken; word < stop; word++) words.push(word);
  }
  const [weights, used] = [classes && new Float64Array(count), /** @type {Set<number>} */ (new Set())];
  for (let at = 0; classes && weights && at < words.length; at++) {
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
    /** The answers of a game on several boards. */
    this.boardList = answerList(data.boardList, this.count);
    /** The lists to try when no word of the chosen one fits. Weights are used only by choice. */
    this.fallbackLists = this.lists.filter((list) => !list.weights || list === this.widest);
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
   * The words in each of the guess's buckets, by coloring code.
   * @param {number[]} words
   * @param {number} guess
   */
  split(words, guess) {
    const codes = words.map((word) => colorCode(this.tiles[guess], this.tiles[word]));
    return groupBy(words, codes);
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
    const clues = rows.flatMap((row) => cluesOf(this.tiles[row.guess], row.coloring));
    const clue = clues.find((demand) => !obeys(this.tiles[guess], demand));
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
   * Those of `guesses` that a row still allows in hard or strict mode.
   * @type {(row: Row, mode: "hard" | "strict", guesses: number[]) => number[]}
   */
  legal(row, mode, guesses) {
    if (mode === "strict") return this.fitting(guesses, [row]);
    const clues = cluesOf(this.tiles[row.guess], row.coloring);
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
   * All the words, those most like the typed text first: by letters shared and letters in place.
   * @param {string} text
   */
  nearest(text) {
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
    return [...this.widest.words].sort((a, b) => likeness[b] - likeness[a] || a - b);
  }
}
