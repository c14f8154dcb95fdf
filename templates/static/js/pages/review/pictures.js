// The two pictures of a game. They are plain boxes, not Plotly charts, so that they line up with the tiles.

import { counted, fixed } from "../../engine/numerals.js";
import { element } from "../../ui/dom.js";
import { tileRow } from "../../ui/tiles.js";

/** @typedef {import("../../engine/review.js").RowReview} RowReview */

const BLOCK = { width: 3, height: 2 };

/**
 * Each row of tiles beside a bar of its bits, a segment a tile, with a mark at the bits expected.
 * @param {RowReview[]} reviews
 * @param {(guess: number) => string} lettersOf
 */
export function bitsChart(reviews, lettersOf) {
  const scale = Math.max(1, Math.ceil(Math.max(...reviews.flatMap(({ bits, expectedBits }) => [bits, expectedBits]))));
  const share = (/** @type {number} */ bits) => `${(100 * bits) / scale}%`;
  const rows = reviews.flatMap(({ guess, coloring, bits, expectedBits, tileBitsInOrder }) => [
    tileRow(lettersOf(guess), coloring),
    element(
      "div",
      {
        class: "bits-bar",
        role: "img",
        "aria-label": `${fixed(bits, 2)} bits gained, ${fixed(expectedBits, 2)} expected`,
      },
      tileBitsInOrder.map((own, place) =>
        element("span", { "data-shade": coloring[place], style: `width:${share(own)}` }),
      ),
      element("i", { style: `left:${share(expectedBits)}` }),
      element("b", {}, fixed(bits, 2)),
    ),
  ]);
  const step = Math.ceil(scale / 7);
  const ticks = Array.from({ length: Math.floor(scale / step) + 1 }, (_, at) =>
    element("span", { style: `left:${share(at * step)}` }, String(at * step)),
  );
  return element(
    "div",
    { class: "game-chart" },
    rows,
    element("div", { class: "bits-axis", "aria-hidden": "true" }, ticks, element("div", {}, "Bits gained")),
  );
}

/**
 * All the words as one block, each with the area of its chance. Each guess cuts off what it rules out, across the longer side.
 * @param {RowReview[]} reviews
 * @param {(turn: number) => Node} nameOf
 */
export function wordSpace(reviews, nameOf) {
  let rest = { x: 0, y: 0, ...BLOCK };
  const pieces = reviews.map(({ before, after, chance }, turn) => {
    const [side, start] = /** @type {["width", "x"] | ["height", "y"]} */ (
      rest.width >= rest.height ? ["width", "x"] : ["height", "y"]
    );
    const piece = { ...rest, [side]: rest[side] * (1 - chance) };
    rest = { ...rest, [start]: rest[start] + piece[side], [side]: rest[side] - piece[side] };
    const color = `color-mix(in srgb, var(--series-1) ${14 + (70 * turn) / Math.max(3, reviews.length - 1)}%, var(--paper))`;
    return { ...piece, color, turn, label: () => [nameOf(turn), ` ruled out ${fixed(before - after)}`] };
  });
  const last = {
    ...rest,
    color: "var(--series-2)",
    turn: reviews.length,
    label: () => [`${counted(reviews[reviews.length - 1].after, "word")} left`],
  };

  const boxes = [...pieces, last]
    .filter(({ width, height }) => width * height > 0)
    .map(({ x, y, width, height, color, turn, label }) => {
      const [left, top, wide, high] = [
        x / BLOCK.width,
        y / BLOCK.height,
        width / BLOCK.width,
        height / BLOCK.height,
      ].map((part) => `${100 * part}%`);
      const hasRoom = turn < Math.min(2, reviews.length) && width > 0.9 && height > 0.45;
      return element(
        "div",
        { style: `left:${left};top:${top};width:${wide};height:${high};background:${color}` },
        hasRoom && element("span", {}, label()),
      );
    });
  const key = [...pieces, last].map(({ color, label }) =>
    element("li", {}, element("span", { class: "swatch", style: `background:${color}` }), label()),
  );
  return [
    element(
      "div",
      {
        class: "word-space",
        role: "img",
        "aria-label": "The words as one block, cut down by each guess as listed below",
      },
      boxes,
    ),
    element("ul", { class: "word-space-key" }, key),
  ];
}
