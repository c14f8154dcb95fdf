// The sheets worked out so far. Each mode and choice of words has its own series.
import { sheets } from "../../../engine/sheet/series.js";
import { JobWorker } from "../../../ui/job-worker.js";
import { lexicon } from "../../../ui/this-site.js";

/**
 * @typedef {import("../../../engine/sheet/series.js").Sheets} Sheets
 * @typedef {import("../../../engine/sheet/series.js").SheetOptions} SheetOptions
 */

const MOST_WAIT_MS = 15_000;
/** @type {Map<string, Sheets | null>} Null where the search does not reach. */
const shelf = new Map();

/** @param {SheetOptions} options */
const keyOf = ({ mode, familiar }) => `${mode} ${familiar}`;

/**
 * The sheets that are ready.
 * @param {SheetOptions} options
 */
export const shelved = (options) => (shelf.has(keyOf(options)) ? (shelf.get(keyOf(options)) ?? null) : {});

/** @type {(options: SheetOptions, found: Sheets | null) => void} */
function shelve(options, found) {
  shelf.set(keyOf(options), found && { ...shelved(options), ...found });
}

/** Works out one series at a time, off the page's thread. */
export class SheetMaker {
  #worker = new JobWorker();
  /** @type {{key: string, finished: Promise<void>} | undefined} */
  #job;

  /**
   * Settles when the whole series is shelved, or never if another is asked for first.
   * @param {SheetOptions} options
   * @param {() => void} [onProgress]
   */
  async make(options, onProgress) {
    const [key, ready] = [keyOf(options), shelved(options)];
    if (key === this.#job?.key) return this.#job.finished;
    this.#worker.stop();
    this.#job = undefined;
    if (!ready || ready.all) return;
    const take = (/** @type {Sheets | null} */ found) => {
      shelve(options, found);
      onProgress?.();
    };
    this.#job = { key, finished: this.#worker.run("sheets", options, take).then(take) };
    return this.#job.finished;
  }
}

/**
 * For a print that has begun, and cannot wait for a worker. It gives up on a list that takes too long.
 * @param {import("../rules.js").Order} order
 */
export function makeAtOnce({ size, options }) {
  const steps = sheets(lexicon, options, (soFar) => shelve(options, soFar));
  const deadline = performance.now() + MOST_WAIT_MS;
  while (shelved(options) && !shelved(options)?.[size] && performance.now() < deadline) {
    const { value } = steps.next();
    if (value !== undefined) shelve(options, value);
  }
}
