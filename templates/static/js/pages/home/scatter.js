// Any figure of all openers against any other.

import { t, tn } from "../../engine/text.js";
import { carried } from "../../ui/carried-links.js";
import { bold, PlotlyChart } from "../../ui/charts/plotly.js";
import { extent } from "../../ui/charts/shapes.js";
import { byId, element, field, fill, sentences } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { figureText, loadRankings } from "../../ui/ranking-data.js";
import { rich } from "../../ui/rich.js";
import { lexicon, site } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";

/** @typedef {import("../../ui/ranking-data.js").Rankings} Rankings */

// SVG is slow with every opener, so the scatter keeps one in each cell of this grid.
const CELLS = 110;
const scatter = new PlotlyChart(byId("scatter"));
let turn = 0;

/** @param {import("../../site.js").Metric} metric */
const axisOf = ({ field, label }) => ({ title: { text: label }, tickformat: field.startsWith("risk") ? "~%" : "" });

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
function draw(rankings, axes) {
  const [across, up] = [
    ["x", "bits"],
    ["y", "expected_left"],
  ].map(([name, fallback]) => {
    const metric = rankings.metric(axes[name], fallback);
    field(byId("axes", HTMLFormElement), name).value = metric.field;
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
      ? t("More bits mostly means fewer guesses, but not always")
      : t("“{up}” against “{across}”", { up: up.label, across: across.label });
  const linked = (/** @type {number} */ guess) => element("a", { href: openerLink(guess) }, named(guess));
  // An avoided word, which is not drawn, may be ahead.
  const isFirst = (/** @type {typeof up} */ metric) => rankings.rank(metric, rankings.offered(metric)[0]) === 1;
  const lead = (/** @type {typeof up} */ metric) => {
    const places = { word: linked(rankings.offered(metric)[0]), figure: metric.label };
    return isFirst(metric)
      ? rich("{word} leads by “{figure}”.", places)
      : rich("{word} leads those drawn by “{figure}”.", places);
  };
  const leads =
    across !== up && leaders.length === 1 && isFirst(across) && isFirst(up)
      ? [rich("{word} leads by both.", { word: linked(leaders[0]) })]
      : [...new Set([across, up])].map(lead);
  const withBoth = Math.min(...[across, up].map((metric) => rankings.countWith(metric.field)));
  const note = sentences(
    t("Each point is an opener."),
    withBoth < lexicon.count &&
      tn(
        "Both figures were computed for only {count} opener.",
        "Both figures were computed for only {count} openers.",
        withBoth,
      ),
    shown.length < known.length &&
      t("Where points overlap only the best is drawn: {drawn} of {total}.", {
        drawn: shown.length,
        total: known.length,
      }),
  )
    .filter(Boolean)
    .join("");
  const replaced = site.metrics
    .filter((metric) => Object.values(axes).includes(metric.field) && !rankings.metrics.includes(metric))
    .map(({ label }) => t("“{figure}” was not computed, so another figure takes its place.", { figure: label }));
  fill(byId("scatter-title"), title);
  fill(byId("scatter-note"), sentences(note, ...leads, t("Choose a point to see its opener."), ...replaced));
  const hover = (/** @type {number} */ guess) =>
    [
      bold(lexicon.show(guess)),
      ...[across, up].map((metric) => `${metric.label}: ${figureText(metric, rankings.columns[metric.field][guess])}`),
    ].join("\n");
  const annotations = leaders
    .filter((guess) => shown.includes(guess))
    .map((guess, at) => ({
      x: xs[guess],
      y: ys[guess],
      text: lexicon.show(guess),
      ax: cellX(guess) > CELLS / 2 ? -16 : 16,
      ay: at ? 40 : -56,
      bgcolor: "var(--paper)",
      arrowcolor: "var(--series-2)",
      arrowwidth: 1.5,
      font: { color: "var(--ink)" },
    }));
  scatter.draw({
    title,
    note,
    label: t("Scatter chart: {title}", { title }),
    traces: [
      {
        mode: "markers",
        marker: { size: 6, opacity: 0.65 },
        x: shown.map((guess) => xs[guess]),
        y: shown.map((guess) => ys[guess]),
        customdata: shown.map(hover),
      },
    ],
    layout: { xaxis: { ...axisOf(across), showgrid: true }, yaxis: axisOf(up), annotations },
    onPick: (point) => location.assign(carried(openerLink(shown[point]))),
  });
}

/** @param {Record<string, string>} axes */
export async function showScatter(axes) {
  const own = ++turn;
  const rankings = await loadRankings();
  if (own === turn) draw(rankings, axes);
}
