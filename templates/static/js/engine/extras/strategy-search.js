// The games behind a follow-up. The build and the table keep only its first guess and its figures, so the same
// searches are run again with that guess fixed, harder and harder, until one of them reaches those figures.
import { costOf } from "../play.js";
import { IMPOSSIBLE, Search } from "../search.js";
import { NO_GUESS, OutOfNodes } from "../search-space.js";
import { Shortlister } from "../shortlist.js";
import { WeightedSearch } from "../weighted-search.js";
import { WeightedShortlister } from "../weighted-shortlist.js";
import { weightOf } from "../weights.js";

/**
 * @typedef {import("../lexicon.js").Lexicon} Lexicon
 * @typedef {Omit<import("../game.js").Position, "hidden">} Position
 * @typedef {Map<number, number[]>} Plan For each word, its guesses from some position on. They may stop where two are left.
 * @typedef {{plan: Plan, mean: number, risk: number}} Found
 */

const ROUNDING = 1e-11;

/**
 * Null if the search finds no way, or runs out of nodes.
 * @param {Search | WeightedSearch} search
 * @param {Iterable<{guess: number}>} trials Its tries of the first guess.
 * @param {Position} position
 * @returns {Generator<undefined, Found | null>}
 */
function* playedOut(search, trials, { left, weights, guessesLeft }) {
  const { words } = search.shortlister;
  /** @type {Plan} */
  const plan = new Map(words.map((word) => [word, []]));
  try {
    let first = NO_GUESS;
    for (const { guess } of trials) {
      if (guess !== NO_GUESS) first = guess;
      yield;
    }
    if (first === NO_GUESS) return null;
    const lengths = search.playOut(first, (guess, members) => {
      for (const member of members) plan.get(words[member])?.push(guess);
    });
    const average = (/** @type {(length: number) => number} */ value) =>
      words.reduce((sum, word, at) => sum + (weights?.[word] ?? 1) * value(lengths[at]), 0) / weightOf(left, weights);
    return { plan, mean: average((length) => length), risk: average((length) => Number(length > guessesLeft)) };
  } catch (error) {
    if (error instanceof OutOfNodes) return null;
    throw error;
  }
}

/**
 * Each search of the escalation, not yet begun.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {import("../play.js").Result} target
 */
function* attempts(lexicon, position, target) {
  const { left, weights, legal, mode, guessesLeft } = position;
  const { escalation, longestGame } = lexicon.data.search;
  const [limit, hard] = [Math.max(0, guessesLeft), mode === "hard"];
  const steps = escalation.filter((step) => target.proven || !step.isExhaustive);
  if (weights) {
    const shortlister = new WeightedShortlister(lexicon, left, legal, hard, weights);
    for (const step of steps.filter(({ weighted }) => weighted.length)) {
      const search = new WeightedSearch(shortlister, step, limit, step.nodes);
      yield playedOut(search, search.firstGuesses([target.guess]), position);
    }
    return;
  }
  const shortlister = new Shortlister(lexicon, left, legal, hard);
  const others = new Set(legal.filter((guess) => guess !== target.guess));
  for (const most of target.risk ? [longestGame] : [limit, longestGame])
    for (const step of steps.filter(({ onlyIfLosing }) => !onlyIfLosing || most === limit)) {
      const search = new Search(shortlister, step, most, step.nodes);
      yield playedOut(search, search.firstGuesses(IMPOSSIBLE, others), position);
    }
}

/**
 * The best games found that begin with the target's guess, and whether they cost just what it does.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {import("../play.js").Result} target
 * @returns {Generator<undefined, {plan: Plan | undefined, isMatch: boolean}>}
 */
export function* planFor(lexicon, position, target) {
  // With equal chances, any strategy within the limit beats one that can lose.
  const cost = (/** @type {{mean: number, risk: number}} */ play) =>
    position.weights ? costOf(lexicon, play) : play.mean + (play.risk && lexicon.data.search.longestGame);
  /** @type {Found | undefined} */
  let best;
  for (const attempt of attempts(lexicon, position, target)) {
    const found = yield* attempt;
    if (found && (!best || cost(found) < cost(best))) best = found;
    if (best && cost(best) <= cost(target) + ROUNDING) break;
  }
  return { plan: best?.plan, isMatch: best !== undefined && Math.abs(cost(best) - cost(target)) <= ROUNDING };
}
