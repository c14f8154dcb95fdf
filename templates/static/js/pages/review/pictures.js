// The two pictures of a game's bits. They are SVG, not Plotly charts, so that they are there offline.

import { fixed } from "../../engine/numerals.js";
import { pictureActions } from "../../ui/charts/chart.js";
import { FILLS, shape } from "../../ui/charts/shapes.js";
import { element } from "../../ui/dom.js";
import { lexicon } from "../../ui/this-site.js";

/**
 * @typedef {import("../../engine/review.js").RowReview} RowReview
 * @typedef {(width: number) => {height: number, shapes: SVGElement[]}} Drawer
 */

const WIDTH = { shown: 340, saved: 520 };
/** Ample for a character of a bold label. */
const CHARACTER_WIDTH = 7.5;

/** @type {(x: number, y: number, width: number, height: number, fill: string) => SVGElement} */
export const box = (x, y, width, height, fill) => shape("rect", { x, y, width, height, fill });

/** @type {(x: number, y: number, text: string, kind?: string) => SVGElement} */
export const label = (x, y, text, kind = "") =>
  shape("text", { x, y, class: kind }, document.dir === "rtl" ? `\u2067${text}\u2069` : text);

/**
 * @param {string} id
 * @param {{title: string, note: string, spoken: string, scope?: string}} texts A saved file adds the scope.
 * @param {Drawer} draw
 * @param {import("../../ui/charts/chart.js").Linker | null} link
 */
export function picture(id, { title, note, spoken, scope = "" }, draw, link) {
  const svg = (/** @type {number} */ width) => {
    const { height, shapes } = draw(width);
    const attributes = { class: "drawing", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": spoken };
    return /** @type {SVGSVGElement} */ (shape("svg", attributes, ...shapes));
  };
  return element(
    "figure",
    { id },
    element("figcaption", {}, element("h3", {}, title), element("p", {}, note)),
    svg(WIDTH.shown),
    pictureActions(() => ({ svg: svg(WIDTH.saved), note, scope }), { link }),
  );
}

/**
 * Each row of tiles beside a bar of its bits, a segment a tile, with a mark at the bits expected.
 * @param {RowReview[]} reviews
 * @param {(guess: number) => string} lettersOf
 * @returns {Drawer}
 */
export const bitsChart = (reviews, lettersOf) => (width) => {
  const most = Math.max(1, ...reviews.flatMap(({ bits, expectedBits }) => [bits, expectedBits]));
  const size = Math.min(24, (0.4 * width) / lexicon.length);
  const start = size * lexicon.length + 8;
  const unit = (width - start - 40) / most;
  const shapes = reviews.flatMap(({ guess, coloring, bits, expectedBits, tileBitsInOrder }, turn) => {
    const [y, letters] = [30 * turn + 3, [...lettersOf(guess)]];
    let end = start;
    const tiles = tileBitsInOrder.flatMap((own, place) => {
      const [x, fill] = [
        size * (lexicon.data.rightToLeft ? lexicon.length - 1 - place : place),
        FILLS[coloring[place]],
      ];
      end += own * unit;
      return [
        box(x, y, size - 2, 22, fill),
        label(x + size / 2 - 1, y + 16, letters[place] ?? "", "on-tile"),
        box(end - own * unit, y + 2, Math.max(0, own * unit - 1), 18, fill),
      ];
    });
    const mark = box(start + expectedBits * unit - 1, y - 1, 2, 24, "currentColor");
    return [...tiles, mark, label(width, y + 16, fixed(bits, 1), "total")];
  });
  return { height: 30 * reviews.length, shapes };
};

/**
 * The words as a block, each with the area of its chance. What a guess leaves is enlarged to make the next block.
 * @param {RowReview[]} reviews
 * @param {string[]} chops What each guess ruled out. It goes above the block, since the gray may be a sliver.
 * @param {string[]} left
 * @returns {Drawer}
 */
export const choppedBlock = (reviews, chops, left) => (width) => {
  const full = width - 8 - CHARACTER_WIDTH * Math.max(...left.map(({ length }) => length));
  const [caption, height, step] = [20, 22, 56];
  const shapes = reviews.flatMap(({ chance }, turn) => {
    const [y, kept] = [caption + turn * step, Math.max(2, full * chance)];
    const [foot, next] = [y + height, y + step];
    const points = `${full - kept},${foot} ${full},${foot} ${full},${next} 0,${next} 0,${next - caption}`;
    return [
      box(0, y, full, height, FILLS.B),
      box(full - kept, y, kept, height, FILLS.G),
      ...(turn < reviews.length - 1 ? [shape("polygon", { points })] : []),
      label(3, y - 5, chops[turn], "caption"),
      label(width, y + 16, left[turn], "total"),
    ];
  });
  return { height: caption + step * (reviews.length - 1) + height, shapes };
};
