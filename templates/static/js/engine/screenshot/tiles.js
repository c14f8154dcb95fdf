// What one cell of a grid shows: its color, the ink of its letter, and how much of it can be seen.
/** @import { Cell } from "./grids.js" */
/** @import { Color, Picture } from "./pixels.js" */
import { brightnessOf, interpolate } from "./pixels.js";

/**
 * @typedef {object} Tile
 * @property {Color | undefined} color Undefined if none of the tile shows.
 * @property {Float32Array} ink A square of SIDE by SIDE, from 0 to 1.
 * @property {Uint8Array} visible The same square, with 0 where the tile is covered or outside the picture.
 * @property {number} contrast That of the letter, in brightness.
 * @property {"blank" | "letter" | "part" | "hidden"} shows A "part" is of a letter that is covered or cut.
 */

export const SIDE = 64;
const LEAST_CONTRAST = 22;
// The rim may hold an outline, a shadow or a mark for the color-blind.
const RIM = 5;
const MIDDLE = [SIDE / 4, (3 * SIDE) / 4];
const PLAIN = 14;

/** @type {(tile: Tile) => boolean} */
export const hasLetter = ({ shows }) => shows === "letter" || shows === "part";

/** @type {(strength: number) => number} From 0 to 1. Faint marks are noise, and strong ones are all alike. */
export const inkOf = (strength) => Math.max(0, Math.min(1, (strength - 0.25) / 0.55));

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
 * @param {Float32Array} contrast
 */
function visiblePart(contrast) {
  // What is outside the picture does not count against a letter that reaches its edge.
  const isOwn = (/** @type {number} */ at) => !(Math.abs(contrast[at]) > PLAIN);
  const isPlain = (/** @type {number} */ at) => isOwn(at) && isOwn(at + 1) && isOwn(at + SIDE) && isOwn(at + SIDE + 1);
  /** @type {(along: number, between: number) => number[][]} The first and last plain point of each line. */
  const spans = (along, between) =>
    Array.from({ length: SIDE }, (_, line) => {
      let [first, last] = [0, SIDE - 2];
      while (first < SIDE && !isPlain(line * between + first * along)) first++;
      while (last > first && !isPlain(line * between + last * along)) last--;
      return [first, last];
    });
  const [rows, columns] = [spans(1, SIDE), spans(SIDE, 1)];
  return new Uint8Array(SIDE * SIDE).map((_, at) => {
    const x = at % SIDE;
    const y = (at - x) / SIDE;
    // Pop-ups are wide, so a row that is clear from end to end is under none, though its strokes may touch one.
    const isClear = rows[y][0] <= RIM && rows[y][1] >= SIDE - 2 - RIM;
    const isBetween = rows[y][0] <= x && x <= rows[y][1] && columns[x][0] <= y && y <= columns[x][1];
    return +(!Number.isNaN(contrast[at]) && (isClear || isBetween));
  });
}

/** @type {(visible: Uint8Array, columns: number[], rows: number[]) => number} The share of a rectangle that shows. */
function shareShown(visible, [left, right], [top, bottom]) {
  let count = 0;
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) count += visible[y * SIDE + x];
  return count / ((right - left + 1) * (bottom - top + 1));
}

/** @type {(ink: Float32Array, visible: Uint8Array) => boolean} Whether the letter has room all around it. */
function isWhole(ink, visible) {
  const inked = [...ink.keys()].filter((at) => ink[at] > 0.6);
  const [columns, rows] = [inked.map((at) => at % SIDE), inked.map((at) => Math.floor(at / SIDE))].map((places) => [
    Math.min(...places) - 2,
    Math.max(...places) + 2,
  ]);
  const reachesRim = [columns, rows].some(([first, last]) => first <= RIM - 2 || last > SIDE - RIM);
  return !reachesRim && shareShown(visible, columns, rows) === 1 && shareShown(visible, MIDDLE, MIDDLE) > 0.7;
}

/** @type {(picture: Picture, light: Uint8Array, cell: Cell) => Tile} */
export function readTile(picture, light, cell) {
  const [color, noInk] = [cell.patch?.color, new Float32Array(SIDE * SIDE)];
  if (!color) return { color, ink: noInk, visible: new Uint8Array(SIDE * SIDE), contrast: 0, shows: "hidden" };
  const around = contrastIn(picture, light, cell, brightnessOf(color));
  const visible = visiblePart(around);
  const isInside = (/** @type {number} */ place) => place >= RIM && place < SIDE - RIM;
  const inner = around.map((value, at) => (visible[at] && isInside(at % SIDE) && isInside(at / SIDE) ? value : 0));
  // Not the very extremes, which JPEG overshoots.
  const sorted = inner.slice().sort();
  const [darkest, lightest] = [sorted[16], sorted[sorted.length - 17]];
  const peak = lightest > -darkest ? lightest : darkest;
  const tile = { color, visible, contrast: Math.abs(peak) };
  if (tile.contrast < LEAST_CONTRAST)
    return { ...tile, ink: noInk, shows: shareShown(visible, MIDDLE, MIDDLE) > 0.9 ? "blank" : "hidden" };
  const ink = inner.map((value) => inkOf(value / peak));
  return { ...tile, ink, shows: isWhole(ink, visible) ? "letter" : "part" };
}
