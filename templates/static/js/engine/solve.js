// The one way to search for the guess that wins soonest. It takes the steps of generator/search/budgets.py.
/** @import { Game, Position } from "./game.js" */
/** @import { Work } from "./progress.js" */
import { EqualSearch, IMPOSSIBLE } from "./equal-search.js";
import { part } from "./progress.js";
import { OutOfNodes } from "./search.js";
import { WeightedSearch } from "./weighted-search.js";

/**
 * @typedef {object} Result How the games go from a position, counted from its next guess on.
 * @property {number} guess
 * @property {number} turn The guesses played before the position.
 * @property {number} count The words left.
 * @property {number} weight Their weight.
 * @property {number} total The guesses, summed over the words.
 * @property {number} weightedTotal
 * @property {number} lost The weight of the losers.
 * @property {number[]} losers The words that are not won within the limit.
 * @property {number} mean
 * @property {number} risk The chance of passing the limit.
 * @property {number} worst
 * @property {boolean} proven
 * @property {boolean} [isSubstitute] It stands in for a hidden word, so it is not to be called the best.
 * @typedef {object} Budget
 * @property {number} mostWideWords A larger position gets the first, narrow step alone.
 * @property {number} [mostWords] More equally likely words are out of reach. By default, what a phone can search.
 * @typedef {(soFar: Result) => void} OnBetter
 */

/** @type {Budget} */
export const ALL_STEPS = { mostWideWords: Infinity };
/** @type {Budget} */
export const NARROW = { mostWideWords: 0 };
/** The search of equally likely words needs a table of every guess against them all. */
export const MOST_TABLED_WORDS = 4000;
const MOST_WORDS_OF_A_PLAIN_WIN = 16;

/**
 * What the build spends on the positions after an opener. With equal weights it ships what its wider steps found.
 * @type {(game: Game, isLeader?: boolean) => Budget}
 */
export function followUpBudget({ lexicon, isWeighted }, isLeader = false) {
  const mostWideWords = isLeader ? Infinity : lexicon.data.search.mostSmallWords;
  return { mostWideWords: isWeighted ? mostWideWords : 0, mostWords: MOST_TABLED_WORDS };
}

/**
 * The best play found for each position, or null if any is out of reach.
 * @param {Game} game
 * @param {Position[]} positions
 * @param {Budget} budget
 * @param {OnBetter} [onBetter]
 * @returns {Work<Result[] | null>}
 */
export function* solve(game, positions, budget, onBetter) {
  if (!positions.every((position) => isInReach(game, position, budget))) return null;
  const count = positions.reduce((sum, { left }) => sum + left.length, 0);
  const results = [];
  let done = 0;
  for (const position of positions) {
    const [from, to] = [done / count, (done + position.left.length) / count];
    const result =
      plainResult(game, position) ?? (yield* part(from, to, searchedResult(game, position, budget, onBetter)));
    if (!result) return null;
    results.push(result);
    done += result.count;
  }
  return results;
}

/**
 * The figures for the games of several positions together.
 * @param {Result[]} results
 * @param {number} turn The guesses played before these figures start counting.
 */
export function addUp(results, turn = 0) {
  let [weight, total, weightedTotal, lost, worst] = [0, 0, 0, 0, 0];
  for (const result of results) {
    const earlier = result.turn - turn;
    weight += result.weight;
    total += result.total + earlier * result.count;
    weightedTotal += result.weightedTotal + earlier * result.weight;
    lost += result.lost;
    worst = Math.max(worst, result.worst + earlier);
  }
  const proven = results.every((result) => result.proven);
  return { total, weightedTotal, lost, worst, mean: weightedTotal / weight, risk: lost / weight, proven };
}

/**
 * @param {Game} game
 * @param {Position} position
 * @param {number[][]} paths For each word left, its guesses from here on, itself last.
 * @returns {Result}
 */
export function resultOf(game, { rows, left }, paths) {
  const losers = [];
  let [total, weightedTotal, worst, heaviest] = [0, 0, 0, 0];
  for (const path of paths) {
    const word = path[path.length - 1];
    total += path.length;
    weightedTotal += path.length * game.weights[word];
    [worst, heaviest] = [Math.max(worst, path.length), Math.max(heaviest, game.weights[word])];
    if (rows.length + path.length > game.limit) losers.push(word);
  }
  const [turn, count, weight, lost] = [rows.length, left.length, game.weightOf(left), game.weightOf(losers)];
  // With equal weights, every search rules out 2n - 1 before it settles for 2n.
  const proven = count < 2 || (!losers.length && weightedTotal <= 2 * weight - (game.isWeighted ? heaviest : 0));
  const [guess, mean, risk] = [paths[0][0], weightedTotal / weight, lost / weight];
  return { guess, turn, count, weight, total, weightedTotal, lost, losers, mean, risk, worst, proven };
}

/**
 * The paths of the words when `guess` is played first, and `next` picks each later guess from the words then left.
 * @type {(game: Game, words: number[], guess: number, next?: (left: number[]) => number) => number[][]}
 */
export const playOut = (game, words, guess, next = (left) => left[0]) =>
  [...game.lexicon.split(words, guess).values()].flatMap((left) =>
    left[0] === guess ? [left] : playOut(game, left, next(left), next).map((path) => [guess, ...path]),
  );

/**
 * The paths that the budget's last step finds when the first guess is given.
 * @type {(game: Game, position: Position, budget: Budget, given: Pick<Result, "guess" | "losers">) => number[][]}
 */
export function pathsAfter(game, position, budget, { guess, losers }) {
  const [search, [step]] = [searchOf(game, position), stepsFor(game, position, budget).slice(-1)];
  const within = (/** @type {number} */ limit) => search.begin(step, limit).playOut(guess);
  const paths = losers.length && !game.isWeighted ? [] : within(game.limit - position.rows.length);
  return paths.length === position.left.length ? paths : within(search.settings.longestGame);
}

/** @type {(game: Game, position: Position, budget: Budget) => boolean} */
function isInReach(game, position, { mostWords = game.lexicon.data.search.mostLiveWords }) {
  if (game.mode === "strict") return false;
  if (game.isWeighted) return true;
  if (position.left.length > mostWords) return false;
  // Here familiar words bind every guess, so they could not finish a game whose answer is a rare word.
  const guesses = position.familiar && game.guesses(position);
  return !guesses || position.left.every((word) => guesses.includes(word));
}

/**
 * Most positions are small, and one of their own words is plainly best. This finds it without the search's tables.
 * @type {(game: Game, position: Position) => Result | undefined}
 */
function plainResult(game, position) {
  const { lexicon, isWeighted } = game;
  const { rows, left, hidden } = position;
  if (left.length === 1) return resultOf(game, position, [left]);
  let [guess] = left.length === 2 ? game.likeliestFirst(left) : [];
  if (left.length > 2) {
    if (isWeighted || left.length > MOST_WORDS_OF_A_PLAIN_WIN || game.limit - rows.length < 3) return undefined;
    // Nothing beats a word that tells all the others apart or, failing that, leaves a single pair.
    const buckets = left.map((word) => lexicon.split(left, word).size);
    if (Math.max(...buckets) < left.length - 1) return undefined;
    guess = left[buckets.indexOf(Math.max(...buckets))];
  }
  if (isWeighted ? !lexicon.isFamiliar(guess) || lexicon.avoided.has(guess) : hidden?.has(guess)) return undefined;
  return { ...resultOf(game, position, playOut(game, left, guess)), proven: true };
}

/** @param {Game} game @param {Position} position */
const searchOf = (game, position) => new (game.isWeighted ? WeightedSearch : EqualSearch)(game, position);

/** @type {(game: Game, position: Position, budget: Budget) => import("./search.js").Step[]} */
const stepsFor = ({ lexicon, isWeighted }, { left }, { mostWideWords }) =>
  lexicon.data.search.steps
    .slice(0, left.length <= mostWideWords ? undefined : 1)
    .filter((step) => left.length <= step.mostWords[Number(isWeighted)] && (!isWeighted || step.weighted.length));

/**
 * The best play whose first guess is not hidden.
 * @param {Game} game
 * @param {Position} position
 * @param {Budget} budget
 * @param {OnBetter} [onBetter]
 * @returns {Work<Result | null>}
 */
function* searchedResult(game, position, budget, onBetter) {
  const search = searchOf(game, position);
  const [{ longestGame }, limit] = [search.settings, Math.max(0, game.limit - position.rows.length)];
  // The search with weights never plays an avoided word.
  const hidden = (!game.isWeighted && position.hidden) || new Set();

  let done = 0;
  /** It is not known how many searches will be needed, so each takes half of what is left, unless none can follow. */
  const asNext = (/** @type {Work<void>} */ work, isLast = false) => {
    const from = done;
    done = isLast ? 1 : (1 + done) / 2;
    return part(from, done, work);
  };

  /** @param {Set<number>} banned Not to be played first. */
  function* takeSteps(banned) {
    let best = /** @type {Result | null} */ (null);
    const overrun = () => (best?.worst ?? limit + longestGame + 1) - limit;
    /** With equal weights a search must beat the total given. With weights, its result replaces the one before. */
    function* improve(toBeat = IMPOSSIBLE) {
      try {
        for (const paths of search.strategies(toBeat, banned)) {
          if (paths) best = resultOf(game, position, paths);
          yield search.shareDone;
        }
      } catch (error) {
        if (!(error instanceof OutOfNodes)) throw error;
      }
    }
    const steps = stepsFor(game, position, budget);
    for (const step of steps) {
      if (step.onlyIfLosing && overrun() <= 0) continue;
      const isLast = step === steps.at(-1) && (game.isWeighted || overrun() <= 0);
      search.begin(step, limit);
      // Any strategy within the limit beats one that can lose.
      yield* asNext(improve(overrun() > 0 ? IMPOSSIBLE : best?.total), isLast);
      if (!game.isWeighted && overrun() > 0 && overrun() <= step.mostOverrun) {
        search.begin(step, longestGame);
        yield* asNext(improve(best?.total));
      }
      if (!best || best.proven) break;
      if (!hidden.has(best.guess)) onBetter?.(best);
    }
    return best;
  }

  const best = yield* takeSteps(new Set());
  if (!best || !hidden.has(best.guess)) return best;
  const other = yield* takeSteps(hidden);
  const isSubstitute = !best.proven || other?.total !== best.total;
  return other && { ...other, proven: !isSubstitute, isSubstitute };
}
