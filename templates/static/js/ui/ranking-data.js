// Every opener's figures, with their order and ranks.
/** @import { Metric } from "../site.js" */
import { fixed, percent } from "../engine/numerals.js";
import { t } from "../engine/text.js";
import { loadData } from "../site.js";
import { Progress } from "./progress.js";
import { lexicon, site, siteGame } from "./this-site.js";

/** Added to the mean of an opener that can lose, so that it ranks after all that cannot. */
export const AFTER_EVERY_WINNER = 1000;
export const NOT_LOADED = t("The full rankings did not load, and are not stored on this device.");

/** @type {(metric: Metric, value: number | null) => string} */
export function figureText({ field, digits }, value) {
  if (value === null) return "–";
  return field.startsWith("risk") ? percent(value) : fixed(value, digits);
}

export class Rankings {
  /** @type {Record<string, {keys: Float64Array, ascending: Float64Array, order?: number[]}>} By field. */
  #known = {};
  answers = new Set(siteGame.words);

  /** @param {Record<string, (number | null)[]>} columns By field, then opener. Null where it was not computed. */
  constructor(columns) {
    this.columns = columns;
    this.metrics = site.metrics.filter(({ field }) => field in columns);
  }

  /** @type {(field: string, fallback?: string) => Metric} The fallback is for a field that the build lacks. */
  metric(field, fallback = "bits") {
    return this.metrics.find((metric) => metric.field === field) ?? this.metric(fallback);
  }

  /** @param {Metric} metric */
  countWith({ field }) {
    return this.columns[field]?.filter((value) => value !== null).length ?? 0;
  }

  /**
   * For a mean, whether its strategy can lose, and whether it is proven. With weights, neither is marked.
   * @type {(metric: Metric, guess: number) => {canLose: boolean, proven: boolean}}
   */
  flags({ field }, guess) {
    const related = (/** @type {string} */ name) =>
      (field.startsWith("mean") && !siteGame.isWeighted ? this.columns[field.replace("mean", name)]?.[guess] : 0) ?? 0;
    return { canLose: related("worst") > lexicon.limit, proven: related("proven") === 1 };
  }

  /**
   * For each opener, a key that is lower for the better.
   * @param {Metric} metric
   */
  sortKeys(metric) {
    if (this.#known[metric.field]) return this.#known[metric.field];
    const keys = Float64Array.from(this.columns[metric.field], (value, guess) => {
      if (value === null) return Number.MAX_VALUE;
      return metric.higher_is_better ? -value : value + (this.flags(metric, guess).canLose ? AFTER_EVERY_WINNER : 0);
    });
    this.#known[metric.field] = { keys, ascending: keys.toSorted() };
    return this.#known[metric.field];
  }

  /** @type {(metric: Metric, guess: number) => number | null} Ties share a rank. Null without the figure. */
  rank(metric, guess) {
    const { keys, ascending } = this.sortKeys(metric);
    return this.columns[metric.field][guess] === null ? null : ascending.indexOf(keys[guess]) + 1;
  }

  /**
   * The openers that may be shown unasked, best first: all but the avoided, unless there are no others.
   * @param {Metric} metric
   * @param {number} [typed] A word that the visitor has asked for.
   */
  offered(metric, typed) {
    const known = this.sortKeys(metric);
    const [{ keys }, { bits, largest }] = [known, /** @type {Record<string, number[]>} */ (this.columns)];
    const chance = (/** @type {number} */ guess) => (this.answers.has(guess) ? siteGame.weights[guess] : 0);
    // Ties are listed as suggestions are.
    known.order ??= lexicon.widest.words.toSorted(
      (a, b) => keys[a] - keys[b] || bits[b] - bits[a] || chance(b) - chance(a) || largest[a] - largest[b] || a - b,
    );
    const offered = known.order.filter((guess) => guess === typed || !lexicon.avoided.has(guess));
    return offered.length ? offered : known.order;
  }
}

/** @type {Rankings | undefined} */
let loaded;
/** @type {Map<Element, Progress>} By the box that each is in. */
const waiting = new Map();
let bytesLoaded = 0;

function showLoaded(newBytes = 0) {
  bytesLoaded += newBytes;
  for (const progress of waiting.values()) progress.show(bytesLoaded / site.rankingsBytes);
}

/**
 * Null if they did not load.
 * @param {Element} [box] Shows the progress, if there is a wait. The caller fills it afterwards.
 */
export async function loadRankings(box) {
  if (box && !loaded) {
    const progress = waiting.get(box) ?? new Progress(t("Loading the rankings"), "span");
    if (!box.contains(progress.line)) box.replaceChildren(progress.line);
    waiting.set(box, progress);
    showLoaded();
  }
  const columns = await loadData("rankings", ".json", showLoaded).catch(() => null);
  waiting.clear();
  bytesLoaded = 0;
  loaded ??= columns && new Rankings(columns);
  return loaded ?? null;
}
