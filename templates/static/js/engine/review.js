// What each guess of a finished game was worth, as in generator/atlas/review_bits.py.
/** @import { GameState, Position } from "./game.js" */
/** @import { Lexicon, Row } from "./lexicon.js" */
/** @import { Result } from "./solve.js" */
import { Game, wordsLeft } from "./game.js";
import { inTurn } from "./progress.js";
import { ALL_STEPS, addUp, followUpBudget, MOST_TABLED_WORDS, solve } from "./solve.js";
import { WordSet } from "./word-set.js";

/** @typedef {ReturnType<typeof rowReview> extends import("./progress.js").Work<infer Made> ? Made : never} RowReview */

const MOST_TABLED_COLORINGS = 60_000_000;
const RANKED_AT_ONCE = 200;

/**
 * What each tile rules out of the words left by itself, read at face value.
 * @type {(set: WordSet, row: Row) => number[]}
 */
function tileBits({ game, words, weight }, { guess, coloring }) {
  const { tiles } = game.lexicon;
  return tiles[guess].map((letter, place) => {
    const isColoredElsewhere = tiles[guess].some((other, at) => other === letter && coloring[at] !== "B");
    const kept = words.filter((word) => {
      if (coloring[place] === "G") return tiles[word][place] === letter;
      const hasLetter = tiles[word].includes(letter);
      return coloring[place] === "Y" ? hasLetter : isColoredElsewhere || !hasLetter;
    });
    return Math.log2(weight / game.weightOf(kept));
  });
}

/**
 * @param {Game} game
 * @param {Position} position
 * @param {Row} row The one that was played there.
 */
function* rowReview(game, position, row) {
  const [{ lexicon }, { left }, guesses] = [game, position, game.guesses(position)];
  const set = new WordSet(game, left);
  const [own, buckets] = [set.figures(row.guess), set.sortedBuckets(row.guess)];
  let rank = 1;
  for (let at = 0; at < guesses.length; at += RANKED_AT_ONCE) {
    yield at / guesses.length;
    rank += set.rank(guesses.slice(at, at + RANKED_AT_ONCE), own) - 1;
  }
  // Hidden words count towards the rank, but are not named.
  const hidden = lexicon.hidden(left, [...position.rows, row]);
  const [named] = set.best(guesses.filter((guess) => !hidden.has(guess)));
  /** The weight of the words that give the first so many tiles their colors. */
  const agreeing = (/** @type {number} */ tiles) =>
    buckets.reduce(
      (sum, { coloring, weight }) => sum + (coloring.startsWith(row.coloring.slice(0, tiles)) ? weight : 0),
      0,
    );
  const chance = agreeing(lexicon.length) / set.weight;
  return {
    ...row,
    before: left.length,
    after: lexicon.fitting(left, [row]).length,
    /** That of this coloring. */
    chance,
    bits: Math.log2(set.weight / agreeing(lexicon.length)),
    expectedBits: own.bits,
    namedGuess: named.guess,
    namedBits: named.bits,
    rank,
    choices: guesses.length,
    tileBits: tileBits(set, row),
    tileBitsInOrder: [...row.coloring].map((_, place) => Math.log2(agreeing(place) / agreeing(place + 1))),
  };
}

/**
 * Each row's worth in bits. Some word of the list must fit all the rows.
 * @param {Lexicon} lexicon
 * @param {GameState} state
 */
export function* review(lexicon, state) {
  const game = new Game(lexicon, state);
  const positions = state.rows.map((_, turn) => game.position(state.rows.slice(0, turn), state.familiar));
  return yield* inTurn(positions, wordsLeft, (position, turn) => rowReview(game, position, state.rows[turn]));
}

/** @type {(game: Game, position: Position) => boolean} The same limit as `is_openable` in Python. */
export const isCostable = ({ isWeighted, lexicon }, { left: { length } }) =>
  isWeighted || length <= MOST_TABLED_WORDS || length * lexicon.count <= MOST_TABLED_COLORINGS;

/**
 * How the games go if `guess` is played after the rows, with the best play found after it. Null where the search does
 * not reach. An opener gets the search of one that is not a leader.
 * @param {Lexicon} lexicon
 * @param {{state: GameState, guess: number, known?: Result & {coloring: string}}} input `known` needs no search.
 */
export function* cost(lexicon, { state, guess, known }) {
  const game = new Game(lexicon, state);
  const position = game.position(state.rows);
  if (!isCostable(game, position)) return null;
  const positions = game.after(position, guess);
  const unknown = positions.filter(({ left }) => lexicon.color(guess, left[0]) !== known?.coloring);
  const results = yield* solve(game, unknown, state.rows.length ? ALL_STEPS : followUpBudget(game));
  if (known && unknown.length < positions.length) results?.push(known);
  return results && addUp(results, state.rows.length);
}
