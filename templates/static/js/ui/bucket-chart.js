// A guess's buckets in Plotly: a bar a coloring, tallest first.

import { fixed } from "../engine/numerals.js";
import { t, tn } from "../engine/text.js";
import { chanceText } from "./chances.js";
import { chartText, countAxis } from "./charts.js";
import { lexicon } from "./current.js";
import { FILLS } from "./shapes.js";

/** @typedef {{coloring: string, size: number, chance?: number}} Bucket It has a chance where words have weights. */

/**
 * A coloring in Plotly's markup.
 * @param {string} coloring
 * @param {number} size
 */
function tilesText(coloring, size) {
  const tiles = [...coloring].map((shade) => `<span style="color:${FILLS[shade]};font-size:${size}px">■</span>`);
  return (lexicon.data.rightToLeft ? tiles.reverse() : tiles).join("");
}

/**
 * A bucket's words, or its chance as a percentage.
 * @param {Bucket} bucket
 */
export const barHeight = ({ size, chance }) => (chance === undefined ? size : 100 * chance);

/** @param {Bucket} tallest */
export const barAxis = ({ size, chance }) =>
  chance === undefined ? countAxis(size) : { title: { text: t("Chance") }, ticksuffix: "%" };

/** @param {string} list An answer list's name. */
export const bucketNote = (list) =>
  t("A bar for each coloring that it can get, over {answers}.", { answers: lexicon.list(list).described });

/**
 * The bars of one guess, as a trace.
 * @param {string} word As shown.
 * @param {Bucket[]} buckets Likeliest first.
 */
export function bucketTrace(word, buckets) {
  const total = buckets.reduce((sum, { size }) => sum + size, 0);
  const hover = (/** @type {Bucket} */ { coloring, size, chance }) => {
    const bits = fixed(-Math.log2(chance ?? size / total), 2);
    const figures = chartText(tn("{count} word, {bits} bits", "{count} words, {bits} bits", size, { bits }));
    const odds = chance === undefined ? "" : `<br>${chartText(chanceText(chance))}`;
    return `${tilesText(coloring, 22)}<br><b>${chartText(word)}</b> ${coloring}<br>${figures}${odds}`;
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
    text: tilesText(selected ?? "", 16),
    ax: marked < buckets.length / 2 ? 44 : -44,
    ay: marked < 2 ? 0 : -36,
    arrowcolor: "var(--series-2)",
    arrowwidth: 1.5,
    font: { color: "var(--ink)" },
  };
  const largest = Math.max(...buckets.map(({ size }) => size));
  return {
    kind: "buckets",
    title: title ?? tn("{word} leaves at most {count} word", "{word} leaves at most {count} words", largest, { word }),
    note,
    label: tn(
      "Bar chart of the {count} coloring of {word}, likeliest first.",
      "Bar chart of the {count} colorings of {word}, likeliest first.",
      buckets.length,
      { word },
    ),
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
