// The word to play, by the same rules as generator/atlas/advisor.py.
//
// The build's follow-up to the first row comes with a plan: a path of guesses for each word left. The plan is the advice
// for as long as the game keeps to it. Any other position is searched, and where no search reaches, bits decide.
/** @import { GameState, Position } from "./game.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Work } from "./progress.js" */
/** @import { Budget, Result } from "./solve.js" */
import { Game, situationOf, wordsLeft } from "./game.js";
import { inTurn, part } from "./progress.js";
import { ALL_STEPS, followUpBudget, NARROW, pathsAfter, playOut, resultOf, solve } from "./solve.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {Result & {isLeader?: boolean, moves?: number[]}} FollowUp
 *   `isLeader` is of its opener, and `moves` are as in generator/search/kernels/strategies.py.
 */

const SUGGESTED = 10;

/**
 * The best guesses by bits: of all, and of those that could win and have at least an average chance.
 * `isSubstitute` says that a hidden word has more bits.
 * @param {Lexicon} lexicon
 * @param {GameState} state
 */
export function suggest(lexicon, state) {
  const game = new Game(lexicon, state);
  const position = game.position(state.rows, state.familiar);
  const [set, guesses] = [new WordSet(game, position.left), game.guesses(position)];
  const shown = guesses.filter((guess) => !position.hidden.has(guess));
  const top = set.best(shown, SUGGESTED);
  const [passedOver] = set.best(guesses.filter((guess) => position.hidden.has(guess)));
  const winners = shown.filter((guess) => set.marks[guess]);
  const whole = game.weightOf(winners);
  const likely = winners.filter((word) => game.weights[word] * winners.length >= whole);
  const canWin = top.find(({ guess }) => likely.includes(guess)) ?? set.best(likely)[0];
  return { top, canWin, isSubstitute: passedOver !== undefined && passedOver.spread < top[0].spread };
}

/**
 * The guess that wins soonest, or null where the search does not reach.
 * @param {Lexicon} lexicon
 * @param {GameState & {followUp?: FollowUp | null}} state With the build's follow-up to its first row.
 * @param {(soFar: Result) => void} [onBetter]
 */
export function* play(lexicon, { followUp, ...state }, onBetter) {
  const [game, { rows }] = [new Game(lexicon, state), state];
  const position = game.position(rows, state.familiar);
  if (followUp && rows[1]?.guess === followUp.guess) {
    const plan = planOf(game, game.position([rows[0]]), followUp);
    const planned = plannedResult(game, position, stillPossible(plan, position));
    if (planned) return { ...planned, proven: planned.proven || (followUp.proven && !game.isWeighted) };
  }
  // A familiar word in the follow-up's place gets the search that the follow-up had.
  const budget = followUp && rows.length === 1 ? followUpBudget(game, followUp.isLeader) : ALL_STEPS;
  return (yield* solve(game, [position], budget, onBetter))?.[0] ?? null;
}

/**
 * The familiar words outside the game's list that playing `guess`, and following the advice from then on, would not
 * reach within the limit. The advice is foreseen by the narrow search alone, so it can turn out otherwise.
 * @param {Lexicon} lexicon
 * @param {{state: GameState, guess: number}} advised
 */
export function* atRisk(lexicon, { state, guess }) {
  const { game, left, others } = situationOf(lexicon, state);
  const fitting = [...left, ...others].sort((a, b) => a - b);

  /** @type {(position: Position, guess: number) => Work<number[]>} */
  function* lost(position, guess) {
    const missed = position.left.filter((word) => word !== guess);
    if (position.rows.length + 1 >= game.limit) return missed;
    return (yield* inTurn(game.after({ ...position, left: missed }, guess), wordsLeft, lostFrom)).flat();
  }
  /** @param {Position} position */
  function* lostFrom(position) {
    const situation = situationOf(lexicon, { ...state, rows: position.rows }, fitting);
    const next = yield* part(0, 0.5, unplannedGuess(situation.game, situation, NARROW));
    return yield* part(0.5, 1, lost(position, next));
  }
  const familiar = others.filter((word) => lexicon.isFamiliar(word));
  return (yield* lost({ rows: state.rows, left: familiar }, guess)).sort((a, b) => a - b);
}

/**
 * For each word left after the opener, its guesses from the follow-up on. The build ships these moves only where the
 * browser's search, given the follow-up, would not find the very same ones.
 * @type {(game: Game, position: Position, followUp: FollowUp) => number[][]}
 */
export function planOf(game, position, followUp) {
  const { guess, isLeader, moves = [] } = followUp;
  if (!moves.length && position.left.length > 2)
    return pathsAfter(game, position, followUpBudget(game, isLeader), followUp);
  let next = 1;
  return playOut(game, position.left, guess, (left) => (left.length > 2 ? moves[next++] : left[0]));
}

/**
 * The plan's paths that the game has kept to so far.
 * @type {(plan: number[][], position: Position) => number[][]}
 */
export function stillPossible(plan, { rows, left }) {
  const [played, isLeft] = [rows.slice(1), new Set(left)];
  return plan.filter((path) => isLeft.has(path[path.length - 1]) && played.every((row, at) => path[at] === row.guess));
}

/**
 * The next guess of the paths that are still possible, if it may be advised.
 * @type {(game: Game, position: Position, plan: number[][]) => Result | null}
 */
export function plannedResult(game, position, plan) {
  const paths = plan.map((path) => path.slice(position.rows.length - 1));
  const play = paths.length ? resultOf(game, position, paths) : null;
  if (!play || position.hidden?.has(play.guess)) return null;
  if (position.familiar && !game.guesses(position).includes(play.guess)) return null;
  // A plan that can lose is the quickest overall, and a part of it may have a sure win that it passed over.
  return game.isWeighted || !play.losers.length ? play : null;
}

/**
 * The search's guess. Where it does not reach, or without a budget, the guess with the most bits.
 * @type {(game: Game, position: Position, budget: Budget | null) => Work<number>}
 */
export function* unplannedGuess(game, position, budget) {
  const results = budget && (yield* solve(game, [position], budget));
  if (results) return results[0].guess;
  const isShown = (/** @type {number} */ guess) => !position.hidden?.has(guess);
  if (position.left.length <= 2 && !position.familiar) return game.likeliestFirst(position.left).filter(isShown)[0];
  return new WordSet(game, position.left).best(game.guesses(position).filter(isShown))[0].guess;
}
