// Game lengths side by side: a bar an opener, cut by how many guesses its games take.

import { fixed, percent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { bold, PERCENT_TICKS, PlotlyChart, swatch } from "../../ui/charts/plotly.js";
import { byId, element, fill } from "../../ui/dom.js";
import { chosen } from "../../ui/options.js";
import { richn } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { chanceTable, sum, widestGap } from "./chances.js";
import { standing } from "./entries.js";

/** @typedef {import("./entries.js").Entry} Entry */

/** The build counts games of this many guesses or more together. */
const LONGEST_COUNTED = 10;
const NARROWEST_LABELLED = 0.04;

/**
 * Four bands of lengths, of which the second is the usual one.
 * @param {number[]} chances
 */
function bandsAround(chances) {
  const usual = Math.min(LONGEST_COUNTED - 2, Math.max(2, chances.indexOf(Math.max(...chances)) + 1));
  return [
    { from: 1, to: usual - 1, name: usual > 2 ? `≤${fixed(usual - 1)}` : fixed(1) },
    { from: usual, to: usual, name: fixed(usual) },
    { from: usual + 1, to: usual + 1, name: fixed(usual + 1) },
    { from: usual + 2, to: Infinity, name: `≥${fixed(usual + 2)}` },
  ];
}

/**
 * @param {Entry[]} order Best first.
 * @param {number[][]} lengths
 * @returns {import("../../ui/charts/plotly.js").Drawing}
 */
function drawing(order, lengths) {
  const names = order.map(({ guess }) => lexicon.show(guess));
  const traces = bandsAround(lengths[order[0].at]).map(({ from, to, name }, band) => {
    const shares = order.map(({ at }) => sum(lengths[at].slice(from - 1, to)));
    return {
      name,
      type: "bar",
      orientation: "h",
      textposition: "inside",
      textangle: 0,
      insidetextanchor: "middle",
      textfont: { color: "var(--tile-ink)", size: 13 },
      x: shares.map((share) => 100 * share),
      y: order.map((_, place) => place),
      text: shares.map((share) => (share < NARROWEST_LABELLED ? "" : percent(share))),
      customdata: shares.map((share, place) => `${bold(names[place])}\n${name}: ${percent(share)}`),
      marker: { color: `var(--length-${band + 1})`, line: { color: "var(--paper)", width: 1 } },
    };
  });
  // Plotly's own legend takes two lines on a phone.
  const key = traces.map(({ name, marker }) => `${swatch(marker.color)} ${name}`);
  const above = { xref: "paper", yref: "paper", x: 1, y: 1, xanchor: "right", yanchor: "bottom", showarrow: false };
  return {
    label: t("Bar chart of the game lengths in the table below."),
    traces,
    layout: {
      annotations: [{ ...above, text: [t("Guesses"), ...key].join("  ") }],
      barmode: "stack",
      bargap: 0.25,
      uniformtext: { minsize: 11, mode: "hide" },
      showlegend: false,
      margin: { t: 30 },
      xaxis: { range: [0, 100], dtick: 25, showline: false, ...PERCENT_TICKS },
      yaxis: {
        tickvals: traces[0].y,
        ticktext: names,
        autorange: "reversed",
        showgrid: false,
        ticklabelstandoff: 6,
        tickfont: { color: "var(--ink)" },
      },
    },
  };
}

/** @param {Entry[]} entries Each has its games. */
export function showLengths(entries) {
  const figure = byId("games");
  figure.hidden = false;
  const lengths = entries.map(({ games }) => games?.won ?? []).map((won) => won.map((weight) => weight / sum(won)));
  const counts = Array.from({ length: Math.min(lexicon.limit, LONGEST_COUNTED - 1) }, (_, at) => at + 1);
  /** @type {(entry: Entry, count: number) => number} */
  const within = ({ at }, count) => sum(lengths[at].slice(0, count));
  const { count, places, differs } = widestGap(entries, counts, within);
  const title = differs
    ? richn(
        "{word} wins {chance} of its games within {count} guess, and {other} {lower}",
        "{word} wins {chance} of its games within {count} guesses, and {other} {lower}",
        count,
        places,
      )
    : richn(
        "{chance} of games are won within {count} guess",
        "{chance} of games are won within {count} guesses",
        count,
        places,
      );
  const note =
    chosen.mode === "hard"
      ? t("Guesses to win in hard mode with the best play found.")
      : t("Guesses to win with the best play found.");

  /** @type {Parameters<typeof chanceTable>[2]} */
  const rows = counts.map((count) => [
    tn("Won in {count} guess", "Won in {count} guesses", count),
    ({ at }) => lengths[at][count - 1] ?? 0,
  ]);
  rows.push([
    tn("More than {count} guess", "More than {count} guesses", counts.length),
    ({ at }) => sum(lengths[at].slice(counts.length)),
  ]);
  const chart = new PlotlyChart(element("div", { class: "chart", style: `height:${4.5 + 2.6 * entries.length}rem` }));
  fill(
    figure,
    element("figcaption", {}, element("h2", {}, title), element("p", {}, note)),
    chart.box,
    chanceTable(entries, t("Game lengths"), rows),
  );
  const order = entries.toSorted((a, b) => standing(a) - standing(b));
  chart.draw(drawing(order, lengths));
}
