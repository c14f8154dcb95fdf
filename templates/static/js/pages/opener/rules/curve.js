// Mean guesses against rules learned.
import { fixed } from "../../../engine/numerals.js";
import { t, tn } from "../../../engine/text.js";
import { bold, PlotlyChart } from "../../../ui/charts/plotly.js";
import { element, fill } from "../../../ui/dom.js";
import { change } from "../../../ui/state.js";
import { scope } from "./view.js";

const [title, note] = [element("h3"), element("p")];
const chart = new PlotlyChart(element("div", { class: "chart short" }));
export const figure = element("figure", { id: "rules-chart" }, element("figcaption", {}, title, note), chart.box);

/**
 * @param {import("../rules.js").Order} order
 * @param {import("../../../engine/sheet/series.js").Sheets} sheets All of them.
 */
export function showCurve({ size, options }, sheets) {
  const sizes = Object.keys(sheets);
  const means = sizes.map((own) => sheets[own].mean);
  const counts = sizes.map((own) => sheets[own].rules.length);
  const savings = { few: fixed(sheets[1].mean - sheets[10].mean, 2), all: fixed(sheets[10].mean - sheets.all.mean, 2) };
  fill(title, t("From one rule to ten saves {few} guesses a game, and the whole table {all} more", savings));
  fill(note, scope(options));
  const told = counts.map((count, at) =>
    tn("{count} rule: {mean} guesses", "{count} rules: {mean} guesses", count, { mean: fixed(means[at], 2) }),
  );
  const [low, high] = [Math.min(...means), Math.max(...means)];
  figure.hidden = low === high;
  const room = Math.max(high - low, 0.05);
  const x = [...sizes.keys()];
  /** @type {(from: number, to: number, dash: string) => object} */
  const line = (from, to, dash) => ({
    mode: "lines",
    x: x.slice(from, to),
    y: means.slice(from, to),
    line: { color: "var(--series-1)", dash },
  });
  const points = {
    mode: "markers+text",
    x,
    y: means,
    text: means.map((mean, at) => (sizes[at] === size ? bold(fixed(mean, 2)) : fixed(mean, 2))),
    textposition: sizes.map((own) => (own === "all" ? "bottom center" : "top center")),
    textfont: { color: "var(--ink)" },
    marker: {
      size: sizes.map((own) => (own === size ? 14 : 8)),
      color: sizes.map((own) => (own === size ? "var(--ink)" : "var(--series-1)")),
      opacity: 1,
    },
    customdata: told,
  };
  chart.draw({
    label: [t("Mean guesses by rules learned"), ...told].join(". "),
    // The last stretch is far longer than it is drawn.
    traces: [line(0, -1, "solid"), line(-2, x.length, "dot"), points],
    layout: {
      showlegend: false,
      hovermode: "x",
      xaxis: {
        title: { text: t("Rules to learn") },
        tickvals: x,
        ticktext: sizes.map((own) => (own === "all" ? t("Whole table") : own).replace(" ", "\n")),
        tickangle: 0,
        range: [-0.4, x.length - 0.4],
      },
      yaxis: { title: { text: t("Mean guesses") }, range: [low - 0.45 * room, high + 0.3 * room], nticks: 4 },
    },
    onPick: (at) => sizes[at] && change({ rules: sizes[at] }, { control: figure }),
  });
}
