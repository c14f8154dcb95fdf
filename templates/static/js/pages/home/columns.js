// The ranking's few columns. generator/site/home/ranking.py has the same rules, for the rows that the page holds.
import { element } from "../../ui/dom.js";

/**
 * @typedef {import("../../site.js").Metric} Metric
 * @typedef {import("../../ui/ranking-data.js").Rankings} Rankings
 */

const USUAL = ["mean", "bits", "mean_hard", "expected_left", "two_step_bits", "largest"];
const MOST_COLUMNS = 4;
const TOLD_APART = 0.75;
const SHORTEST_BAR = 8;
const FEWEST_ON_THE_SCALE = 100;

/** @param {number[]} values */
export const extent = (values) =>
  values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [Infinity, -Infinity]);

/**
 * The metric, with the fewest decimals that tell most neighbors apart.
 * @param {Rankings} rankings
 * @param {Metric} metric
 * @param {number[]} shown
 */
export function rounded(rankings, metric, shown) {
  const values = shown.flatMap((guess) => rankings.columns[metric.field][guess] ?? []);
  const unequal = values.slice(1).flatMap((value, at) => (value === values[at] ? [] : [[value, values[at]]]));
  const tells = (/** @type {number} */ digits) =>
    unequal.filter(([a, b]) => a.toFixed(digits) !== b.toFixed(digits)).length >= TOLD_APART * unequal.length;
  let digits = Math.max(0, metric.digits - 2);
  while (digits < metric.digits && !tells(digits)) digits++;
  return { ...metric, digits };
}

/**
 * @param {Rankings} rankings
 * @param {Metric} sorted
 * @param {number[]} matching In the table's order.
 * @param {number} rowCount
 */
export function columnsOf(rankings, sorted, matching, rowCount) {
  const usual = USUAL.flatMap((field) => rankings.metrics.filter((metric) => metric.field === field));
  const metrics = usual.slice(0, MOST_COLUMNS);
  if (!metrics.includes(sorted)) metrics[metrics.length - 1] = sorted;
  // A phone has room for two, or beside long words for one.
  const second = sorted.field === "bits" ? metrics.find((other) => other !== sorted) : rankings.metric("bits");

  return metrics.map((metric) => {
    const values = rankings.columns[metric.field];
    const onTheScale = matching.slice(0, Math.max(rowCount, FEWEST_ON_THE_SCALE));
    const [low, high] = extent(onTheScale.flatMap((guess) => values[guess] ?? []));
    const asShown = rounded(rankings, metric, matching.slice(0, rowCount));
    const className = metric !== sorted && (metric === second ? "second" : "spare");
    const cell = (/** @type {number} */ guess) => {
      const value = values[guess];
      const share = value !== null && high > low ? (value - low) / (high - low) : 1;
      const bar = value === null ? 0 : Math.round(SHORTEST_BAR + (100 - SHORTEST_BAR) * share);
      return element("td", { class: className, style: `--bar:${bar}` }, rankings.cell(asShown, guess));
    };
    return { metric, className, cell };
  });
}
