// The games behind one of the build's follow-ups, which are the advice for as long as a game keeps to them.
// The build ships only the second guess where the browser's search, given that guess, finds the very same games.
import { positionOf } from "./game.js";
import { isWidened, resultOf, stepsFor } from "./play.js";
import { colorCode } from "./rules.js";
import { Search } from "./search.js";
import { Shortlister } from "./shortlist.js";
import { WeightedSearch } from "./weighted-search.js";
import { WeightedShortlister } from "./weighted-shortlist.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./game.js").GameState} GameState
 * @typedef {import("./game.js").Position} Position
 * @typedef {import("./play.js").Result} Result
 * @typedef {Result & {isLeader?: boolean, moves?: number[]}} FollowUp
 *   `isLeader` is of its opener, and `moves` are as in generator/search/kernels/strategies.py.
 */

/**
 * @param {Lexicon} lexicon
 * @param {number[]} words
 * @param {Iterator<number, undefined>} moves
 * @returns {number[][]}
 */
function replayed(lexicon, words, moves, guess = words.length > 2 ? moves.next().value : words[0]) {
  const played = /** @type {number} */ (guess);
  /** @type {Map<number, number[]>} */
  const buckets = new Map();
  for (const word of words) {
    const code = colorCode(lexicon.tiles[played], lexicon.tiles[word]);
    if (!buckets.get(code)?.push(word)) buckets.set(code, [word]);
  }
  return [...buckets.values()].flatMap((own) =>
    own[0] === played ? [own] : replayed(lexicon, own, moves).map((game) => [played, ...game]),
  );
}

/**
 * For each word left, its guesses from the follow-up on, itself last.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {FollowUp} followUp
 */
export function plannedGames(lexicon, position, { guess, isLeader = false, moves = [], losers }) {
  const { left, weights, legal, mode, guessesLeft } = position;
  if (moves.length || left.length <= 2) return replayed(lexicon, left, moves.slice(1).values(), guess);
  const steps = stepsFor(lexicon, position, isWidened(lexicon, position, isLeader));
  const step = steps[steps.length - 1];
  if (weights) return new WeightedSearch(new WeightedShortlister(lexicon, position), step, guessesLeft).playOut(guess);
  const shortlister = new Shortlister(lexicon, left, legal, mode === "hard");
  const within = (/** @type {number} */ limit) => new Search(shortlister, step, limit).playOut(guess);
  const games = losers.length ? [] : within(guessesLeft);
  return games.length === left.length ? games : within(lexicon.data.search.longestGame);
}

/**
 * The plan's next guess, if it may be advised. generator/atlas/advisor.py has the same rules.
 * @param {number[][]} games Those of the plan that are still possible, from this position on.
 * @param {Position} position
 */
export function plannedResult(games, position) {
  const play = resultOf(games, position);
  const isPlayable = !position.hidden.has(play.guess) && position.legal.includes(play.guess);
  // A plan that can lose is the quickest overall, and a part of it may have a sure win that it passed over.
  return isPlayable && (position.weights || !play.losers.length) ? play : null;
}

/**
 * The advice after two rows or more, or null if they have not kept to the plan.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 * @param {FollowUp} followUp After its first row.
 */
export function plannedPlay(lexicon, game, followUp) {
  const [first, ...later] = game.rows;
  if (later[0].guess !== followUp.guess) return null;
  const position = positionOf(lexicon, game);
  const left = new Set(position.left);
  const games = plannedGames(lexicon, positionOf(lexicon, { ...game, rows: [first], familiar: false }), followUp)
    .filter((own) => left.has(own[own.length - 1]) && later.every(({ guess }, turn) => own[turn] === guess))
    .map((own) => own.slice(later.length));
  const play = games.length ? plannedResult(games, position) : null;
  return play && { ...play, proven: play.proven || (followUp.proven && !position.weights) };
}
