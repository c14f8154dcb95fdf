// A worker that does one job at a time. A new job ends the one before it, whose promise then never settles.
import { reportLoadFailure } from "../site.js";

/** @typedef {typeof import("../engine/jobs.js")} Jobs */

export class JobWorker {
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;

  /** Gets the worker ready before its first job. */
  start() {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
    // One that failed before its first job would never answer it.
    this.#worker.onerror = () => {
      this.#worker = undefined;
    };
    return this.#worker;
  }

  stop() {
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    [this.#worker, this.#isBusy] = [undefined, false];
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>[1]} input
   * @returns {Promise<ReturnType<Jobs[Job]>>}
   */
  run(job, input) {
    this.stop();
    const worker = this.start();
    this.#isBusy = true;
    return new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ reason) => {
        this.stop();
        reportLoadFailure();
        reject(new Error(reason));
      };
      worker.onerror = () => fail("The worker did not load");
      worker.onmessage = ({ data }) => {
        if (data.error) return fail(data.error);
        this.#isBusy = false;
        resolve(data.result);
      };
      worker.postMessage({ job, input });
    });
  }
}

export const WORKER_FAILED = "This could not be worked out. Reload the page to try again.";
