// The hardest answers, as dots beside the average answer's line.
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { bold, PlotlyChart } from "../../ui/charts/plotly.js";
import { lexicon } from "../../ui/this-site.js";
import { modes, scope } from "./data.js";

/** @type {(box: HTMLElement, pick: (word: number) => void) => void} */
export function drawHardest(box, pick) {
  const words = String(box.dataset.answers).split(" ").map(Number);
  const [{ usual }, y, names] = [modes[0], [...words.keys()], words.map((word) => lexicon.show(word))];
  const traces = modes.map(({ name, meanOf }, mode) => ({
    name,
    x: words.map(meanOf),
    y,
    customdata: words.map((word, at) => `${bold(names[at])} ${fixed(meanOf(word), 2)}`),
    mode: "markers",
    marker: { size: 10, symbol: mode ? "diamond-open" : "circle" },
  }));
  const means = traces.flatMap(({ x }) => x);
  const line = { color: "var(--muted)", width: 1, dash: "dot" };
  new PlotlyChart(box).draw({
    label: t("Dot plot of the hardest answers. The table below has the figures."),
    scope,
    traces,
    layout: {
      xaxis: {
        range: [Math.min(usual, ...means) - 0.15, Math.max(...means) + 0.15],
        tickformat: ".1f",
        title: { text: t("Mean guesses") },
      },
      yaxis: { range: [words.length - 0.5, -1.4], tickvals: y, ticktext: names, ticklabelstandoff: 4 },
      shapes: [{ type: "line", x0: usual, x1: usual, yref: "paper", y0: 0, y1: 1, line }],
      annotations: [{ x: usual, y: -0.9, xanchor: "left", text: t("Average answer"), showarrow: false }],
    },
    onPick: (at) => pick(words[at]),
  });
}
