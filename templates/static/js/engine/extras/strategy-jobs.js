// Every game of an opener, for the explorer on its page.
import { bestPlay } from "../play.js";
import { colorCode, decode } from "../rules.js";
import { likeliestFirst } from "../weights.js";
import { WordSet } from "../word-set.js";
import { planFor } from "./strategy-search.js";

/**
 * @typedef {import("../lexicon.js").Lexicon} Lexicon
 * @typedef {import("../lexicon.js").Row} Row
 * @typedef {import("./strategy-search.js").Plan} Plan
 * @typedef {object} Request
 * @property {number} opener
 * @property {string} list
 * @property {"normal" | "hard"} mode
 * @property {Record<string, {mostBits: number, quickest: import("../play.js").Result | null}>} followUps The table's.
 * @property {number[][]} [shipped] For each answer, the guesses between the opener and itself.
 * @typedef {object} Strategy
 * @property {number[][]} games For each answer, in the list's order: its guesses, from the opener to itself.
 * @property {boolean} hasSubstitutes Whether it had to play another word for an avoided one.
 * @property {boolean} hasOwnFinds Whether the games after some follow-up cost other than the table says.
 */

/** The search of equally likely words needs a table of every guess against them all. */
const MOST_SEARCHED_WORDS = 4000;

class Player {
  /** @type {Map<number, number[]>} */
  games = new Map();
  hasSubstitutes = false;
  hasOwnFinds = false;

  /**
   * @param {Lexicon} lexicon
   * @param {Request} request
   */
  constructor(lexicon, { list, mode }) {
    this.lexicon = lexicon;
    this.weights = lexicon.list(list).weights;
    this.mode = mode;
  }

  /**
   * @param {Row[]} rows
   * @param {number[]} left
   */
  position(rows, left) {
    const { lexicon, weights, mode } = this;
    const [legal, hidden] = [lexicon.legal(rows, mode), lexicon.hidden(left, rows)];
    return { left, weights, legal, hidden, mode, guessesLeft: lexicon.limit - rows.length };
  }

  /**
   * The words that give each coloring of a guess, but for the guess itself.
   * @param {number} guess
   * @param {number[]} left
   */
  split(guess, left) {
    const { tiles, length } = this.lexicon;
    /** @type {Map<number, number[]>} */
    const buckets = new Map();
    for (const word of left.filter((own) => own !== guess)) {
      const code = colorCode(tiles[guess], tiles[word]);
      if (!buckets.get(code)?.push(word)) buckets.set(code, [word]);
    }
    return [...buckets].map(([code, words]) => ({ row: { guess, coloring: decode(code, length) }, words }));
  }

  /**
   * The guess with the most bits, or the likelier of two words.
   * @param {Row[]} rows
   * @param {number[]} left
   */
  unplanned(rows, left) {
    const { lexicon, weights } = this;
    if (left.length <= 2) return likeliestFirst(left, weights)[0];
    const { legal, hidden } = this.position(rows, left);
    const shown = legal.filter((guess) => !hidden.has(guess));
    return new WordSet(lexicon, left, weights).best(shown, 1)[0].guess;
  }

  /**
   * @param {Row[]} rows
   * @param {number[]} left
   * @param {import("../play.js").Result} target
   * @returns {Generator<undefined, Plan>}
   */
  *planned(rows, left, target) {
    const isSearchable = left.length > 2 && (this.weights || left.length <= MOST_SEARCHED_WORDS);
    const found = isSearchable ? yield* planFor(this.lexicon, this.position(rows, left), target) : undefined;
    this.hasOwnFinds ||= left.length > 2 && !found?.isMatch;
    return found?.plan ?? new Map(left.map((word) => [word, [target.guess]]));
  }

  /**
   * Plays every word left to its end: by the plan as far as it goes, and from there by bits.
   * @param {Row[]} rows
   * @param {number[]} left Ascending.
   * @param {Plan} plan
   * @param {number} turn The guesses of the plan that have been played.
   * @returns {Generator<undefined, void>}
   */
  *play(rows, left, plan, turn = 0) {
    const { lexicon } = this;
    const guess = plan.get(left[0])?.[turn] ?? this.unplanned(rows, left);
    if (lexicon.avoided.has(guess) && lexicon.hidden(left, rows).has(guess)) {
      // With weights, the avoided words are answers too, and there are hundreds of such positions.
      const search = bestPlay(lexicon, this.position(rows, left), this.weights ? 0 : 1);
      let step = search.next();
      for (; !step.done; step = search.next()) yield;
      this.hasSubstitutes = true;
      return yield* this.play(rows, left, step.value ? yield* this.planned(rows, left, step.value) : new Map());
    }
    if (left.includes(guess)) this.games.set(guess, [...rows.map((row) => row.guess), guess]);
    if (left.length > 2) yield;
    for (const { row, words } of this.split(guess, left)) yield* this.play([...rows, row], words, plan, turn + 1);
  }
}

/**
 * Its second guesses are the table's, and no guess is an avoided word while another is left. It yields the share done.
 * @param {Lexicon} lexicon
 * @param {Request} request
 * @returns {Generator<number | undefined, Strategy>}
 */
export function* wholeStrategy(lexicon, request) {
  const { opener, list, followUps, shipped } = request;
  const [{ words: answers }, player] = [lexicon.list(list), new Player(lexicon, request)];
  /** @type {Plan} */
  const known = new Map(shipped?.map((between, at) => [answers[at], [...between, answers[at]]]));
  if (answers.includes(opener)) player.games.set(opener, [opener]);
  for (const { row, words } of player.split(opener, answers)) {
    const { mostBits, quickest } = followUps[row.coloring];
    let plan = known;
    if (!quickest) plan = new Map(words.map((word) => [word, [mostBits]]));
    else if (known.get(words[0])?.[0] !== quickest.guess) plan = yield* player.planned([row], words, quickest);
    yield* player.play([row], words, plan);
    yield player.games.size / answers.length;
  }
  const games = answers.map((answer) => player.games.get(answer) ?? []);
  return { games, hasSubstitutes: player.hasSubstitutes, hasOwnFinds: player.hasOwnFinds };
}
