// The two pictures of a game's bits. They are SVG, not Plotly charts, so that they are there offline.

import { fixed } from "../../engine/numerals.js";
import { lexicon } from "../../ui/current.js";
import { element } from "../../ui/dom.js";
import { pictureActions } from "../../ui/picture-actions.js";
import { FILLS, shape } from "../../ui/shapes.js";

/**
 * @typedef {import("../../engine/review.js").RowReview} RowReview
 * @typedef {(width: number) => {height: number, shapes: SVGElement[]}} Drawer
 */

const WIDTH = { shown: 340, saved: 520 };
/** The room for a figure at the end of a bar. */
const GUTTER = 48;

/** @type {(x: number, y: number, width: number, height: number, fill: string) => SVGElement} */
export const box = (x, y, width, height, fill) => shape("rect", { x, y, width, height, fill });

/** @type {(x: number, y: number, text: string, kind?: string) => SVGElement} */
export const label = (x, y, text, kind = "") => shape("text", { x, y, class: kind }, text);

/**
 * @param {string} id
 * @param {{title: string, note: string, spoken: string, scope?: string | false}} texts A saved file adds the scope.
 * @param {Drawer} draw
 */
export function picture(id, { title, note, spoken, scope }, draw, canLink = true) {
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
    pictureActions(() => ({ svg: svg(WIDTH.saved), note: scope ? `${note} ${scope}` : note }), { canLink }),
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
 * @param {string[]} labels
 * @returns {Drawer}
 */
export const choppedBlock = (reviews, labels) => (width) => {
  const [full, step, height] = [width - GUTTER, 48, 30];
  const shapes = reviews.flatMap(({ after, chance }, turn) => {
    const [y, kept] = [turn * step, Math.max(2, full * chance)];
    const points = `${full - kept},${y + height} ${full},${y + height} ${full},${y + step} 0,${y + step}`;
    return [
      box(0, y, full, height, FILLS.B),
      box(full - kept, y, kept, height, FILLS.G),
      ...(turn < reviews.length - 1 ? [shape("polygon", { points })] : []),
      label(full / 2, y + 20, labels[turn], "on-tile"),
      label(width, y + 20, fixed(after), "total"),
    ];
  });
  return { height: step * (reviews.length - 1) + height, shapes };
};
