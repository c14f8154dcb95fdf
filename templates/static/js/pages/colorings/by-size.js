// The charts whose positions are grouped by the words left.
import { fixed, roundPercent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { bold, PlotlyChart } from "../../ui/charts/plotly.js";

/** @typedef {Record<string, number>} Group Its positions have from `fewest` to `most` words. */

const sizeOf = (/** @type {Group} */ { fewest, most }) =>
  fewest === most ? fixed(most) : t("{low} to {high}", { low: fewest, high: most });

const hover = (/** @type {Group} */ group, /** @type {string[]} */ ...lines) =>
  [bold(t("Words left: {size}", { size: sizeOf(group) })), ...lines].join("\n");

/** @type {(box: HTMLElement, figures: {sizes: Group[], alike: Group[], greens: number}) => void} */
export function byWordsLeft(box, { sizes, alike, greens }) {
  const chart = new PlotlyChart(box);
  /** @type {(groups: Group[], field: string, name: string, color: string, dash?: string) => object} */
  const curve = (groups, field, name, color, dash) => ({
    name,
    x: groups.map((group) => group.words_left),
    y: groups.map((group) => group[field]),
    customdata: groups.map((own) => hover(own, name, t("{mean} more guesses", { mean: fixed(own[field], 2) }))),
    mode: "lines+markers",
    line: { color, dash },
  });
  const band = {
    x: [...sizes, ...sizes.toReversed()].map((group) => group.words_left),
    y: [...sizes.map(({ low }) => low), ...sizes.map(({ high }) => high).reverse()],
    mode: "none",
    fill: "toself",
    fillcolor: "var(--series-1)",
    opacity: 0.25,
    showlegend: false,
  };
  const ticks = [1, 3, 10, 30, 100, 300, 1000, 3000, 10000];
  const placed = tn("{count} tile or more in place", "{count} tiles or more in place", greens);
  const traps = [
    curve(alike, "needed", placed, "var(--series-2)"),
    curve(alike, "needed_hard", t("The same in hard mode"), "var(--series-2)", "dot"),
  ];
  chart.draw({
    label: t("Line chart of the guesses still needed. The table below has the figures."),
    traces: [band, ...(alike.length ? traps : []), curve(sizes, "needed", t("All positions"), "var(--series-1)")],
    layout: {
      xaxis: {
        type: "log",
        title: { text: t("Words left") },
        tickvals: ticks,
        ticktext: ticks.map((own) => fixed(own)),
      },
      yaxis: { title: { text: t("Guesses still needed") } },
    },
  });
}

/**
 * A bar a group, with its figure at its end.
 * @param {HTMLElement} box
 * @param {Group[]} groups
 * @param {string} field
 * @param {string} title The axis's.
 * @param {(group: Group) => string} remark
 */
function bars(box, groups, field, title, remark) {
  const [x, y] = [groups.map((group) => group[field]), [...groups.keys()]];
  const [text, most] = [x.map((mean) => fixed(mean, 3)), Math.max(...x)];
  const customdata = groups.map((group, at) => hover(group, `${title}: ${text[at]}`, remark(group)));
  const marker = { color: x.map((mean) => (mean === most ? "var(--series-2)" : "var(--series-1)")) };
  const look = { type: "bar", orientation: "h", textposition: "outside", textfont: { color: "var(--ink)" }, marker };
  new PlotlyChart(box).draw({
    label: t("Bar chart by the words left. The table below has the figures."),
    traces: [{ x, y, text, customdata, cliponaxis: false, ...look }],
    layout: {
      margin: { r: 48 },
      xaxis: { title: { text: title }, range: [0, most] },
      yaxis: {
        title: { text: t("Words left") },
        autorange: "reversed",
        showgrid: false,
        tickvals: y,
        ticktext: groups.map(sizeOf),
        ticklabelstandoff: 6,
      },
    },
  });
}

/** @type {(box: HTMLElement, groups: Group[]) => void} */
export const probeSavings = (box, groups) =>
  bars(box, groups, "best_answer", t("Guesses saved"), (group) =>
    t("A probe is best in {share} of games", { share: roundPercent(group.probe_wins) }),
  );

/** @type {(box: HTMLElement, groups: Group[]) => void} */
export const bitsCost = (box, groups) =>
  bars(box, groups, "most_bits", t("Guesses lost"), (group) =>
    t("It is slower in {share} of games", { share: roundPercent(group.slower) }),
  );
