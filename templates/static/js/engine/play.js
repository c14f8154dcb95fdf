// The guess that wins soonest, found by the steps of generator/analysis/escalation.py.
import { IMPOSSIBLE, NO_GUESS, OutOfNodes, Search } from "./search.js";
import { Shortlister } from "./shortlist.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./game.js").Position} Position
 * @typedef {object} Result Counted from its guess on.
 * @property {number} guess
 * @property {number} total
 * @property {number} worst
 * @property {boolean} proven
 * @property {number[]} losers Words that it does not reach within the limit.
 * @property {boolean} [isSubstitute] It stands in for a hidden word, so it is not to be called the best.
 */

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
  let best = { guess: NO_GUESS, total: IMPOSSIBLE, worst: longestGame + 1, proven: false, losers: [] };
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
      for (const { guess, total } of search.firstGuesses(budget, banned)) {
        if (guess !== NO_GUESS) {
          const lengths = search.playOut(guess);
          const losers = words.filter((_, at) => lengths[at] > limit);
          best = { guess, total, worst: Math.max(...lengths), proven: false, losers };
        }
        yield;
      }
      return true;
    } catch (error) {
      if (error instanceof OutOfNodes) return false;
      throw error;
    }
  }

  for (const step of escalation) {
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
 * The best guess that is not banned, by whatever means the position needs.
 * @param {Position} position
 * @param {() => Shortlister} shortlister
 * @param {Set<number>} banned
 * @param {number} effort
 * @returns {Generator<Result | undefined, Result | null>}
 */
function* solve({ left, guessesLeft }, shortlister, banned, effort) {
  const limit = Math.max(0, guessesLeft);
  if (left.length > 2) return yield* escalate(shortlister(), limit, banned, effort);
  const order = banned.has(left[0]) ? left.toReversed() : left;
  return { guess: order[0], total: 2 * left.length - 1, worst: left.length, proven: true, losers: order.slice(limit) };
}

/**
 * Returns the best play whose guess is not hidden, or null where the search does not reach. On the way it yields the
 * best so far, or nothing for a mere pause.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @param {number} effort Scales the nodes that go on improving and proving the first step's strategy.
 * @returns {Generator<Result | undefined, Result | null>}
 */
export function* bestPlay(lexicon, position, effort = 1) {
  const { left, legal, hidden, mode } = position;
  if (mode === "strict" || left.length > lexicon.data.search.mostLiveWords) return null;
  if (!left.every((word) => legal.includes(word))) return null;
  /** @type {Shortlister | undefined} */
  let made;
  const shortlister = () => (made ??= new Shortlister(lexicon, left, legal, mode === "hard"));

  const ofAll = solve(position, shortlister, new Set(), effort);
  let step = ofAll.next();
  for (; !step.done; step = ofAll.next()) yield step.value && hidden.has(step.value.guess) ? undefined : step.value;
  if (!step.value || !hidden.has(step.value.guess)) return step.value;
  const other = yield* solve(position, shortlister, hidden, effort);
  return other && { ...other, proven: false, isSubstitute: true };
}
