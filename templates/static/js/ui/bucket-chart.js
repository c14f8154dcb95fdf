// The site's one way to picture a guess: a bar a coloring, tallest first.
import { chartText, countAxis } from "./charts.js";
import { lexicon } from "./current.js";
import { counted, fixed } from "./numerals.js";

/** @typedef {{coloring: string, size: number}} Bucket */

/** @type {Record<string, string>} */
const SHADE_COLORS = { B: "var(--gray)", Y: "var(--yellow)", G: "var(--green)" };

/**
 * The bars of one guess, as a trace.
 * @param {string} word As shown.
 * @param {Bucket[]} buckets Largest first.
 */
export function bucketTrace(word, buckets) {
  const total = buckets.reduce((sum, { size }) => sum + size, 0);
  const hover = (/** @type {Bucket} */ { coloring, size }) => {
    const tiles = [...coloring].map((shade) => `<span style="color:${SHADE_COLORS[shade]};font-size:22px">■</span>`);
    if (lexicon.data.rightToLeft) tiles.reverse();
    return `${tiles.join("")}<br><b>${chartText(word)}</b> ${coloring}<br>${counted(size, "word")}, ${fixed(Math.log2(total / size), 2)} bits`;
  };
  return { x: buckets.map((_, at) => at + 1), y: buckets.map(({ size }) => size), customdata: buckets.map(hover) };
}

/**
 * @param {string} word As shown.
 * @param {Bucket[]} buckets Largest first.
 * @param {{selected?: string, color?: string, onPick?: (coloring: string) => void, layout?: object}} [options]
 * @returns {import("./charts.js").Drawing}
 */
export function bucketDrawing(word, buckets, { selected, color = "var(--series-1)", onPick, layout } = {}) {
  const marked = buckets.findIndex(({ coloring }) => coloring === selected);
  const pointer = {
    text: selected,
    ax: marked < buckets.length / 2 ? 44 : -44,
    ay: marked < 2 ? 0 : -36,
    arrowcolor: "var(--series-2)",
    arrowwidth: 1.5,
    font: { color: "var(--ink)" },
  };
  return {
    kind: "buckets",
    label: `Bar chart: ${word} has ${counted(buckets.length, "bucket")}, the largest of ${counted(buckets[0].size, "word")}.`,
    traces: [
      {
        ...bucketTrace(word, buckets),
        marker: { color: buckets.map((_, at) => (at === marked ? "var(--series-2)" : color)) },
      },
    ],
    layout: {
      annotations: marked < 0 ? [] : [{ x: marked + 1, y: buckets[marked].size, ...pointer }],
      xaxis: countAxis(buckets.length),
      yaxis: countAxis(buckets[0].size),
      ...layout,
    },
    onPick: onPick && ((point) => onPick(buckets[point].coloring)),
  };
}
