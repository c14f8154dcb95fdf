// What to play after a bucket's coloring. It is the word that the advice would give there.
/** @import { GameState } from "../../engine/game.js" */
import { findPlay } from "../adviser.js";
import { JobWorker } from "../job-worker.js";
import { precomputed } from "../precomputed.js";

/** Not the advice's, whose own search must go on. */
const worker = new JobWorker();
/** @type {(() => void) | undefined} Ends the search that is under way. */
let endSearch;

/** @type {(state: GameState) => Promise<number | undefined>} Undefined where it takes a search. */
export const builtFollowUp = async (state) => (await precomputed(state)).play?.guess;

/**
 * Undefined if the signal or a newer search has ended it.
 * @type {(state: GameState, signal: AbortSignal, onShare: import("../progress.js").OnShare) => Promise<number | undefined>}
 */
export function searchedFollowUp(state, signal, onShare) {
  endSearch?.();
  return new Promise((resolve, reject) => {
    const own = new AbortController();
    signal.addEventListener("abort", () => own.abort());
    own.signal.addEventListener("abort", () => {
      worker.stop();
      resolve(undefined);
    });
    endSearch = () => own.abort();
    findPlay(state, precomputed(state), own.signal, onShare, undefined, worker)
      .then(async (play) => play ?? (own.signal.aborted ? undefined : (await worker.run("suggest", state)).top[0]))
      .then((found) => resolve(found?.guess), reject);
  });
}
