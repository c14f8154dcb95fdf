// Runs any job a step at a time, in the worker or on the page.
import { atRisk, cost, play, review, split, suggest } from "./jobs.js";

/** @typedef {(lexicon: import("./lexicon.js").Lexicon, input: any) => any} Job */

/** @type {Record<string, Job>} */
const jobs = { atRisk, cost, play, review, split, suggest };

/**
 * @param {() => any} work
 * @returns {Generator<any, any>}
 */
function* stepped(work) {
  const outcome = work();
  return outcome && "next" in outcome ? yield* outcome : outcome;
}

/**
 * The steps yield what a long job yields, and return the job's result.
 * @param {string} name
 * @param {import("./lexicon.js").Lexicon} lexicon
 * @param {any} input
 */
export async function stepsOf(name, lexicon, input) {
  const job = jobs[name] ?? /** @type {Record<string, Job>} */ (await import("./more-jobs.js"))[name];
  return stepped(() => job(lexicon, input));
}
