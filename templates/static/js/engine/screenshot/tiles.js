// What one cell of a grid shows: its color, the ink of its letter, and how much of it can be seen.
/** @import { Cell } from "./grids.js" */
/** @import { Color, Picture } from "./pixels.js" */
import { brightnessOf, interpolate } from "./pixels.js";

/**
 * @typedef {object} Tile
 * @property {Color | undefined} color Undefined if none of the tile shows.
 * @property {Float32Array} ink A square of SIDE by SIDE, from 0 to 1.
 * @property {Uint8Array} visible The same square, with 0 where the tile is covered or outside the picture.
 * @property {number} shown The share of the tile's middle that is visible.
 * @property {boolean} hasLetter
 */

export const SIDE = 64;
const LEAST_CONTRAST = 22;
// The rim may hold an outline, a shadow or a mark for the color-blind.
const RIM = 5;
const MIDDLE = 0.5 * SIDE;

/**
 * The brightness of the cell's middle square, less the tile's own. It is NaN outside the picture.
 * @type {(picture: Picture, light: Uint8Array, cell: Cell, own: number) => Float32Array}
 */
function contrastIn({ width, height }, light, cell, own) {
  const step = Math.min(cell.width, cell.height) / SIDE;
  return new Float32Array(SIDE * SIDE).map((_, at) => {
    const x = cell.x - 0.5 + ((at % SIDE) + 0.5 - SIDE / 2) * step;
    const y = cell.y - 0.5 + (Math.floor(at / SIDE) + 0.5 - SIDE / 2) * step;
    return x < 0 || y < 0 || x >= width - 1 || y >= height - 1 ? Number.NaN : interpolate(light, width, x, y) - own;
  });
}

/**
 * A letter has the tile's color on both sides of it, across and down. A pop-up comes in from an edge, and has not.
 * @type {(contrast: Float32Array, tolerance: number) => Uint8Array}
 */
function visiblePart(contrast, tolerance) {
  const isOwn = (/** @type {number} */ at) => Math.abs(contrast[at]) <= tolerance;
  const isPlain = contrast.map((_, at) => +(isOwn(at) && isOwn(at + 1) && isOwn(at + SIDE) && isOwn(at + SIDE + 1)));
  const spans = new Uint8Array(SIDE * SIDE);
  for (const [along, between] of [
    [1, SIDE],
    [SIDE, 1],
  ])
    for (let line = 0; line < SIDE; line++) {
      let [first, last] = [0, SIDE - 1];
      while (first < SIDE && !isPlain[line * between + first * along]) first++;
      while (last > first && !isPlain[line * between + last * along]) last--;
      for (let at = first; at <= last; at++) spans[line * between + at * along]++;
    }
  return spans.map((count) => +(count === 2));
}

/** @type {(at: number, side: number) => boolean} Whether a point lies in the centered square of this side. */
const isWithin = (at, side) =>
  Math.max(Math.abs((at % SIDE) + 0.5 - SIDE / 2), Math.abs(Math.floor(at / SIDE) + 0.5 - SIDE / 2)) < side / 2;

/** @type {(picture: Picture, light: Uint8Array, cell: Cell) => Tile} */
export function readTile(picture, light, cell) {
  const color = cell.patch?.color;
  const [ink, nothing] = [new Float32Array(SIDE * SIDE), new Uint8Array(SIDE * SIDE)];
  if (!color) return { color, ink, visible: nothing, shown: 0, hasLetter: false };
  const contrast = contrastIn(picture, light, cell, brightnessOf(color));
  const visible = visiblePart(contrast, 14);
  const inner = contrast.map((value, at) => (visible[at] && isWithin(at, SIDE - 2 * RIM) ? value : 0));
  // Not the very extremes, which JPEG overshoots.
  const sorted = inner.slice().sort();
  const [darkest, lightest] = [sorted[16], sorted[sorted.length - 17]];
  const peak = lightest > -darkest ? lightest : darkest;
  const hasLetter = Math.abs(peak) >= LEAST_CONTRAST;
  if (hasLetter) ink.set(inner.map((value) => Math.max(0, Math.min(1, (value / peak - 0.25) / 0.55))));
  const shown = visible.reduce((count, is, at) => count + +(is && isWithin(at, MIDDLE)), 0) / MIDDLE ** 2;
  return { color, ink, visible, shown, hasLetter };
}
