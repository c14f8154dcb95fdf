// One word to play on several boards, whose answers are equally likely and independent. docs/method.md has the method.
//
// A quick estimate of each guess gives a short list. Its guesses are then compared by playing games to their end.
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Work } from "./progress.js" */
import { Game } from "./game.js";
import { part } from "./progress.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {object} BoardsPosition
 * @property {number[][]} lefts The words left on each open board.
 * @property {number} guessesLeft
 * @property {boolean} [familiar]
 */

/** So many guesses of any kind go on the short list, and as many that could win. */
const SHORT_LIST = 40;
/** The same for each later guess of a game that is played out. */
const QUICK_LIST = 12;
/** Each guess first plays games with so many boards in all. Then the best third play three times as many, and so on. */
const FIRST_BOARDS = 600;
const GAMES_FOR_A_COST = 600;
/** With more words than this on the boards, games take too long to play and the estimate decides. */
const MOST_PLAYED_WORDS = 2000;
/** A lost game counts as so many guesses more. */
const LOSS_COST = 10;

/**
 * Roughly the guesses that a board with so many words left takes before its winning one.
 * @param {number} size
 */
const wasteAt = (size) => 0.5 * Math.log2(size) ** 0.7;

/** A board is an array of members of one set, which has the words left on all of them. */
export class BoardsSearch {
  /** @type {Map<number, Uint16Array>} */
  #codes = new Map();
  /** The games are drawn at random, but always the same ones, so that a position has one answer. */
  #seed = 1;
  /** @type {number[]} Guesses to try in a game, besides the words left. */
  probes = [];

  /**
   * @param {Lexicon} lexicon
   * @param {BoardsPosition} position
   */
  constructor(lexicon, { lefts, guessesLeft }) {
    this.words = [...new Set(lefts.flat())];
    this.set = new WordSet(new Game(lexicon, { weights: null }), this.words);
    this.guessesLeft = guessesLeft;
    this.sizes = new Int32Array(3 ** lexicon.length);
    /** By a bucket's size, the waste of all its words. */
    this.wastes = Float64Array.from({ length: this.words.length + 1 }, (_, size) => size && size * wasteAt(size));
    const memberOf = new Map(this.words.map((word, member) => [word, member]));
    const byWords = new Map(lefts.map((left) => [left.join(), left.map((word) => Number(memberOf.get(word)))]));
    /** Boards with the same words are neighbors and one array, which `estimate` measures once. */
    this.boards = lefts
      .map((left) => left.join())
      .sort()
      .map((key) => byWords.get(key) ?? []);
  }

  /** @param {number} guess */
  codesOf(guess) {
    const codes = this.#codes.get(guess) ?? this.set.colorings(guess).slice();
    this.#codes.set(guess, codes);
    return codes;
  }

  /**
   * The waste that the guess leaves on all boards, less the boards that it wins, on average.
   * @type {(boards: number[][], guess: number, codes: Uint16Array) => number}
   */
  estimate(boards, guess, codes) {
    const { sizes, wastes } = this;
    const couldWin = this.set.marks[guess];
    let sum = 0;
    let own = 0;
    for (let at = 0; at < boards.length; at++) {
      const board = boards[at];
      if (at === 0 || board !== boards[at - 1]) {
        for (let member = 0; member < board.length; member++) sizes[codes[board[member]]]++;
        own = couldWin ? -sizes[sizes.length - 1] : 0;
        for (let member = 0; member < board.length; member++) {
          own += wastes[sizes[codes[board[member]]]];
          sizes[codes[board[member]]] = 0;
        }
      }
      sum += own / board.length;
    }
    return sum;
  }

  /**
   * The guess within a game that is played out: a board's last word, or else the best of a few by the estimate.
   * @param {number[][]} boards
   */
  #quickGuess(boards) {
    for (const board of boards) if (board.length === 1) return this.words[board[0]];
    let [best, lowest, tried] = [0, Infinity, 0];
    const consider = (/** @type {number} */ guess) => {
      const estimate = this.estimate(boards, guess, this.codesOf(guess));
      if (estimate < lowest) [best, lowest] = [guess, estimate];
    };
    for (const board of boards.toSorted((a, b) => a.length - b.length))
      for (let at = 0; at < board.length && tried++ < QUICK_LIST; at++) consider(this.words[board[at]]);
    // Only a guess that could win has an estimate below 0.
    for (let at = 0; at < this.probes.length && lowest > 0; at++) consider(this.probes[at]);
    return best;
  }

  /**
   * The guesses that one game takes from `first` on, with the cost of a loss.
   * @param {number} first
   * @param {number[]} answers A member of each board.
   */
  play(first, answers) {
    const boards = this.boards.slice();
    const open = answers.slice();
    for (let guess = first, guesses = 1; ; guess = this.#quickGuess(boards), guesses++) {
      const codes = this.codesOf(guess);
      let count = 0;
      for (let at = 0; at < open.length; at++) {
        if (this.words[open[at]] === guess) continue;
        const code = codes[open[at]];
        boards[count] = boards[at].length > 1 ? boards[at].filter((member) => codes[member] === code) : boards[at];
        open[count++] = open[at];
      }
      if (!count) return guesses + (guesses > this.guessesLeft ? LOSS_COST : 0);
      boards.length = open.length = count;
    }
  }

  /**
   * The answers of at most `count` games: every combination if they are that few, and otherwise each word about as
   * often as any other of its board.
   * @param {number} count
   */
  games(count) {
    const { boards } = this;
    if (boards.reduce((combinations, board) => combinations * board.length, 1) <= count)
      return boards.reduce(
        (games, board) => games.flatMap((answers) => board.map((member) => [...answers, member])),
        /** @type {number[][]} */ ([[]]),
      );
    const columns = boards.map((board) =>
      Array.from({ length: count }, (_, at) => board[Math.floor(((at + this.#random()) * board.length) / count)])
        .map((member) => [this.#random(), member])
        .sort(([a], [b]) => a - b),
    );
    return Array.from({ length: count }, (_, at) => columns.map((column) => column[at][1]));
  }

  /** Park and Miller's generator, from 0 to 1. */
  #random() {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed / 2147483647;
  }

  /** @type {(guess: number, games: number[][]) => number} */
  total(guess, games) {
    return games.reduce((sum, answers) => sum + this.play(guess, answers), 0);
  }
}

/**
 * The guesses that may be advised. A board that has no such word left spares its own, or it could never be won.
 * @type {(lexicon: Lexicon, position: BoardsPosition) => number[]}
 */
function advisable(lexicon, { lefts, familiar }) {
  const isFine = (/** @type {number} */ word) => !lexicon.avoided.has(word) && (!familiar || lexicon.isFamiliar(word));
  const spared = new Set(lefts.filter((left) => !left.some(isFine)).flat());
  return lexicon.widest.words.filter((word) => isFine(word) || spared.has(word));
}

/**
 * The guesses with the lowest estimates, lowest first.
 * @type {(search: BoardsSearch, guesses: number[]) => Work<number[]>}
 */
function* shortList(search, guesses) {
  const [{ boards, set }, estimates] = [search, new Float64Array(search.set.marks.length)];
  for (const [at, guess] of guesses.entries()) {
    if (at % 200 === 0) yield at / guesses.length;
    // Rounded, so that the more familiar word wins a tie.
    estimates[guess] = Math.round(1e9 * search.estimate(boards, guess, set.colorings(guess)));
  }
  const sorted = guesses.toSorted((a, b) => estimates[a] - estimates[b]);
  search.probes = sorted.slice(0, QUICK_LIST).filter((guess) => !set.marks[guess]);
  return [
    ...new Set([...sorted.slice(0, SHORT_LIST), ...sorted.filter((guess) => set.marks[guess]).slice(0, SHORT_LIST)]),
  ];
}

/** @type {(search: BoardsSearch, guesses: number[]) => Work<number>} */
function* bestInGames(search, guesses) {
  const rounds = Math.ceil(Math.log(guesses.length) / Math.log(3));
  let rivals = guesses.map((guess) => ({ guess, total: 0 }));
  for (let round = 0; rivals.length > 1; round++) {
    const games = search.games(Math.ceil(FIRST_BOARDS / search.boards.length) * 3 ** round);
    for (const [at, rival] of rivals.entries()) {
      yield Math.min(1, (round + at / rivals.length) / rounds);
      rival.total += search.total(rival.guess, games);
    }
    rivals = rivals.toSorted((a, b) => a.total - b.total).slice(0, Math.ceil(rivals.length / 3));
  }
  return rivals[0].guess;
}

/** @type {(lexicon: Lexicon, position: BoardsPosition, search: BoardsSearch) => Work<number>} */
function* bestGuess(lexicon, position, search) {
  // A board's last word has to be played some time, and the sooner the more it tells about the others.
  const last = position.lefts.find((left) => left.length === 1);
  if (last) return last[0];
  const guesses = yield* part(0, 0.5, shortList(search, advisable(lexicon, position)));
  return position.lefts.flat().length > MOST_PLAYED_WORDS
    ? guesses[0]
    : yield* part(0.5, 1, bestInGames(search, guesses));
}

/** @type {(lexicon: Lexicon, position: BoardsPosition) => Work<number>} */
export const boardsGuess = (lexicon, position) => bestGuess(lexicon, position, new BoardsSearch(lexicon, position));

/**
 * How many more guesses the game takes on average after `guess` than after the advised word.
 * @type {(lexicon: Lexicon, played: BoardsPosition & {guess: number}) => Work<number>}
 */
export function* boardsCost(lexicon, played) {
  const search = new BoardsSearch(lexicon, played);
  const best = yield* part(0, 0.8, bestGuess(lexicon, played, search));
  const games = search.games(GAMES_FOR_A_COST);
  return (search.total(played.guess, games) - search.total(best, games)) / games.length;
}
