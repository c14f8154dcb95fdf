// The chance of at most n words left after each opener: on one pair of axes, or in a small panel each.

import { fixed, percent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { bold, PERCENT_TICKS, PlotlyChart } from "../../ui/charts/plotly.js";
import { byId, element, fill } from "../../ui/dom.js";
import { richn } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { chanceTable, sum, widestGap } from "./chances.js";
import { colorOf } from "./entries.js";

/**
 * @typedef {import("./entries.js").Entry} Entry
 * @typedef {ReturnType<typeof widestGap>} Gap
 * @typedef {{traces: Record<string, any>[], layout: Record<string, any>}} Plot
 */

const PANELS_A_ROW = 3;
/** The shares of a phone's plot that a label takes: across for each character, and down for both lines. */
const LABEL = { character: 0.042, height: 0.16 };
const nameOf = (/** @type {Entry} */ { guess }) => lexicon.show(guess);
const largestOf = (/** @type {Entry[]} */ entries) => Math.max(...entries.map(({ largest }) => largest));

/**
 * @param {Entry} entry
 * @param {number} count
 */
function atMost({ colorings }, count) {
  const weights = colorings.map(({ size, chance = size }) => chance);
  return sum(weights.filter((_, at) => colorings[at].size <= count)) / sum(weights);
}

/**
 * These multiples of 1, 10, 100 and so on.
 * @param {number[]} multiples
 * @param {number} most
 */
const roundCounts = (multiples, most) =>
  [...String(most)].flatMap((_, power) => multiples.map((own) => own * 10 ** power)).filter((count) => count <= most);

/** @param {number} count */
const atMostText = (count) => tn("At most {count} word left", "At most {count} words left", count);

/**
 * All have their steps at the same counts, so that one hover reads them all.
 * @param {Entry} entry
 * @param {Entry[]} entries
 */
function curve(entry, entries) {
  const sizes = entries.flatMap(({ colorings }) => colorings.map(({ size }) => size));
  const x = [...new Set([1, ...sizes, Math.ceil(1.2 * largestOf(entries))])].sort((a, b) => a - b);
  const chances = x.map((count) => atMost(entry, count));
  return {
    name: nameOf(entry),
    x,
    y: chances.map((chance) => 100 * chance),
    customdata: x.map((count, at) => `${bold(nameOf(entry))} ${percent(chances[at])}\n${atMostText(count)}`),
    mode: "lines",
    cliponaxis: false,
    line: { shape: "hv", width: 2, color: colorOf(entry) },
  };
}

/**
 * @param {Entry} entry
 * @param {number} count
 */
const dot = (entry, count) => ({
  x: [count],
  y: [100 * atMost(entry, count)],
  mode: "markers",
  cliponaxis: false,
  marker: { size: 9, color: colorOf(entry), line: { color: "var(--paper)", width: 1.5 } },
  showlegend: false,
});

/** @param {number[]} counts */
const ticksAt = (counts) => ({ type: "log", tickvals: counts, ticktext: counts.map((count) => fixed(count)) });

/**
 * @param {Entry[]} entries
 * @param {Gap} gap
 * @returns {Plot}
 */
function overlaid(entries, { count, top, bottom, differs }) {
  const [marked, most] = [differs ? [top, bottom] : [top], largestOf(entries)];
  const across = Math.log(count) / Math.log(1.2 * most);
  // No curve passes above and before the highest, or below and after the lowest. Near an edge a label moves inwards.
  const annotations = marked.map((entry, isLow) => {
    const isAfter = across < (isLow ? 1 - LABEL.character * Math.max(5, lexicon.length) : 0.25);
    const chance = atMost(entry, count);
    const height = isLow ? Math.max(LABEL.height, chance) : Math.min(1 - LABEL.height / 2, chance);
    return {
      text: `${bold(nameOf(entry))}\n${percent(chance)}`,
      x: Math.log10(isLow && !isAfter ? 1.2 * most : count),
      y: 100 * height,
      xanchor: isAfter ? "left" : "right",
      yanchor: isLow ? "top" : "bottom",
      align: isAfter ? "left" : "right",
      xshift: isAfter ? 4 : isLow ? 0 : -4,
      yshift: isLow ? -3 : 3,
      bgcolor: isLow || height < chance ? "var(--paper)" : undefined,
      showarrow: false,
      font: { color: "var(--ink)" },
    };
  });
  const rule = { type: "line", x0: count, x1: count, yref: "paper", y0: 0, y1: 1, layer: "below" };
  return {
    traces: [...entries.map((entry) => curve(entry, entries)), ...marked.map((entry) => dot(entry, count))],
    layout: {
      annotations,
      shapes: [{ ...rule, line: { color: "var(--edge)", width: 1, dash: "dot" } }],
      yaxis: { range: [0, 101], dtick: 25, ...PERCENT_TICKS },
      xaxis: {
        ...ticksAt(roundCounts(most < 100 ? [1, 2, 5] : most < 1000 ? [1, 3] : [1], most)),
        range: [0, Math.log10(1.2 * most)],
        title: { text: t("Words left, at most") },
      },
    },
  };
}

/**
 * Each panel has the highest curve behind its own, and the gap between them shaded.
 * @param {Entry[]} entries
 * @param {Gap} gap
 * @returns {Plot}
 */
function apart(entries, { count, top }) {
  const columns = entries.length === 4 ? 2 : Math.min(PANELS_A_ROW, entries.length);
  const [rows, most] = [Math.ceil(entries.length / columns), largestOf(entries)];
  const behind = {
    ...curve(top, entries),
    line: { shape: "hv", color: "var(--edge)", width: 1 },
    customdata: undefined,
  };
  const caption = { xref: "paper", yref: "paper", x: 0.5, y: 0, yanchor: "top", yshift: -22, showarrow: false };
  /** @type {Record<string, any>} */
  const layout = {
    showlegend: false,
    grid: { rows, columns, pattern: "independent", xgap: 0.1, ygap: 0.36 },
    margin: { t: 52, b: 46 },
    annotations: [{ ...caption, text: t("Words left, at most") }],
  };
  const traces = entries.flatMap((entry, at) => {
    const number = at ? at + 1 : "";
    const axes = { xaxis: `x${number}`, yaxis: `y${number}` };
    const ticks = most < 500 ? roundCounts(most < 10 ? [1, 2, 5] : [1], most) : [1, 100];
    layout[`xaxis${number}`] = { ...ticksAt(ticks), range: [0, Math.log10(1.2 * most)], tickangle: 0 };
    layout[`yaxis${number}`] = { showticklabels: at % columns === 0, range: [0, 101], dtick: 50, ...PERCENT_TICKS };
    layout.annotations.push({
      text: `${bold(nameOf(entry))}\n${percent(atMost(entry, count))}`,
      ...{ xref: `${axes.xaxis} domain`, yref: `${axes.yaxis} domain`, x: 0, y: 1, xanchor: "left", yanchor: "bottom" },
      ...{ align: "left", showarrow: false, font: { color: "var(--ink)" } },
    });
    return [behind, { ...curve(entry, entries), fill: "tonexty" }, dot(entry, count)].map((own) => ({
      ...own,
      ...axes,
    }));
  });
  return { traces, layout };
}

/**
 * @param {Entry[]} entries
 * @param {boolean} isApart
 */
export function showWordsLeft(entries, isApart) {
  const counts = roundCounts([1, 2, 5], largestOf(entries));
  const gap = widestGap(entries, counts, atMost);
  const title = gap.differs
    ? richn(
        "{word} leaves at most {count} word in {chance} of its games, and {other} in {lower}",
        "{word} leaves at most {count} words in {chance} of its games, and {other} in {lower}",
        gap.count,
        gap.places,
      )
    : richn(
        "At most {count} word is left in {chance} of games",
        "At most {count} words are left in {chance} of games",
        gap.count,
        gap.places,
      );
  const places = { word: lexicon.show(gap.top.guess) };
  const note =
    isApart && entries.length > 1
      ? t("The chance of this many words left, or fewer. Higher is better, and the gap to {word} is shaded.", places)
      : t("The chance of this many words left, or fewer. Higher is better.");
  const height = !isApart ? 21 : entries.length > PANELS_A_ROW ? 27 : 16;
  const chart = new PlotlyChart(element("div", { class: "chart", style: `height:${height}rem` }));
  byId("words-left").hidden = false;
  fill(byId("left-caption"), element("h2", {}, title), element("p", {}, note));
  fill(
    byId("left-chart"),
    chart.box,
    chanceTable(
      entries,
      t("Words left"),
      counts.map((count) => [atMostText(count), (entry) => atMost(entry, count)]),
    ),
  );
  chart.draw({
    label: t("Line chart of the chances in the table below."),
    ...(isApart ? apart : overlaid)(entries, gap),
  });
}
