// What Plotly draws of the buckets: a panel for each guess, one above the other and on one scale.
/** @import { Figure } from "../charts/plotly.js" */
/** @import { Split } from "./split.js" */
import { chanceText, fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { bold, countTicks, PERCENT_TICKS, swatch } from "../charts/plotly.js";
import { FILLS } from "../charts/shapes.js";
import { lexicon } from "../this-site.js";

/**
 * @typedef {object} Scale
 * @property {number} slots The bars that there is room for.
 * @property {number} top The share of the games that a bar of full height would have.
 * @property {number} height Of the whole chart, in pixels.
 * @typedef {{shapes: object[], notes: object[]}} Marks
 */

/** In pixels, and every panel has the top one. They are fixed, so that a bar can be found before Plotly has loaded. */
export const MARGIN = { l: 60, r: 6, t: 24, b: 44 };
/** By the number of panels. */
const PANEL_HEIGHTS = [256, 190, 160];
/** A few buckets would otherwise be slabs. */
const FEWEST_SLOTS = 10;
/** The share of a lone panel's height that a line of a label takes. */
const LABEL_LINE = 0.1;
const OWN = "var(--series-2)";
const NOTE = { showarrow: false, font: { color: "var(--ink)" }, bgcolor: "var(--paper)", borderpad: 0 };

/** @type {(splits: Split[]) => Scale} */
export function scaleOf(splits) {
  const { length } = splits;
  const tallest = Math.max(...splits.map(({ buckets }) => buckets[0].share));
  const even = Math.max(...splits.map(({ buckets }) => 1 / buckets.length));
  // A lone panel keeps room for the label of the visitor's coloring, whether or not there is one yet.
  const top = length > 1 ? Math.max(1.04 * tallest, 1.8 * even) : Math.max(1.27 * tallest, 1.47 * even);
  return {
    slots: Math.max(FEWEST_SLOTS, ...splits.map(({ buckets }) => buckets.length)),
    top,
    height: length * (PANEL_HEIGHTS[length - 1] ?? 125) + MARGIN.b,
  };
}

/** @type {(split: Split, share: number) => number} In words, or with weights in percent. */
const heightOf = ({ isWeighted, size }, share) => (isWeighted ? 100 : size) * share;

/** @type {(split: Split, scale: Scale, axes: object) => Marks} */
function evenSplit(split, { slots }, axes) {
  const { length } = split.buckets;
  const [y, end] = [heightOf(split, 1 / length), length + 0.5];
  const text = split.isWeighted
    ? t("Even split: {chance} each", { chance: chanceText(1 / length) })
    : t("Even split: {words} words", { words: fixed(y, split.size % length ? 1 : 0) });
  const line = { color: "var(--ink)", width: 1, dash: "4px,3px" };
  const place = { x: length < 0.3 * slots ? end / slots : 1, xanchor: length < 0.3 * slots ? "left" : "right" };
  return {
    shapes: [{ type: "line", x0: 0.5, x1: end, y0: y, y1: y, line, ...axes }],
    notes: [{ ...NOTE, ...axes, ...place, xref: "paper", text, y, yanchor: "bottom", yshift: 2 }],
  };
}

/** @type {(split: Split, scale: Scale, axes: object) => Marks} A dot on the visitor's bar, and a line to its label. */
function ownMark(split, { slots, top }, axes) {
  const { buckets, own, isWeighted, isHidden } = split;
  if (own < 0) return { shapes: [], notes: [] };
  const [{ coloring, size, share }, x] = [buckets[own], own + 1];
  const squares = [...coloring].map((shade) => swatch(FILLS[shade]));
  if (lexicon.data.rightToLeft) squares.reverse();
  const amount = isWeighted ? chanceText(share) : tn("{count} word", "{count} words", size);
  // The squares keep their order beside right-to-left text.
  const text = `${bold(isHidden ? t("This game") : t("Your coloring"))}\n\u2066${squares.join("")}\u2069 ${amount}`;
  // The label clears the bars under it, which rise to the left, and the label of the even split.
  const isTurned = x > slots / 2;
  const tallest = buckets[isTurned ? Math.max(0, own - Math.ceil(slots / 2)) : own].share;
  const [y, foot] = [share, Math.max(tallest, 1 / buckets.length + LABEL_LINE * top)].map((at) => heightOf(split, at));
  const [side, xshift] = isTurned ? ["right", -3] : ["left", 3];
  const head = foot + 1.8 * LABEL_LINE * heightOf(split, top);
  const dot = { xsizemode: "pixel", ysizemode: "pixel", xanchor: x, yanchor: y, x0: -4, x1: 4, y0: -4, y1: 4 };
  return {
    shapes: [
      { type: "line", x0: x, x1: x, y0: y, y1: head, line: { color: OWN, width: 1, dash: "1px,2px" }, ...axes },
      { type: "circle", ...dot, fillcolor: OWN, line: { width: 0 }, ...axes },
    ],
    notes: [{ ...NOTE, text, x, y: foot, yanchor: "bottom", yshift: 6, xanchor: side, align: side, xshift, ...axes }],
  };
}

/** @type {(splits: Split[], slots: number) => number[]} The first bar's number, and round ones up to the last. */
function ticksOf(splits, slots) {
  const most = Math.max(...splits.map(({ buckets }) => buckets.length));
  const step = [1, 5, 10, 20, 50, 100, 200, 500].find((own) => slots / own <= (own > 1 ? 6 : FEWEST_SLOTS)) ?? 2000;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, at) => at * step || 1);
}

/** @type {(splits: Split[], scale: Scale) => Figure} */
export function bucketPlot(splits, scale) {
  const [{ slots, top, height }, { isWeighted }] = [scale, splits[0]];
  const [panel, whole] = [(height - MARGIN.b) / splits.length, height - MARGIN.b - MARGIN.t];
  const range = [0, heightOf(splits[0], top)];
  const across = { range: [0.5, slots + 0.5], tickvals: ticksOf(splits, slots), tickformat: ",", tickangle: 0 };
  const up = { range, nticks: splits.length > 1 ? 4 : 6, showline: false, ticklabelstandoff: 4 };
  const upTicks = isWeighted ? PERCENT_TICKS : countTicks(range[1]);
  const xTitle = isWeighted ? t("Buckets, likeliest first") : t("Buckets, largest first");
  const beside = { xref: "paper", yref: "paper", x: 0, y: 0.5, xanchor: "left", xshift: -MARGIN.l - 2, textangle: -90 };
  // Between two panels a heading could be either's, so there it goes inside its own.
  const corner =
    splits.length > 1 ? { x: 1, xanchor: "right", yanchor: "top" } : { x: 0, xanchor: "left", yanchor: "bottom" };
  const heading = { ...NOTE, ...corner, xref: "paper", y: 1, font: { ...NOTE.font, size: 14 } };
  /** @type {Record<string, any>} */
  const layout = {
    margin: MARGIN,
    showlegend: false,
    bargap: 0.2,
    shapes: [],
    annotations: [{ ...beside, showarrow: false, text: isWeighted ? t("Chance of the coloring") : t("Words left") }],
  };
  const traces = splits.map((split, at) => {
    const { name, bits, buckets, own, color } = split;
    const [number, foot] = [at ? at + 1 : "", (splits.length - 1 - at) * panel];
    const [xref, yref, domain] = [`x${number}`, `y${number}`, [foot / whole, (foot + panel - MARGIN.t) / whole]];
    const title = { text: foot ? "" : xTitle, standoff: 4 };
    layout[`xaxis${number}`] = { ...across, anchor: yref, automargin: false, showticklabels: !foot, title };
    layout[`yaxis${number}`] = { ...up, ...upTicks, anchor: xref, automargin: false, domain };
    const text = t("{word}: entropy {bits} bits", { word: bold(`\u2068${name}\u2069`), bits: bold(fixed(bits, 2)) });
    layout.annotations.push({ ...heading, yref: `${yref} domain`, text });
    for (const { shapes, notes } of [ownMark, evenSplit].map((marks) => marks(split, scale, { xref, yref }))) {
      layout.shapes.push(...shapes);
      layout.annotations.push(...notes);
    }
    const x = buckets.map((_, place) => place + 1);
    const y = buckets.map(({ size, share }) => (isWeighted ? 100 * share : size));
    const marker = { color: buckets.map((_, place) => (place === own ? OWN : color)) };
    return { type: "bar", name, x, y, marker, xaxis: xref, yaxis: yref };
  });
  return { traces, layout };
}
