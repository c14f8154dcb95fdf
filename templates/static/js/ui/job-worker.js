// Does one of engine/jobs.js's jobs at a time, in a worker. If the worker is slow to load, the page does the job itself.
// A new job ends the one before it, whose promise then never settles.
/** @import { Jobs } from "../engine/jobs.js" */
import { startJob } from "../engine/jobs.js";
import { t } from "../engine/text.js";
import { reportLoadFailure } from "../site.js";
import { giveWay } from "./pause.js";
import { lexicon } from "./this-site.js";

/**
 * @template Outcome
 * @typedef {Outcome extends Generator<any, infer Last> ? Last : Outcome} Final
 */

export const WORKER_FAILED = t("This could not be worked out. Reload the page to try again.");
const MOST_LOADING_MS = 700;
const SLICE_MS = 30;

export class JobWorker {
  /** @type {Promise<unknown> | undefined} */
  #loading;
  /** @type {Worker | undefined} Once it has loaded. */
  #worker;
  #isBusy = false;
  #jobNumber = 0;

  /** Loads the worker ahead of its first job. It settles when the worker is ready, or no longer worth waiting for. */
  start() {
    this.#loading ??= new Promise((resolve) => {
      const worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
      worker.onmessage = () => {
        this.#worker = worker;
        resolve(undefined);
      };
      worker.onerror = () => resolve(reportLoadFailure());
      worker.postMessage({ words: lexicon.data });
      setTimeout(resolve, MOST_LOADING_MS);
    });
    return this.#loading;
  }

  stop() {
    this.#jobNumber++;
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    [this.#worker, this.#loading, this.#isBusy] = [undefined, undefined, false];
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>[1]} input
   * @param {import("./progress.js").OnShare} [onShare]
   * @param {Parameters<Jobs[Job]>[2]} [onSoFar] For the jobs that have early results.
   * @returns {Promise<Final<ReturnType<Jobs[Job]>>>}
   */
  async run(job, input, onShare, onSoFar) {
    this.stop();
    const jobNumber = this.#jobNumber;
    const isCurrent = () => jobNumber === this.#jobNumber;
    onShare?.(0);
    await this.start();
    const steps = this.#worker ? undefined : await startJob(job, lexicon, input, onSoFar);
    // A worker that was only slow takes over from the start, and leaves the page free.
    for (let reported = performance.now(); steps && isCurrent() && !this.#worker; ) {
      const { done, value } = steps.next();
      if (done) return value;
      if (performance.now() - reported > SLICE_MS) {
        onShare?.(value);
        await giveWay(0);
        reported = performance.now();
      }
    }
    return new Promise((resolve, reject) => {
      if (!isCurrent() || !this.#worker) return;
      this.#isBusy = true;
      this.#worker.onerror = ({ message }) => reject(new Error(message));
      this.#worker.onmessage = ({ data }) => {
        if (!isCurrent()) return;
        if ("share" in data) return onShare?.(data.share);
        if ("soFar" in data) return /** @type {Function | undefined} */ (onSoFar)?.(data.soFar);
        this.#isBusy = false;
        resolve(data.result);
      };
      this.#worker.postMessage({ job, input });
    });
  }
}
