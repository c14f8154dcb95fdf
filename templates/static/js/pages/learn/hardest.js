// The hardest answers, as dots beside the average answer's line.
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { bold, PlotlyChart } from "../../ui/charts/plotly.js";
import { lexicon } from "../../ui/this-site.js";

/** @param {HTMLElement} box */
function drawDots(box) {
  /** @type {[word: string, mean: number, meanHard: number][]} */
  const answers = JSON.parse(box.dataset.answers ?? "[]");
  const usual = Number(box.dataset.usual);
  const names = answers.map(([word]) => lexicon.show(lexicon.words.indexOf(word)));
  const y = answers.map((_, at) => at);
  /** @type {(name: string, x: number[], symbol: string) => Record<string, any>} */
  const dots = (name, x, symbol) => ({
    name: name,
    x,
    y,
    mode: "markers",
    marker: { size: 10, symbol },
    customdata: x.map((mean, at) => `${bold(names[at])} ${fixed(mean, 2)}`),
  });
  const [normal, hard] = [answers.map(([, mean]) => mean), answers.map(([, , mean]) => mean)];
  const [line, label] = [{ color: "var(--muted)", width: 1, dash: "dot" }, t("Average answer")];
  new PlotlyChart(box).draw({
    label: t("Dot plot of the hardest answers. The table below has the figures."),
    traces: [dots(t("Normal mode"), normal, "circle"), dots(t("Hard mode"), hard, "diamond-open")],
    layout: {
      xaxis: {
        range: [Math.min(usual, ...normal, ...hard) - 0.15, Math.max(...normal, ...hard) + 0.15],
        title: { text: t("Mean guesses") },
      },
      yaxis: { range: [answers.length - 0.5, -1.4], tickvals: y, ticktext: names, ticklabelstandoff: 4 },
      shapes: [{ type: "line", x0: usual, x1: usual, yref: "paper", y0: 0, y1: 1, line }],
      annotations: [{ x: usual, y: -0.9, xanchor: "left", text: label, showarrow: false }],
    },
  });
}

/** @param {HTMLElement} section */
export function hardestLesson(section) {
  const box = section.querySelector(".dot-plot");
  if (box instanceof HTMLElement) drawDots(box);
}
