// The bars of bucket-bars.js, drawn to be saved.

import { FILLS, shape } from "./shapes.js";
import { lexicon } from "./this-site.js";

const ROW = 40;
const SIDE = 30;
const PITCH = 33;
const LABEL_WIDTH = 70;

/** @type {Record<string, string>} As in 4-tiles.css. */
const MARKS = { Y: `M${SIDE - 9} 0h9v9z`, G: `M0 ${SIDE - 4}h${SIDE}v2H0z` };
const INK = "fill:var(--tile-ink)";

/**
 * @param {string} word As shown.
 * @param {string} coloring
 */
const tiles = (word, coloring) =>
  [...word].map((letter, place) => {
    const shade = coloring[place];
    const spot = lexicon.data.rightToLeft ? lexicon.length - 1 - place : place;
    return shape(
      "g",
      { transform: `translate(${spot * PITCH})` },
      shape("rect", { width: SIDE, height: SIDE, rx: 2, style: `fill:${FILLS[shade]}` }),
      ...(shade in MARKS ? [shape("path", { d: MARKS[shade], style: INK })] : []),
      shape("text", { x: SIDE / 2, y: 21, style: `${INK};font-weight:700;text-anchor:middle` }, letter),
    );
  });

/**
 * @param {string} word As shown.
 * @param {import("./bucket-bars.js").Bar[]} bars
 * @param {number} width
 * @param {string} [strip] A path in a square of side 1, which is stretched to a row above the bars.
 */
export function bucketsPicture(word, bars, width, strip) {
  const top = strip ? ROW + 10 : 0;
  const x = lexicon.length * PITCH + 10;
  const rows = bars.map(({ coloring, share, label }, at) => {
    const length = Math.max(1, share * (width - x - LABEL_WIDTH));
    return shape(
      "g",
      { transform: `translate(0 ${top + at * ROW})` },
      ...tiles(word, coloring),
      shape("rect", { x, y: 4, width: length, height: SIDE - 8, style: "fill:var(--series-1)" }),
      shape("text", { x: x + length + 8, y: 21, style: "fill:var(--ink)" }, label),
    );
  });
  if (strip)
    rows.push(shape("path", { d: strip, transform: `scale(${width} ${SIDE})`, style: "fill:var(--series-1)" }));
  return shape(
    "svg",
    { viewBox: `0 0 ${width} ${top + bars.length * ROW}`, style: "font-size:16px;direction:ltr" },
    ...rows,
  );
}
