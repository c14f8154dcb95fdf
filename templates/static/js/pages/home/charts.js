// The two charts of all openers.

import { counted, fixed } from "../../engine/numerals.js";
import { carried } from "../../ui/carried-links.js";
import { Chart, chartText, countAxis } from "../../ui/charts.js";
import { lexicon, site } from "../../ui/current.js";
import { byId, element, field, fill } from "../../ui/dom.js";
import { figureText } from "../../ui/ranking-data.js";
import { named } from "../../ui/words.js";
import { rankedLink } from "./ranking-state.js";

/** @typedef {import("../../ui/ranking-data.js").Rankings} Rankings */

const BINS = 40;
// SVG is slow with every opener, so the scatter keeps one in each cell of this grid.
const CELLS = 110;
const scatter = new Chart(byId("scatter"));
const spread = new Chart(byId("spread"));

/** @param {number[]} values */
const extent = (values) =>
  values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [Infinity, -Infinity]);

/** @param {import("../../site.js").Metric} metric */
const axisOf = ({ field, label }) => ({ title: { text: label }, tickformat: field.startsWith("risk") ? "~%" : "" });

/** @param {Rankings} rankings */
function showSpread(rankings) {
  const bits = /** @type {number[]} */ (rankings.columns.bits);
  const { order } = rankings.sorted(rankings.metric("bits"));
  const [best, middle, worst] = [order[0], order[order.length >> 1], order[order.length - 1]];
  const width = [0.01, 0.02, 0.05, 0.1, 0.2].find((step) => step * BINS * 1.3 >= bits[best] - bits[worst]) ?? 0.5;
  const bin = (/** @type {number} */ value) => Math.floor(value / width + 1e-9);
  const first = bin(bits[worst]);
  const counts = new Array(bin(bits[best]) - first + 1).fill(0);
  for (const value of bits) counts[bin(value) - first]++;

  const title = `The middle opener gives ${fixed(bits[middle], 2)} bits`;
  fill(byId("spread-title"), title);
  const end = (/** @type {number} */ guess) =>
    lexicon.avoided.has(guess) ? fixed(bits[guess], 2) : [named(guess), ` with ${fixed(bits[guess], 2)}`];
  fill(byId("spread-note"), `Over ${rankings.list.described}, they run from `, end(worst), " to ", end(best), ".");
  const customdata = counts.map(
    (count, at) =>
      `${counted(count, "opener")}<br>${fixed((first + at) * width, 2)} to ${fixed((first + at + 1) * width, 2)} bits`,
  );
  const x = counts.map((_, at) => (first + at + 0.5) * width);
  spread.draw({
    kind: "histogram",
    title,
    label: `Histogram. ${title}.`,
    traces: [{ x, y: counts, customdata }],
    layout: { xaxis: { title: { text: "Bits" } }, yaxis: countAxis(Math.max(...counts)) },
  });
}

/**
 * Whether, among openers in order of their mean, bits fall on the whole but somewhere rise.
 * @param {number[]} bits
 * @param {number[]} means
 */
function mostlyAgree(bits, means) {
  const half = bits.length >> 1;
  const agreeing = bits.slice(0, half).filter((own, at) => own > bits[at + half] && means[at] < means[at + half]);
  return agreeing.length > half / 2 && bits.some((own, at) => own > bits[at - 1] && means[at] > means[at - 1]);
}

/**
 * @param {Rankings} rankings
 * @param {Record<string, string>} axes The metrics' fields, as x and y.
 */
function showScatter(rankings, axes) {
  const [across, up] = [
    ["x", "bits"],
    ["y", "expected_left"],
  ].map(([name, fallback]) => {
    const select = field(byId("axes", HTMLFormElement), name);
    const metric = rankings.metric(axes[name], fallback);
    fill(
      select,
      rankings.metrics.map(({ field: value, label }) => element("option", { value }, label)),
    );
    select.value = metric.field;
    return metric;
  });
  const [xs, ys] = /** @type {number[][]} */ ([rankings.columns[across.field], rankings.columns[up.field]]);
  const known = rankings.offered(up).filter((guess) => xs[guess] !== null && ys[guess] !== null);
  const [cellX, cellY] = [xs, ys].map((values) => {
    const [low, high] = extent(known.map((guess) => values[guess]));
    return (/** @type {number} */ guess) => Math.floor(((values[guess] - low) / (high - low || 1)) * CELLS);
  });
  const taken = new Set();
  const leaders = [...new Set([across, up].map((metric) => rankings.offered(metric)[0]))];
  const shown = known.filter(
    (guess) => leaders.includes(guess) || taken.size < taken.add(`${cellX(guess)} ${cellY(guess)}`).size,
  );

  const title =
    across.field === "bits" &&
    up.field === "mean" &&
    mostlyAgree(
      known.map((guess) => xs[guess]),
      known.map((guess) => ys[guess]),
    )
      ? "More bits mostly means fewer guesses, but not always"
      : `${up.label} against ${across.label.toLowerCase()}`;
  const [first, second] = leaders.map((guess) => element("a", { href: rankedLink(guess) }, named(guess)));
  // An avoided word, which is not drawn, may be ahead of them.
  const [byAcross, byUp] = [across, up].map((metric) => {
    const isFirst = rankings.rank(metric, rankings.offered(metric)[0]) === 1;
    return `${isFirst ? "" : " those drawn"} by ${metric.label.toLowerCase()}`;
  });
  const thinned =
    shown.length < known.length
      ? ` Where points overlap only the best is drawn: ${fixed(shown.length)} of ${fixed(known.length)}.`
      : "";
  const withBoth = Math.min(...[across, up].map((metric) => rankings.countWith(metric.field)));
  const missing =
    withBoth < lexicon.count ? ` Both figures were computed for only ${counted(withBoth, "opener")}.` : "";
  const replaced = site.metrics
    .filter((metric) => Object.values(axes).includes(metric.field) && !rankings.metrics.includes(metric))
    .map(({ label }) => ` “${label}” was not computed for this list, so another figure takes its place.`);
  fill(byId("scatter-title"), title);
  fill(
    byId("scatter-note"),
    `Over ${rankings.list.described}, `,
    [first, " leads", byAcross],
    across !== up && [" and", second && " ", second, byUp],
    `. Each point opens its opener.${missing}${thinned}`,
    replaced,
  );
  const hover = (/** @type {number} */ guess) =>
    `<b>${chartText(lexicon.show(guess))}</b><br>${across.label}: ${chartText(figureText(across, xs[guess]))}<br>${up.label}: ${chartText(figureText(up, ys[guess]))}`;
  const annotations = leaders
    .filter((guess) => shown.includes(guess))
    .map((guess, at) => ({
      x: xs[guess],
      y: ys[guess],
      text: chartText(lexicon.show(guess)),
      ax: cellX(guess) > CELLS / 2 ? -16 : 16,
      ay: at ? 40 : -56,
      bgcolor: "var(--paper)",
      arrowcolor: "var(--series-2)",
      arrowwidth: 1.5,
      font: { color: "var(--ink)" },
    }));
  scatter.draw({
    kind: "scatter",
    title,
    note: `Each point is an opener, over ${rankings.list.described}.${missing}${thinned}`,
    label: `Scatter chart. ${title}.`,
    traces: [{ x: shown.map((guess) => xs[guess]), y: shown.map((guess) => ys[guess]), customdata: shown.map(hover) }],
    layout: { xaxis: axisOf(across), yaxis: axisOf(up), annotations },
    onPick: (point) => location.assign(carried(rankedLink(shown[point]))),
  });
}

/**
 * @param {Rankings} rankings
 * @param {Record<string, string>} axes
 */
export function showCharts(rankings, axes) {
  showSpread(rankings);
  showScatter(rankings, axes);
}
