// Runs any job a step at a time, in the worker or on the page.
import { atRisk, cost, openerTable, play, review, split, suggest } from "./jobs.js";

const jobs = { atRisk, cost, openerTable, play, review, split, suggest };

/**
 * Yields what a long job yields, and returns the job's result.
 * @param {keyof typeof jobs} job
 * @param {import("./lexicon.js").Lexicon} lexicon
 * @param {any} input
 * @returns {Generator<any, any>}
 */
export function* stepsOf(job, lexicon, input) {
  const outcome = jobs[job](lexicon, input);
  return "next" in outcome ? yield* outcome : outcome;
}
