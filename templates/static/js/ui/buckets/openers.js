// The bucket chart of several openers, for compare/ and learn/. Its picks are in the address as `bars`.
/** @import { WordSet } from "../../engine/word-set.js" */
import { wordText } from "../links.js";
import { chosen } from "../options.js";
import { change } from "../state.js";
import { BucketChart } from "./chart.js";
import { splitBy } from "./split.js";

export class OpenerBuckets {
  /** @type {number[]} */
  #openers = [];
  /** @type {{guess: number, coloring: string}[]} The latest is last. */
  #picks = [];
  #chart;

  /** @param {"h2" | "h3"} level */
  constructor(level) {
    this.#chart = new BucketChart("buckets", {
      level,
      onPick: ({ guess }, coloring) => {
        const picks = [...this.#picks.filter((pick) => pick.guess !== guess), { guess, coloring }];
        const bars = picks.map((pick) => `${wordText(pick.guess)}.${pick.coloring}`).join();
        change({ bars }, { control: this.box, isDraft: true });
      },
    });
    /** @type {HTMLElement} */
    this.box = this.#chart.box;
  }

  /**
   * @param {{guess: number, color?: string}[]} openers
   * @param {WordSet} set
   * @param {string} [scope]
   */
  show(openers, set, scope) {
    this.#openers = openers.map(({ guess }) => guess);
    const splits = openers.map(({ guess, color }) => splitBy(guess, set, { ...chosen, rows: [] }, { color }));
    this.#chart.show(splits, scope);
  }

  /** @param {string} bars As in the address. */
  pick(bars = "") {
    this.#picks = bars.split(",").flatMap((bar) => {
      const [word, coloring] = bar.split(".");
      return this.#openers.filter((guess) => wordText(guess) === word).map((guess) => ({ guess, coloring }));
    });
    this.#chart.pick(this.#picks);
  }
}
