// The charts of compare/. Two compare the openers' chances, and lead with where those differ most.
/** @import { Figure } from "../../ui/charts/plotly.js" */
/** @import { Entry } from "./entries.js" */
import { fixed, percent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { OpenerBuckets } from "../../ui/buckets/openers.js";
import { caption } from "../../ui/charts/chart.js";
import { bold, PERCENT_TICKS, PlotlyChart, swatch } from "../../ui/charts/plotly.js";
import { byId, element, fill } from "../../ui/dom.js";
import { chosen } from "../../ui/options.js";
import { richn } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { answers, standing } from "./entries.js";
import { sideBySide } from "./table.js";

/**
 * @typedef {(entry: Entry, count: number) => number} ChanceOf
 * @typedef {ReturnType<typeof widestGap>} Gap
 */

/** A gap at higher chances is about one rare coloring, and says little of the usual game. */
const NEARLY_ALWAYS = 0.9;
/** The build counts games of this many guesses or more together. */
const LONGEST_COUNTED = 10;
const PANELS_A_ROW = 3;
/** The shares of a phone's plot that a label takes: across for each character, and down for both lines. */
const LABEL = { character: 0.042, height: 0.16 };
const NOTE = { showarrow: false, font: { color: "var(--ink)" } };

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, number) => total + number, 0);
const nameOf = (/** @type {Entry} */ { guess }) => lexicon.show(guess);

/**
 * The count at which the openers' chances lie furthest apart. Where they never differ, it is the first to reach a half.
 * @param {Entry[]} entries
 * @param {number[]} counts
 * @param {ChanceOf} chanceOf
 */
function widestGap(entries, counts, chanceOf) {
  const gaps = counts.map((count) => {
    const order = entries.toSorted((a, b) => chanceOf(b, count) - chanceOf(a, count));
    const [top, bottom] = [order[0], order[order.length - 1]];
    const [high, low] = [chanceOf(top, count), chanceOf(bottom, count)];
    const places = { word: named(top.guess), chance: percent(high), other: named(bottom.guess), lower: percent(low) };
    return { count, top, bottom, high, low, places, differs: places.chance !== places.lower };
  });
  const widest = gaps.filter(({ differs }) => differs).sort((a, b) => b.high - b.low - (a.high - a.low));
  const even = gaps.find(({ high }) => high >= 0.5) ?? gaps[gaps.length - 1];
  return widest.find(({ high }) => high < NEARLY_ALWAYS) ?? widest[0] ?? even;
}

/**
 * A new chart of this height in rem, with its figures folded away below it.
 * @param {HTMLElement} box
 * @param {number} height
 * @param {HTMLElement} table
 */
function chartIn(box, height, table) {
  const chart = new PlotlyChart(element("div", { class: "chart", style: `height:${height}rem` }));
  fill(box, chart.box, element("details", {}, element("summary", {}, t("The chart’s figures")), table));
  return chart;
}

/** @type {(entry: Entry, from: number, to?: number) => number} The chance of a win with so many guesses. */
const wonIn = ({ games }, from, to) => (games ? sum(games.won.slice(from - 1, to)) / sum(games.won) : 0);

/** @type {(order: Entry[]) => Figure} A bar an opener, cut into four bands of lengths. The second is the usual length. */
function lengthBands(order) {
  const [won, y] = [order[0].games?.won ?? [], [...order.keys()]];
  const usual = Math.min(LONGEST_COUNTED - 2, Math.max(2, won.indexOf(Math.max(...won)) + 1));
  const starts = [1, usual, usual + 1, usual + 2, Infinity];
  const names = [usual > 2 ? `≤${fixed(usual - 1)}` : fixed(1), fixed(usual), fixed(usual + 1), `≥${fixed(usual + 2)}`];
  const inside = { textposition: "inside", textangle: 0, insidetextanchor: "middle" };
  const look = { type: "bar", orientation: "h", textfont: { color: "var(--tile-ink)", size: 13 }, ...inside };
  const traces = names.map((name, band) => {
    const shares = order.map((entry) => wonIn(entry, starts[band], starts[band + 1] - 1));
    const text = shares.map((share) => (share < 0.04 ? "" : percent(share)));
    const customdata = shares.map((share, at) => `${bold(nameOf(order[at]))}\n${name}: ${percent(share)}`);
    const marker = { color: `var(--length-${band + 1})`, line: { color: "var(--paper)", width: 1 } };
    return { name, x: shares.map((share) => 100 * share), y, text, customdata, marker, ...look };
  });
  // Plotly's own legend takes two lines on a phone.
  const key = [t("Guesses"), ...traces.map(({ name, marker }) => `${swatch(marker.color)} ${name}`)].join("  ");
  const above = { xref: "paper", yref: "paper", x: 1, y: 1, xanchor: "right", yanchor: "bottom", showarrow: false };
  const ticks = { tickvals: y, ticktext: order.map(nameOf), ticklabelstandoff: 6, tickfont: NOTE.font };
  const layout = {
    barmode: "stack",
    bargap: 0.25,
    uniformtext: { minsize: 11, mode: "hide" },
    showlegend: false,
    margin: { t: 30 },
    annotations: [{ ...above, text: key }],
    xaxis: { range: [0, 100], dtick: 25, showline: false, ...PERCENT_TICKS },
    yaxis: { autorange: "reversed", showgrid: false, ...ticks },
  };
  return { traces, layout };
}

/** @param {Entry[]} entries Each has its games. */
export function showLengths(entries) {
  const counts = Array.from({ length: Math.min(lexicon.limit, LONGEST_COUNTED - 1) }, (_, at) => at + 1);
  const { count, places, differs } = widestGap(entries, counts, (entry, most) => wonIn(entry, 1, most));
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
  /** @type {(name: string, from: number, to?: number) => string[]} */
  const row = (name, from, to) => [name, ...entries.map((entry) => percent(wonIn(entry, from, to)))];
  const rows = counts.map((own) => row(tn("Won in {count} guess", "Won in {count} guesses", own), own, own));
  rows.push(row(tn("More than {count} guess", "More than {count} guesses", counts.length), counts.length + 1));

  const chart = chartIn(byId("games"), 4.5 + 2.6 * entries.length, sideBySide(entries, t("Game lengths"), rows));
  chart.box.before(caption(title, note));
  byId("games").hidden = false;
  const order = entries.toSorted((a, b) => standing(a) - standing(b));
  chart.draw({ label: t("Bar chart of the game lengths in the table below."), ...lengthBands(order) });
}

/** @param {Entry[]} entries */
export function showBuckets(entries) {
  const chart = new OpenerBuckets("h2");
  fill(byId("bucket-chart"), chart.box);
  chart.show(entries, answers);
  return chart;
}

/** @type {ChanceOf} The chance that at most so many words are left. */
function atMost({ colorings }, count) {
  const weights = colorings.map(({ size, chance = size }) => chance);
  return sum(weights.filter((_, at) => colorings[at].size <= count)) / sum(weights);
}

const atMostText = (/** @type {number} */ count) =>
  tn("At most {count} word left", "At most {count} words left", count);

/** @type {(multiples: number[], most: number) => number[]} These multiples of 1, 10, 100 and so on. */
const roundCounts = (multiples, most) =>
  [...String(most)].flatMap((_, power) => multiples.map((own) => own * 10 ** power)).filter((count) => count <= most);

/** @type {(ticks: number[], most: number) => object} */
function wordsAxis(ticks, most) {
  return { type: "log", range: [0, Math.log10(1.2 * most)], tickvals: ticks, ticktext: ticks.map((own) => fixed(own)) };
}

/** @type {(entry: Entry, entries: Entry[]) => object} All have their steps at the same counts, so one hover reads all. */
function curve(entry, entries) {
  const sizes = entries.flatMap(({ colorings }) => colorings.map(({ size }) => size));
  const x = [...new Set([1, ...sizes, Math.ceil(1.2 * Math.max(...sizes))])].sort((a, b) => a - b);
  const [name, chances] = [nameOf(entry), x.map((count) => atMost(entry, count))];
  const customdata = x.map((count, at) => `${bold(name)} ${percent(chances[at])}\n${atMostText(count)}`);
  const line = { shape: "hv", width: 2, color: entry.color };
  return { name, x, y: chances.map((chance) => 100 * chance), customdata, line, mode: "lines", cliponaxis: false };
}

/** @type {(entry: Entry, count: number) => object} */
function dot(entry, count) {
  const marker = { size: 9, color: entry.color, line: { color: "var(--paper)", width: 1.5 } };
  return { x: [count], y: [100 * atMost(entry, count)], marker, mode: "markers", cliponaxis: false, showlegend: false };
}

/** @type {(entries: Entry[], gap: Gap, most: number) => Figure} All the curves on one pair of axes. */
function overlaid(entries, { count, top, bottom, differs }, most) {
  const marked = differs ? [top, bottom] : [top];
  const across = Math.log(count) / Math.log(1.2 * most);
  // No curve passes above and before the highest, or below and after the lowest. Near an edge a label moves inwards.
  const annotations = marked.map((entry, isLow) => {
    const isAfter = across < (isLow ? 1 - LABEL.character * Math.max(5, lexicon.length) : 0.25);
    const [side, chance] = [isAfter ? "left" : "right", atMost(entry, count)];
    const height = isLow ? Math.max(LABEL.height, chance) : Math.min(1 - LABEL.height / 2, chance);
    const x = { x: Math.log10(isLow && !isAfter ? 1.2 * most : count), xshift: isAfter ? 4 : isLow ? 0 : -4 };
    const y = { y: 100 * height, yanchor: isLow ? "top" : "bottom", yshift: isLow ? -3 : 3 };
    const look = { xanchor: side, align: side, bgcolor: isLow || height < chance ? "var(--paper)" : undefined };
    return { text: `${bold(nameOf(entry))}\n${percent(chance)}`, ...x, ...y, ...look, ...NOTE };
  });
  const rule = { type: "line", x0: count, x1: count, yref: "paper", y0: 0, y1: 1, layer: "below" };
  const ticks = roundCounts(most < 100 ? [1, 2, 5] : most < 1000 ? [1, 3] : [1], most);
  const layout = {
    annotations,
    shapes: [{ ...rule, line: { color: "var(--edge)", width: 1, dash: "dot" } }],
    xaxis: { ...wordsAxis(ticks, most), title: { text: t("Words left, at most") } },
    yaxis: { range: [0, 101], dtick: 25, ...PERCENT_TICKS },
  };
  return { traces: [...entries.map((own) => curve(own, entries)), ...marked.map((own) => dot(own, count))], layout };
}

/** @type {(entries: Entry[], gap: Gap, most: number) => Figure} A panel each, with the gap to the highest curve shaded. */
function apart(entries, { count, top }, most) {
  const columns = entries.length === 4 ? 2 : Math.min(PANELS_A_ROW, entries.length);
  const ticks = most < 500 ? roundCounts(most < 10 ? [1, 2, 5] : [1], most) : [1, 100];
  const behind = { ...curve(top, entries), line: { shape: "hv", color: "var(--edge)", width: 1 }, customdata: null };
  const below = { xref: "paper", yref: "paper", x: 0.5, y: 0, yanchor: "top", yshift: -22, showarrow: false };
  /** @type {Record<string, any>} */
  const layout = {
    showlegend: false,
    grid: { rows: Math.ceil(entries.length / columns), columns, pattern: "independent", xgap: 0.1, ygap: 0.36 },
    margin: { t: 52, b: 46 },
    annotations: [{ ...below, text: t("Words left, at most") }],
  };
  const traces = entries.flatMap((entry, at) => {
    const number = at ? at + 1 : "";
    const [xaxis, yaxis] = [`x${number}`, `y${number}`];
    layout[`xaxis${number}`] = { ...wordsAxis(ticks, most), tickangle: 0 };
    layout[`yaxis${number}`] = { range: [0, 101], dtick: 50, showticklabels: at % columns === 0, ...PERCENT_TICKS };
    const corner = { xref: `${xaxis} domain`, yref: `${yaxis} domain`, x: 0, y: 1, xanchor: "left", yanchor: "bottom" };
    const text = `${bold(nameOf(entry))}\n${percent(atMost(entry, count))}`;
    layout.annotations.push({ text, align: "left", ...corner, ...NOTE });
    const own = [behind, { ...curve(entry, entries), fill: "tonexty" }, dot(entry, count)];
    return own.map((trace) => ({ ...trace, xaxis, yaxis }));
  });
  return { traces, layout };
}

/** @type {(entries: Entry[], isApart: boolean) => void} The chance of at most n words left after each opener. */
export function showWordsLeft(entries, isApart) {
  const most = Math.max(...entries.map(({ largest }) => largest));
  const counts = roundCounts([1, 2, 5], most);
  const gap = widestGap(entries, counts, atMost);
  const [{ count, places }, highest] = [gap, { word: nameOf(gap.top) }];
  const title = gap.differs
    ? richn(
        "{word} leaves at most {count} word in {chance} of its games, and {other} in {lower}",
        "{word} leaves at most {count} words in {chance} of its games, and {other} in {lower}",
        count,
        places,
      )
    : richn(
        "At most {count} word is left in {chance} of games",
        "At most {count} words are left in {chance} of games",
        count,
        places,
      );
  const note =
    isApart && entries.length > 1
      ? t("The chance of this many words left, or fewer. Higher is better, and the gap to {word} is shaded.", highest)
      : t("The chance of this many words left, or fewer. Higher is better.");
  const rows = counts.map((own) => [atMostText(own), ...entries.map((entry) => percent(atMost(entry, own)))]);

  const height = !isApart ? 21 : entries.length > PANELS_A_ROW ? 27 : 16;
  const chart = chartIn(byId("left-chart"), height, sideBySide(entries, t("Words left"), rows));
  byId("words-left").firstElementChild?.replaceWith(caption(title, note));
  byId("words-left").hidden = false;
  const figure = (isApart ? apart : overlaid)(entries, gap, most);
  chart.draw({ label: t("Line chart of the chances in the table below."), ...figure });
}
