// The guess that wins soonest, found by the steps of generator/search/budgets.py.
import { IMPOSSIBLE, Search } from "./search.js";
import { NO_GUESS, OutOfNodes } from "./search-space.js";
import { Shortlister } from "./shortlist.js";
import { WeightedSearch } from "./weighted-search.js";
import { WeightedShortlister } from "./weighted-shortlist.js";
import { likeliestFirst, weightOf } from "./weights.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./lexicon.js").Step} Step
 * @typedef {import("./game.js").Position} Position
 * @typedef {object} Result Counted from its guess on.
 * @property {number} guess
 * @property {number} total The plain sum over the words, whatever their weights.
 * @property {number} mean
 * @property {number} risk The chance of passing the limit.
 * @property {number[]} [lengths] The weight won with 1, 2, ... guesses.
 * @property {number} worst
 * @property {boolean} proven
 * @property {number[]} losers Words that it does not reach within the limit.
 * @property {boolean} [isSubstitute] It stands in for a hidden word, so it is not to be called the best.
 * @typedef {Generator<Result | undefined, Result | null>} Searching It yields the best so far, or nothing for a pause.
 */

/**
 * @param {number[][]} games For each word left, its guesses from here on, itself last.
 * @param {Position} position
 * @returns {Result}
 */
export function resultOf(games, { left, weights, guessesLeft }) {
  const worst = games.reduce((most, game) => Math.max(most, game.length), 0);
  const lengths = Array.from({ length: worst }, () => 0);
  const losers = [];
  let [total, heaviest] = [0, 0];
  for (const game of games) {
    const word = game[game.length - 1];
    lengths[game.length - 1] += weights?.[word] ?? 1;
    [total, heaviest] = [total + game.length, Math.max(heaviest, weights?.[word] ?? 1)];
    if (game.length > guessesLeft) losers.push(word);
  }
  const [weight, weighted] = [weightOf(left, weights), lengths.reduce((sum, won, at) => sum + won * (at + 1), 0)];
  // With equal weights, every search rules out 2n - 1 before it settles for 2n.
  const isUnbeatable = weighted <= 2 * weight - (weights ? heaviest : 0) && !losers.length;
  const [mean, risk] = [weighted / weight, weightOf(losers, weights) / weight];
  return { guess: games[0][0], total, mean, risk, lengths, worst, proven: isUnbeatable || left.length < 2, losers };
}

/**
 * The steps that a position gets: the narrow one alone, or all that it is small enough for.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {boolean} isWide
 */
export const stepsFor = (lexicon, { left, weights }, isWide) =>
  lexicon.data.search.steps
    .slice(0, isWide ? undefined : 1)
    .filter((step) => left.length <= step.mostWords[weights ? 1 : 0] && (!weights || step.weighted.length));

/**
 * Whether the build gave the wide step to this position after an opener. With equal weights it ships those strategies.
 * @param {Lexicon} lexicon
 * @param {Position} position
 */
export const isWidened = (lexicon, { left, weights }, isLeader = false) =>
  Boolean(weights) && (isLeader || left.length <= lexicon.data.search.mostSmallWords);

/**
 * Each step looks for a lower total than the one before.
 * @param {Shortlister} shortlister
 * @param {Position} position
 * @param {Step[]} steps
 * @param {Set<number>} banned
 * @returns {Searching}
 */
function* searchEqual(shortlister, position, steps, banned) {
  const [{ longestGame }, limit] = [shortlister.settings, Math.max(0, position.guessesLeft)];
  let best = /** @type {Result | null} */ (null);
  const overrun = () => (best?.worst ?? limit + longestGame + 1) - limit;

  /** @type {(step: Step, isLimited: boolean) => Generator<undefined, void>} */
  function* improve(step, isLimited) {
    const search = new Search(shortlister, step, isLimited ? limit : longestGame);
    // Any strategy within the limit beats one that can lose.
    const budget = !best || (isLimited && overrun() > 0) ? IMPOSSIBLE : best.total;
    try {
      for (const { guess } of search.firstGuesses(budget, banned)) {
        if (guess !== NO_GUESS) best = resultOf(search.playOut(guess), position);
        yield;
      }
    } catch (error) {
      if (!(error instanceof OutOfNodes)) throw error;
    }
  }

  for (const step of steps) {
    if (step.onlyIfLosing && overrun() <= 0) continue;
    yield* improve(step, true);
    if (overrun() > 0 && overrun() <= step.mostOverrun) yield* improve(step, false);
    if (!best || best.proven) break;
    yield best;
  }
  return best;
}

/**
 * Each step's result takes the place of the one before.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {Step[]} steps
 * @returns {Searching}
 */
function* searchWeighted(lexicon, position, steps) {
  const shortlister = new WeightedShortlister(lexicon, position);
  /** @type {Result | null} */
  let best = null;
  for (const step of steps) {
    const search = new WeightedSearch(shortlister, step, Math.max(0, position.guessesLeft));
    try {
      let guess = NO_GUESS;
      for ({ guess } of search.firstGuesses(Boolean(position.laterLegal))) yield;
      if (guess !== NO_GUESS) best = resultOf(search.playOut(guess), position);
    } catch (error) {
      if (!(error instanceof OutOfNodes)) throw error;
    }
    if (!best || best.proven) break;
    yield best;
  }
  return best;
}

/**
 * The best play whose guess is not hidden, or null where the search does not reach.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {boolean} isWide Otherwise the narrow step is all.
 * @param {number} mostWords If they are equally likely. That search needs a table of every guess against them all.
 * @returns {Searching}
 */
export function* bestPlay(lexicon, position, isWide = true, mostWords = lexicon.data.search.mostLiveWords) {
  const { left, weights, legal, hidden, mode } = position;
  if (mode === "strict") return null;
  if (!weights && (left.length > mostWords || !left.every((word) => legal.includes(word)))) return null;
  const [first, second] = likeliestFirst(left, weights);
  if (second === undefined) return resultOf([[first]], position);
  const isPlain = weights ? lexicon.isFamiliar(first) && !lexicon.avoided.has(first) : !hidden.has(first);
  if (left.length === 2 && isPlain) return { ...resultOf([[first], [first, second]], position), proven: true };

  const steps = stepsFor(lexicon, position, isWide);
  if (weights) return yield* searchWeighted(lexicon, position, steps);
  const shortlister = new Shortlister(lexicon, left, legal, mode === "hard");
  const ofAll = searchEqual(shortlister, position, steps, new Set());
  let step = ofAll.next();
  for (; !step.done; step = ofAll.next()) yield step.value && hidden.has(step.value.guess) ? undefined : step.value;
  if (!step.value || !hidden.has(step.value.guess)) return step.value;
  const other = yield* searchEqual(shortlister, position, steps, hidden);
  const isSubstitute = !step.value.proven || other?.total !== step.value.total;
  return other && { ...other, proven: !isSubstitute, isSubstitute };
}
