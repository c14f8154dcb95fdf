// The guess that wins soonest, found as generator/analysis/play.py finds it but with fewer nodes to spend.
import { IMPOSSIBLE, OutOfNodes, Search } from "./search.js";
import { Shortlister } from "./shortlist.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {object} Result Counted from its guess on.
 * @property {number} guess
 * @property {number} total
 * @property {number} worst
 * @property {boolean} proven
 * @property {number[]} losers Words that it does not reach within the limit.
 */

/**
 * Null where the position is too big to search.
 * @param {Lexicon} lexicon
 * @param {{left: number[], legal: number[], hard: boolean, guessesLeft: number}} position `legal` must hold `left`.
 * @param {number} effort Scales the nodes that go on improving and proving the first strategy found.
 * @returns {Result | null}
 */
export function bestPlay(lexicon, { left, legal, hard, guessesLeft }, effort = 1) {
  const limit = Math.max(0, guessesLeft);
  if (left.length <= 2) {
    return { guess: left[0], total: 2 * left.length - 1, worst: left.length, proven: true, losers: left.slice(limit) };
  }
  if (left.length > lexicon.data.search.mostLiveWords) return null;
  const { escalation, longestGame } = lexicon.data.search;
  const shortlister = new Shortlister(lexicon, left, legal, hard);
  const root = { members: left.map((_, at) => at), legal: () => legal, clues: "" };
  /** @type {Result} */
  let play = { guess: -1, total: IMPOSSIBLE, worst: longestGame + 1, proven: false, losers: [] };
  const canLose = () => play.worst > limit;

  /**
   * Improves `play` if it can, and says whether it finished.
   * @param {import("./lexicon.js").Step} step
   * @param {boolean} isLimited
   */
  function attempt(step, isLimited) {
    const turns = step[hard ? "hard" : "normal"];
    const nodes = step.nodes * (step === escalation[0] ? 1 : effort);
    const search = new Search(shortlister, hard, turns, isLimited ? limit : longestGame, nodes);
    // Any strategy within the limit beats one that can lose.
    const budget = isLimited && canLose() ? IMPOSSIBLE : play.total;
    try {
      const { total, guess } = search.lowestTotal(root, 0, budget);
      if (guess < 0 || total >= budget) return true;
      const lengths = search.playOut(root);
      const losers = left.filter((_, at) => Number(lengths.get(at)) > limit);
      play = {
        guess,
        total,
        worst: Math.max(...lengths.values()),
        proven: total <= 2 * left.length && !losers.length,
        losers,
      };
      return true;
    } catch (error) {
      if (error instanceof OutOfNodes) return false;
      throw error;
    }
  }

  for (const step of escalation) {
    if (step.onlyIfLosing && !canLose()) continue;
    let finished = attempt(step, true);
    if (!finished && play.guess < 0) return null;
    if (canLose() && play.worst <= limit + step.mostOverrun) finished = attempt(step, false) && finished;
    if (play.guess < 0) return null;
    if (play.proven || (finished && step.isExhaustive)) return { ...play, proven: true };
  }
  return play;
}
