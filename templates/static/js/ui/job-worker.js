// Does one job at a time: in a worker, or on the page's own thread for as long as the worker has not loaded.
// A new job ends the one before it, whose promise then never settles.

import { stepsOf } from "../engine/steps.js";
import { t } from "../engine/text.js";
import { reportLoadFailure } from "../site.js";
import { pause } from "./pause.js";
import { lexicon } from "./this-site.js";

/** @typedef {typeof import("../engine/jobs.js") & typeof import("../engine/more-jobs.js")} Jobs */
/**
 * @template Outcome
 * @typedef {Outcome extends Generator<any, infer Last> ? Last : Outcome} Final
 */
/**
 * @template Outcome
 * @typedef {Outcome extends Generator<infer Step> ? NonNullable<Step> : never} Progress
 */

const LONGEST_SLICE = 30;

export class JobWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown> | undefined} Settles when the worker is ready, or has failed to load. */
  #starting;
  #startedAt = 0;
  #isReady = false;
  #isBusy = false;
  #turn = 0;

  /** @param {number} patience The milliseconds that a worker gets to load. */
  constructor(patience = 700) {
    this.patience = patience;
  }

  /** Gets the worker ready before its first job, and settles when it is, or is not worth waiting for. */
  start(patience = this.patience) {
    this.#starting ??= new Promise((resolve) => {
      const worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
      worker.onmessage = () => {
        this.#isReady = true;
        resolve(undefined);
      };
      worker.onerror = () => {
        reportLoadFailure();
        resolve(undefined);
      };
      worker.postMessage({ words: lexicon.data });
      this.#worker = worker;
      this.#startedAt = performance.now();
    });
    return Promise.race([this.#starting, pause(this.#startedAt + patience - performance.now())]);
  }

  stop() {
    this.#turn++;
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    [this.#worker, this.#starting, this.#isReady, this.#isBusy] = [undefined, undefined, false, false];
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>[1]} input
   * @param {(soFar: Progress<ReturnType<Jobs[Job]>>) => void} [onProgress]
   * @returns {Promise<Final<ReturnType<Jobs[Job]>>>}
   */
  run(job, input, onProgress) {
    this.stop();
    const turn = this.#turn;
    const isCurrent = () => turn === this.#turn;
    return new Promise((resolve, reject) => {
      /** @param {Worker} worker */
      const inWorker = (worker) => {
        this.#isBusy = true;
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.onmessage = ({ data }) => {
          if (!isCurrent()) return;
          if (data.soFar) return onProgress?.(data.soFar);
          this.#isBusy = false;
          resolve(data.result);
        };
        worker.postMessage({ job, input });
      };
      const onPage = async () => {
        const steps = await stepsOf(job, lexicon, input);
        for (let resumed = performance.now(); isCurrent(); ) {
          const { done, value } = steps.next();
          if (done) return resolve(value);
          if (value) onProgress?.(value);
          if (performance.now() - resumed < LONGEST_SLICE) continue;
          await pause(0);
          // A worker that was only slow starts over, and leaves the page free.
          if (isCurrent() && this.#worker && this.#isReady) return inWorker(this.#worker);
          resumed = performance.now();
        }
      };
      const begin = () => (isCurrent() && this.#worker && this.#isReady ? inWorker(this.#worker) : onPage());
      this.start().then(begin).catch(reject);
    });
  }
}

export const WORKER_FAILED = t("This could not be worked out. Reload the page to try again.");
