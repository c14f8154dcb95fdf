// Any figure of all openers against any other.
/** @import { Metric } from "../../site.js" */
/** @import { Rankings } from "../../ui/ranking-data.js" */
import { t, tn } from "../../engine/text.js";
import { carried } from "../../ui/carried-links.js";
import { bold, PlotlyChart } from "../../ui/charts/plotly.js";
import { extent } from "../../ui/charts/shapes.js";
import { byId, element, field, fill, sentences } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { figureText, loadRankings, NOT_LOADED } from "../../ui/ranking-data.js";
import { rich } from "../../ui/rich.js";
import { lexicon, site } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";

// SVG is slow with every opener, so the scatter keeps the best one in each cell of a grid this wide.
const CELLS = 110;
const chart = new PlotlyChart(byId("scatter"));

/** @param {Metric} metric */
const axisOf = ({ field, label }) => ({ title: { text: label }, tickformat: field.startsWith("risk") ? "~%" : "" });

/** @type {(order: number[], bits: number[], means: number[]) => boolean} Whether bits mostly fall as the mean rises. */
function mostlyAgree(order, bits, means) {
  const half = order.length >> 1;
  const agreeing = order
    .slice(0, half)
    .filter((a, at) => bits[a] > bits[order[at + half]] && means[a] < means[order[at + half]]);
  const hasException = order.some((a, at) => bits[a] > bits[order[at - 1]] && means[a] > means[order[at - 1]]);
  return agreeing.length > half / 2 && hasException;
}

/**
 * A sentence on the leader by each figure. An avoided word, which is not drawn, may be ahead.
 * @param {Rankings} rankings
 * @param {Metric[]} metrics
 */
function leaderNotes(rankings, metrics) {
  const leaders = metrics.map((metric) => rankings.offered(metric)[0]);
  const words = leaders.map((guess) => element("a", { href: openerLink(guess) }, named(guess)));
  const isFirst = metrics.map((metric, at) => rankings.rank(metric, leaders[at]) === 1);
  if (leaders[0] === leaders[1] && isFirst.every(Boolean)) return [rich("{word} leads by both.", { word: words[0] })];
  return metrics.map(({ label }, at) =>
    isFirst[at]
      ? rich("{word} leads by “{figure}”.", { word: words[at], figure: label })
      : rich("{word} leads those drawn by “{figure}”.", { word: words[at], figure: label }),
  );
}

/** @type {(x: string, y: string) => Promise<void>} Takes the metrics' fields. */
export async function showScatter(x, y) {
  const rankings = await loadRankings(byId("scatter-note"));
  if (!rankings) return fill(byId("scatter-note"), NOT_LOADED);
  const [across, up, form] = [rankings.metric(x), rankings.metric(y, "expected_left"), byId("axes", HTMLFormElement)];
  [field(form, "x").value, field(form, "y").value] = [across.field, up.field];
  const [xs, ys] = /** @type {number[][]} */ ([rankings.columns[across.field], rankings.columns[up.field]]);
  const known = rankings.offered(up).filter((guess) => xs[guess] !== null && ys[guess] !== null);
  const [cellX, cellY] = [xs, ys].map((values) => {
    const [low, high] = extent(known.map((guess) => values[guess]));
    return (/** @type {number} */ guess) => Math.floor(((values[guess] - low) / (high - low || 1)) * CELLS);
  });
  const leaders = new Set(
    [across, up].map((metric) => rankings.offered(metric)[0]).filter((own) => known.includes(own)),
  );
  const taken = new Set();
  const shown = known.filter((own) => leaders.has(own) || taken.size < taken.add(`${cellX(own)} ${cellY(own)}`).size);

  const title =
    across.field === "bits" && up.field === "mean" && mostlyAgree(known, xs, ys)
      ? t("More bits mostly means fewer guesses, but not always")
      : t("“{up}” against “{across}”", { up: up.label, across: across.label });
  const withBoth = Math.min(rankings.countWith(across), rankings.countWith(up));
  const counts = { drawn: shown.length, total: known.length };
  const note = sentences(
    t("Each point is an opener."),
    withBoth < lexicon.count &&
      tn(
        "Both figures were computed for only {count} opener.",
        "Both figures were computed for only {count} openers.",
        withBoth,
      ),
    shown.length < known.length && t("Where points overlap only the best is drawn: {drawn} of {total}.", counts),
  )
    .filter(Boolean)
    .join("");
  const replaced = site.metrics
    .filter((metric) => [x, y].includes(metric.field) && !rankings.metrics.includes(metric))
    .map(({ label }) => t("“{figure}” was not computed, so another figure takes its place.", { figure: label }));
  const leads = leaderNotes(rankings, [...new Set([across, up])]);
  fill(byId("scatter-title"), title);
  fill(byId("scatter-note"), sentences(note, ...leads, t("Choose a point to see its opener."), ...replaced));

  const points = {
    x: shown.map((guess) => xs[guess]),
    y: shown.map((guess) => ys[guess]),
    customdata: shown.map((guess) => {
      const [first, second] = [figureText(across, xs[guess]), figureText(up, ys[guess])];
      return `${bold(lexicon.show(guess))}\n${across.label}: ${first}\n${up.label}: ${second}`;
    }),
  };
  const look = {
    bgcolor: "var(--paper)",
    arrowcolor: "var(--series-2)",
    arrowwidth: 1.5,
    font: { color: "var(--ink)" },
  };
  const annotations = [...leaders].map((guess, at) => {
    const arrow = { ax: cellX(guess) > CELLS / 2 ? -16 : 16, ay: at ? 40 : -56 };
    return { x: xs[guess], y: ys[guess], text: lexicon.show(guess), ...arrow, ...look };
  });
  chart.draw({
    note,
    label: t("Scatter chart: {title}", { title }),
    traces: [{ ...points, mode: "markers", marker: { size: 6, opacity: 0.65 } }],
    layout: { xaxis: { ...axisOf(across), showgrid: true }, yaxis: axisOf(up), annotations },
    onPick: (point) => location.assign(carried(openerLink(shown[point]))),
  });
}
