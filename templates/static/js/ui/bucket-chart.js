// The site's one way to picture a guess: a bar a coloring, tallest first.

import { counted, fixed } from "../engine/numerals.js";
import { chanceText } from "./chances.js";
import { chartText, countAxis } from "./charts.js";
import { lexicon } from "./current.js";

/** @typedef {{coloring: string, size: number, chance?: number}} Bucket It has a chance where words have weights. */

/** @type {Record<string, string>} */
const SHADE_COLORS = { B: "var(--gray)", Y: "var(--yellow)", G: "var(--green)" };

/**
 * A bucket's words, or its chance as a percentage.
 * @param {Bucket} bucket
 */
export const barHeight = ({ size, chance }) => (chance === undefined ? size : 100 * chance);

/** @param {Bucket} tallest */
export const barAxis = ({ size, chance }) =>
  chance === undefined ? countAxis(size) : { title: { text: "Chance" }, ticksuffix: "%" };

/** @param {string} list An answer list's name. */
export const bucketNote = (list) => `A bar for each coloring that it can get, over ${lexicon.list(list).described}.`;

/**
 * The bars of one guess, as a trace.
 * @param {string} word As shown.
 * @param {Bucket[]} buckets Likeliest first.
 */
export function bucketTrace(word, buckets) {
  const total = buckets.reduce((sum, { size }) => sum + size, 0);
  const hover = (/** @type {Bucket} */ { coloring, size, chance }) => {
    const tiles = [...coloring].map((shade) => `<span style="color:${SHADE_COLORS[shade]};font-size:22px">■</span>`);
    if (lexicon.data.rightToLeft) tiles.reverse();
    const odds = chance === undefined ? "" : `${chartText(chanceText(chance))}, `;
    return `${tiles.join("")}<br><b>${chartText(word)}</b> ${coloring}<br>${odds}${counted(size, "word")}, ${fixed(-Math.log2(chance ?? size / total), 2)} bits`;
  };
  return { x: buckets.map((_, at) => at + 1), y: buckets.map(barHeight), customdata: buckets.map(hover) };
}

/**
 * @param {string} word As shown.
 * @param {Bucket[]} buckets Likeliest first.
 * @param {{selected?: string, color?: string, onPick?: (coloring: string) => void, layout?: Record<string, any>,
 *   title?: string, note?: string}} [options]
 * @returns {import("./charts.js").Drawing}
 */
export function bucketDrawing(
  word,
  buckets,
  { selected, color = "var(--series-1)", onPick, layout, title, note } = {},
) {
  const marked = buckets.findIndex(({ coloring }) => coloring === selected);
  const pointer = {
    text: selected,
    ax: marked < buckets.length / 2 ? 44 : -44,
    ay: marked < 2 ? 0 : -36,
    arrowcolor: "var(--series-2)",
    arrowwidth: 1.5,
    font: { color: "var(--ink)" },
  };
  const [{ size, chance }] = buckets;
  const tallest = chance === undefined ? `largest of ${counted(size, "word")}` : `likeliest at ${chanceText(chance)}`;
  return {
    kind: "buckets",
    title: title ?? `${word} leaves at most ${counted(Math.max(...buckets.map(({ size }) => size)), "word")}`,
    note,
    label: `Bar chart: ${word} has ${counted(buckets.length, "bucket")}, the ${tallest}.`,
    traces: [
      {
        ...bucketTrace(word, buckets),
        marker: { color: buckets.map((_, at) => (at === marked ? "var(--series-2)" : color)) },
      },
    ],
    layout: {
      annotations: marked < 0 ? [] : [{ x: marked + 1, y: barHeight(buckets[marked]), ...pointer }],
      xaxis: countAxis(buckets.length),
      ...layout,
      yaxis: { ...barAxis(buckets[0]), ...layout?.yaxis },
    },
    onPick: onPick && ((point) => onPick(buckets[point].coloring)),
  };
}
