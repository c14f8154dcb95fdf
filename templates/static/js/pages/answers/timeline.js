// The real puzzles in order, with a running mean.
import { fixed } from "../../engine/numerals.js";
import { dated, t, tn } from "../../engine/text.js";
import { bold, PlotlyChart } from "../../ui/charts/plotly.js";
import { lexicon } from "../../ui/this-site.js";
import { data, modes, scope } from "./data.js";

const [LONGEST_RUN, MOST_TICKS] = [90, 6];

/** @param {string[]} days Plotly would name the months in English. */
function ticks(days) {
  const years = [...new Set(days.map((day) => day.slice(0, 4)))].slice(1);
  if (years.length < 2) {
    const ends = [days[0], days[days.length - 1]];
    return { tickvals: ends.map(Date.parse), ticktext: ends.map((day) => dated(day)) };
  }
  const shown = years.filter((_, at) => at % Math.ceil(years.length / MOST_TICKS) === 0);
  return { tickvals: shown.map(Date.parse), ticktext: shown, ticks: "outside" };
}

/**
 * @param {HTMLElement} box
 * @param {(word: number) => void} pick
 * @returns {(word: number) => void} Draws it with that word's puzzles marked.
 */
export function timeline(box, pick) {
  const [days, words] = [data.puzzles.map(([day]) => day), data.puzzles.map(([, word]) => word)];
  const [x, y, chart] = [days.map(Date.parse), words.map(modes[0].meanOf), new PlotlyChart(box)];
  const isShown = (/** @type {number} */ at) => !lexicon.avoided.has(words[at]);
  const customdata = words.map((word, at) => {
    const name = isShown(at) ? bold(lexicon.show(word)) : "";
    return `${name} ${fixed(y[at], 2)}\n${dated(days[at])}`;
  });
  const marker = { size: x.length > 200 ? 4 : 7, opacity: x.length > 200 ? 0.35 : 0.7 };
  const run = Math.max(2, Math.min(LONGEST_RUN, Math.round(x.length / 4)));
  const running = {
    name: tn("Mean of the last {count} puzzle", "Mean of the last {count} puzzles", run),
    x: x.slice(run - 1),
    y: y.slice(run - 1).map((_, at) => y.slice(at, at + run).reduce((sum, mean) => sum + mean) / run),
    mode: "lines",
    line: { color: "var(--ink)", width: 2.5 },
  };
  const traces = [{ x, y, customdata, mode: "markers", marker, showlegend: false }, running];
  return (word) => {
    const mark = { y: modes[0].meanOf(word), text: bold(lexicon.show(word)), ax: 0, ay: -22, arrowhead: 6 };
    const colors = { arrowcolor: "var(--ink)", bgcolor: "var(--paper)", font: { color: "var(--ink)" } };
    chart.draw({
      label: t(
        "Scatter plot of the guesses that each real puzzle takes, by date. The table below has each year’s mean.",
      ),
      scope,
      traces,
      layout: {
        showlegend: true,
        xaxis: ticks(days),
        yaxis: { tickformat: ".1f", title: { text: t("Mean guesses") } },
        annotations: x.filter((_, at) => words[at] === word).map((day) => ({ x: day, ...mark, ...colors })),
      },
      onPick: (at) => isShown(at) && pick(words[at]),
    });
  };
}
