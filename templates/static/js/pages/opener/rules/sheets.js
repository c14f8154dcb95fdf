// Works out the sheets, and keeps them. Each mode and choice of words has its own series.
import { sheets } from "../../../engine/sheet/series.js";
import { JobWorker } from "../../../ui/job-worker.js";
import { lexicon } from "../../../ui/this-site.js";

/** @import { SheetOptions, Sheets } from "../../../engine/sheet/series.js" */

const MOST_WAIT_MS = 15_000;
/** @type {Map<string, Sheets | null>} Null where the search does not reach. */
const cache = new Map();

/** @param {SheetOptions} options */
export const keyOf = ({ mode, familiar }) => `${mode} ${familiar}`;

/** @param {SheetOptions} options */
export const readySheets = (options) => (cache.has(keyOf(options)) ? (cache.get(keyOf(options)) ?? null) : {});

/** @type {(options: SheetOptions, found: Sheets | null) => unknown} */
const keep = (options, found) => cache.set(keyOf(options), found && { ...readySheets(options), ...found });

/** Works out one series at a time, off the page's thread. */
export class SheetMaker {
  #worker = new JobWorker();
  /** @type {{key: string, finished: Promise<void>} | undefined} */
  #job;

  stop() {
    this.#worker.stop();
    this.#job = undefined;
  }

  /**
   * Settles when the whole series is ready, or never if another is asked for first.
   * @param {SheetOptions} options
   * @param {import("../../../ui/progress.js").OnShare} onShare
   * @param {() => void} [onSheet] Called as each sheet is ready.
   */
  async make(options, onShare, onSheet) {
    const [key, ready] = [keyOf(options), readySheets(options)];
    if (key === this.#job?.key) return this.#job.finished;
    this.stop();
    if (!ready || ready.all) return;
    const take = (/** @type {Sheets | null} */ found) => {
      keep(options, found);
      onSheet?.();
    };
    this.#job = { key, finished: this.#worker.run("sheets", options, onShare, take).then(take) };
    return this.#job.finished;
  }
}

/**
 * For a print that has begun, and cannot wait for a worker. It gives up on a list that takes too long.
 * @param {import("./section.js").WantedSheet} wanted
 */
export function makeAtOnce({ size, options }) {
  const steps = sheets(lexicon, options, (soFar) => keep(options, soFar));
  const deadline = performance.now() + MOST_WAIT_MS;
  while (readySheets(options) && !readySheets(options)?.[size] && performance.now() < deadline) {
    const step = steps.next();
    if (step.done) keep(options, step.value);
  }
}
