// Every opener's figures, with their order and ranks.

import { fixed, percent } from "../engine/numerals.js";
import { t } from "../engine/text.js";
import { loadData } from "../site.js";
import { element } from "./dom.js";
import { lexicon, site } from "./this-site.js";

/** @typedef {import("../site.js").Metric} Metric */

const AFTER_EVERY_WINNER = 1000;

/**
 * @param {Metric} metric
 * @param {number | null | undefined} value
 */
export function figureText({ field, digits }, value) {
  if (typeof value !== "number") return "–";
  return field.startsWith("risk") ? percent(value) : fixed(value, digits);
}

export class Rankings {
  /** @type {Map<string, {order: number[], ranks: Uint32Array}>} */
  #sorted = new Map();
  /** @type {Map<string, number[]>} */
  #keys = new Map();
  list = lexicon.list(site.list);
  answers = new Set(this.list.words);

  /** @param {Record<string, (number | null)[]>} columns */
  constructor(columns) {
    this.columns = columns;
    this.metrics = site.metrics.filter(({ field }) => field in columns);
  }

  /**
   * The metric with this field, or the fallback where the build did not compute it.
   * @param {string} field
   */
  metric(field, fallback = "bits") {
    return /** @type {Metric} */ (
      this.metrics.find((metric) => metric.field === field) ?? this.metrics.find((metric) => metric.field === fallback)
    );
  }

  /**
   * How many openers have the figure.
   * @param {string} field
   */
  countWith(field) {
    return this.columns[field]?.filter((value) => value !== null).length ?? 0;
  }

  /**
   * For a mean, whether its strategy can lose, and whether it is proven. With weights, neither is marked.
   * @param {string} field
   * @param {number} guess
   */
  flags(field, guess) {
    const related = (/** @type {string} */ name) =>
      (field.startsWith("mean") && !this.list.weights ? this.columns[field.replace("mean", name)]?.[guess] : 0) ?? 0;
    return { canLose: related("worst") > lexicon.limit, proven: related("proven") === 1 };
  }

  /**
   * The figure as a table shows it.
   * @param {Metric} metric
   * @param {number} guess
   */
  cell(metric, guess) {
    const { canLose, proven } = this.flags(metric.field, guess);
    const flag = canLose ? element("b", { class: "flag" }, "!") : proven && element("span", { class: "flag" }, "✓");
    return [figureText(metric, this.columns[metric.field][guess]), flag];
  }

  /**
   * Null for an opener that lacks the figure.
   * @param {Metric} metric
   * @param {number} guess
   */
  rank(metric, guess) {
    if (this.columns[metric.field][guess] === null) return null;
    const [keys, ranks] = [this.#keysOf(metric), this.#sorted.get(metric.field)?.ranks];
    if (ranks) return ranks[guess];
    // For a few openers, counting is far quicker than sorting.
    let rank = 1;
    for (let other = 0; other < keys.length; other++) if (keys[other] < keys[guess]) rank++;
    return rank;
  }

  /**
   * For each opener, a number that is lower for the better.
   * @param {Metric} metric
   */
  #keysOf({ field, higher_is_better }) {
    const keys =
      this.#keys.get(field) ??
      this.columns[field].map((value, guess) => {
        if (value === null) return Number.MAX_VALUE;
        return higher_is_better ? -value : value + (this.flags(field, guess).canLose ? AFTER_EVERY_WINNER : 0);
      });
    this.#keys.set(field, keys);
    return keys;
  }

  /**
   * The openers that may be shown unasked, best first: all but the avoided, unless there are no others.
   * @param {Metric} metric
   * @param {number} [typed] A word that the visitor has asked for.
   */
  offered(metric, typed) {
    const { order } = this.sorted(metric);
    const offered = order.filter((guess) => guess === typed || !lexicon.avoided.has(guess));
    return offered.length ? offered : order;
  }

  /**
   * The openers best first, and each one's rank. Ties share a rank, and are listed as suggestions are.
   * @param {Metric} metric
   */
  sorted(metric) {
    const known = this.#sorted.get(metric.field);
    if (known) return known;
    const keys = this.#keysOf(metric);
    const [bits, largest] = /** @type {number[][]} */ ([this.columns.bits, this.columns.largest]);
    const canWin = (/** @type {number} */ guess) => this.list.weights?.[guess] ?? Number(this.answers.has(guess));
    const order = [...lexicon.widest.words].sort(
      (a, b) => keys[a] - keys[b] || bits[b] - bits[a] || canWin(b) - canWin(a) || largest[a] - largest[b] || a - b,
    );
    const ranks = new Uint32Array(order.length);
    order.forEach((guess, at) => {
      ranks[guess] = at && keys[guess] === keys[order[at - 1]] ? ranks[order[at - 1]] : at + 1;
    });
    this.#sorted.set(metric.field, { order, ranks });
    return { order, ranks };
  }
}

export const NOT_LOADED = t("The full rankings did not load, and are not stored on this device.");

/** @type {Rankings | undefined} */
let loaded;

export async function loadRankings() {
  const columns = await loadData("rankings");
  loaded ??= new Rankings(columns);
  return loaded;
}
