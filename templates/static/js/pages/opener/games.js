// The chart of how long the games take. templates/opener.html.jinja has its table.

import { percent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { countTicks, PERCENT_TICKS, PlotlyChart } from "../../ui/charts/plotly.js";
import { byId, element } from "../../ui/dom.js";
import { lexicon } from "../../ui/this-site.js";
import { MODES } from "./study.js";

/** @param {import("./sections.js").Opener} opener On a site with a search. */
export async function addLengths({ guess, study, finished }) {
  const table = byId("length-table", HTMLTableElement);
  const chart = new PlotlyChart(element("div", { class: "chart short", id: "lengths" }));
  table.parentElement?.before(chart.box);
  if (!(await finished)) return chart.box.remove();

  const isWeighted = Boolean(study.list.weights);
  const x = [...table.rows[0].cells].slice(1, -1).map(({ textContent }) => textContent);
  const traces = MODES.map((mode) => {
    const y = study.lengths(mode).slice(0, x.length);
    const customdata = y.map((won) => (isWeighted ? percent(won) : tn("{count} word", "{count} words", won)));
    const name = mode === "hard" ? t("Hard") : t("Normal");
    return { type: "bar", name, x, y: y.map((won) => (isWeighted ? 100 * won : won)), customdata };
  });
  const yaxis = isWeighted
    ? { title: { text: t("Chance") }, ...PERCENT_TICKS }
    : { title: { text: t("Answers") }, ...countTicks(Math.max(...traces.flatMap(({ y }) => y))) };
  chart.draw({
    title: t("How many guesses {word} takes to win", { word: lexicon.show(guess) }),
    note: t("With the best play found."),
    label: t("Bar chart of the game lengths in the table below."),
    traces,
    layout: { xaxis: { title: { text: t("Guesses to win") }, type: "category", tickangle: 0 }, yaxis },
  });
}
