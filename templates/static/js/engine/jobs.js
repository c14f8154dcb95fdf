// The heavy work that pages hand to a worker.
//
// A job is a function of the lexicon, plain data and a listener for early results, and it returns plain data. A long job
// is a generator, as progress.js describes. At each yield it can be stopped, or give way to the page.
import * as advice from "./advice.js";
import * as review from "./review.js";

/** The module that exports each job. Those that playing and reviewing need are loaded at once, to be stored offline. */
const MODULES = {
  suggest: () => advice,
  play: () => advice,
  atRisk: () => advice,
  review: () => review,
  cost: () => review,
  boardsGuess: () => import("./boards-advice.js"),
  boardsCost: () => import("./boards-advice.js"),
  wholeStrategy: () => import("./strategy.js"),
  sheets: () => import("./sheet/series.js"),
  openingFigures: () => import("./opening.js"),
  openingGames: () => import("./opening.js"),
  openingStanding: () => import("./opening.js"),
  bestPartners: () => import("./partners.js"),
  partnerRank: () => import("./partners.js"),
};

/**
 * @typedef {{[Name in keyof typeof MODULES]: Awaited<ReturnType<(typeof MODULES)[Name]>>}} Modules
 * @typedef {{[Name in keyof Modules]: Modules[Name] extends Record<Name, infer Job> ? Job : never}} Jobs
 */

/**
 * Any job as a generator, which ends with the job's result.
 * @type {(name: keyof Jobs, ...jobArguments: unknown[]) => Promise<Iterator<number, any>>}
 */
export async function startJob(name, ...jobArguments) {
  const job = /** @type {any} */ (await MODULES[name]())[name];
  return (function* () {
    const outcome = job(...jobArguments);
    return outcome?.next ? yield* outcome : outcome;
  })();
}
