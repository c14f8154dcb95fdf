// The guess that wins soonest, found by the steps of generator/analysis/escalation.py.
import { IMPOSSIBLE, Search } from "./search.js";
import { NO_GUESS, OutOfNodes } from "./search-space.js";
import { Shortlister } from "./shortlist.js";
import { WeightedSearch } from "./weighted-search.js";
import { WeightedShortlister } from "./weighted-shortlist.js";
import { likeliestFirst, weightOf } from "./weights.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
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
 */

/**
 * @param {number} guess
 * @param {{words: number[], weights?: Float64Array, limit: number}} position
 * @param {number[]} taken The guesses that each word takes.
 * @returns {Result}
 */
function resultOf(guess, { words, weights, limit }, taken) {
  const worst = taken.reduce((most, length) => Math.max(most, length));
  const lengths = Array.from({ length: worst }, () => 0);
  for (const [at, word] of words.entries()) lengths[taken[at] - 1] += weights?.[word] ?? 1;
  const [weight, losers] = [weightOf(words, weights), words.filter((_, at) => taken[at] > limit)];
  return {
    guess,
    total: taken.reduce((sum, length) => sum + length),
    mean: lengths.reduce((sum, won, at) => sum + won * (at + 1), 0) / weight,
    risk: weightOf(losers, weights) / weight,
    lengths,
    worst,
    proven: false,
    losers,
  };
}

/**
 * Searches harder and harder. It pauses after each first guess that it tries, and yields its result after each step.
 * @param {Shortlister} shortlister
 * @param {number} limit
 * @param {Set<number>} banned
 * @param {number} effort
 * @returns {Generator<Result | undefined, Result | null>}
 */
function* escalate(shortlister, limit, banned, effort) {
  const { words, settings } = shortlister;
  const { escalation, longestGame } = settings;
  /** @type {Result} */
  let best = {
    guess: NO_GUESS,
    total: IMPOSSIBLE,
    mean: Infinity,
    risk: 1,
    worst: longestGame + 1,
    proven: false,
    losers: [],
  };
  const canLose = () => best.worst > limit;

  /**
   * Improves `best` if it can, and says whether it finished. What it found before the nodes ran out stands.
   * @param {import("./lexicon.js").Step} step
   * @param {boolean} isLimited
   */
  function* attempt(step, isLimited) {
    const nodes = step.nodes * (step === escalation[0] ? 1 : effort);
    const search = new Search(shortlister, step, isLimited ? limit : longestGame, nodes);
    // Any strategy within the limit beats one that can lose.
    const budget = isLimited && canLose() ? IMPOSSIBLE : best.total;
    try {
      for (const { guess } of search.firstGuesses(budget, banned)) {
        if (guess !== NO_GUESS) best = resultOf(guess, { words, limit }, search.playOut(guess));
        yield;
      }
      return true;
    } catch (error) {
      if (error instanceof OutOfNodes) return false;
      throw error;
    }
  }

  for (const step of effort ? escalation : escalation.slice(0, 1)) {
    if (step.onlyIfLosing && !canLose()) continue;
    let finished = yield* attempt(step, true);
    if (canLose() && best.worst <= limit + step.mostOverrun) finished = (yield* attempt(step, false)) && finished;
    if (best.guess === NO_GUESS) return null;
    // Every search rules out 2n - 1 before it settles for 2n.
    const isUnbeatable = best.total <= 2 * words.length && !canLose();
    if (isUnbeatable || (finished && step.isExhaustive)) return { ...best, proven: true };
    yield best;
  }
  return best;
}

/**
 * As `escalate`, where words have weights. A loss has a price there, so each step is one search.
 * @param {WeightedShortlister} shortlister
 * @param {number} limit
 * @param {number[]} allowed What may be played first.
 * @param {number} effort
 * @returns {Generator<Result | undefined, Result | null>}
 */
function* escalateWeighted(shortlister, limit, allowed, effort) {
  const { words, settings, set } = shortlister;
  const steps = settings.escalation.filter((step, at) => step.weighted.length && (effort || !at));
  /** @type {Result | null} */
  let best = null;
  /** @param {Result | null} play */
  const costIn = (play) =>
    play?.lengths?.reduce((sum, won, at) => sum + won * (at + 1 + (at < limit ? 0 : settings.lossCost)), 0) ?? Infinity;
  for (const step of steps) {
    const search = new WeightedSearch(shortlister, step, limit, step.nodes * (step === steps[0] ? 1 : effort));
    let [found, isProof] = [{ guess: NO_GUESS, cost: Infinity }, step.isExhaustive];
    try {
      for (found of search.firstGuesses(allowed)) yield;
    } catch (error) {
      if (!(error instanceof OutOfNodes)) throw error;
      isProof = false;
    }
    if (found.cost < costIn(best)) {
      // The search took its lightest positions on trust, so only playing it out shows whether it is better.
      const play = resultOf(found.guess, { words, weights: set.weights, limit }, search.playOut(found.guess));
      if (!best || (costIn(play) - costIn(best) || play.worst - best.worst) < 0) best = play;
    }
    if (!best) return null;
    if (isProof) return { ...best, proven: true };
    yield best;
  }
  return best;
}

/**
 * Gives a function that finds the best guess that is not banned, by whatever means the position needs.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {number} effort
 */
function solver(lexicon, { left, weights, legal, laterLegal = legal, mode, guessesLeft }, effort) {
  const [limit, hard] = [Math.max(0, guessesLeft), mode === "hard"];
  /** @type {Shortlister | undefined} */
  let shortlister;
  /** @type {(banned: Set<number>) => Generator<Result | undefined, Result | null>} */
  return function* (banned) {
    if (left.length <= 2) {
      const order = likeliestFirst(left, weights);
      const words = banned.has(order[0]) || !legal.includes(order[0]) ? order.toReversed() : order;
      return { ...resultOf(words[0], { words, weights, limit }, [1, 2].slice(0, words.length)), proven: true };
    }
    if (weights) {
      const allowed = banned.size ? legal.filter((guess) => !banned.has(guess)) : legal;
      return yield* escalateWeighted(
        new WeightedShortlister(lexicon, left, laterLegal, hard, weights),
        limit,
        allowed,
        effort,
      );
    }
    shortlister ??= new Shortlister(lexicon, left, legal, hard);
    return yield* escalate(shortlister, limit, banned, effort);
  };
}

/**
 * Returns the best play whose guess is not hidden, or null where the search does not reach. On the way it yields the
 * best so far, or nothing for a mere pause.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {number} effort Scales the nodes that go on improving and proving the first step's strategy. With 0, that step is all.
 * @param {number} mostWords If they are equally likely. That search needs a table of every guess against them all.
 * @returns {Generator<Result | undefined, Result | null>}
 */
export function* bestPlay(lexicon, position, effort = 1, mostWords = lexicon.data.search.mostLiveWords) {
  const { left, weights, legal, hidden, mode } = position;
  if (mode === "strict") return null;
  if (!weights && (left.length > mostWords || !left.every((word) => legal.includes(word)))) return null;
  const solve = solver(lexicon, position, effort);
  const ofAll = solve(new Set());
  let step = ofAll.next();
  for (; !step.done; step = ofAll.next()) yield step.value && hidden.has(step.value.guess) ? undefined : step.value;
  if (!step.value || !hidden.has(step.value.guess)) return step.value;
  const other = yield* solve(hidden);
  return other && { ...other, proven: false, isSubstitute: true };
}

/**
 * What the search lowers on a list with weights: the mean, with a loss weighed heavily.
 * @param {Lexicon} lexicon
 * @param {{mean: number, risk: number}} play
 */
export const costOf = (lexicon, { mean, risk }) => mean + lexicon.data.search.lossCost * risk;
