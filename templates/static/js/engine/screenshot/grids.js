// Grids of equal boxes among a picture's patches: boards, but also keyboards and rows of icons.
/** @import { Patch } from "./patches.js" */
/** @import { Box } from "./pixels.js" */
import { median } from "./pixels.js";

/**
 * @typedef {Box & {patch?: Patch}} Cell Its patch is what shows of its tile.
 * @typedef {{cells: Cell[][], width: number, height: number, rowStep: number}} Grid The sizes are those of one cell.
 */

const LEAST_SIDE = 12;
// These bound the time that a picture full of squares can take.
const MOST_BOXES = 2000;
const MOST_CELLS = 300;
const MOST_GRIDS = 40;
const ACROSS = /** @type {const} */ ({ center: "x", size: "width" });
const DOWN = /** @type {const} */ ({ center: "y", size: "height" });
/** @typedef {typeof ACROSS | typeof DOWN} Axis */

/** @param {Patch} patch */
const isTileLike = ({ width, height, area }) =>
  Math.min(width, height) >= LEAST_SIDE && width > 0.55 * height && width < 2.3 * height && area > 0.5 * width * height;

/** @type {(one: number, other: number, share: number) => boolean} */
const isNear = (one, other, share) => Math.abs(one - other) <= share * Math.max(one, other);

/** @type {(box: Box, cell: Box) => boolean} Going by the box's center. */
const isInside = (box, cell) => 2 * Math.abs(box.x - cell.x) < cell.width && 2 * Math.abs(box.y - cell.y) < cell.height;

/**
 * The sizes may differ a little, because the patch of an empty tile lies within its outline.
 * @type {(one: Box, other: Box) => boolean}
 */
function areNeighbors(one, other) {
  const across = Math.abs(one.x - other.x) / one.width;
  const down = Math.abs(one.y - other.y) / one.height;
  if (Math.min(across, down) > 0.1 || Math.max(across, down) > 1.5) return false;
  return isNear(one.width, other.width, 0.2) && isNear(one.width / one.height, other.width / other.height, 0.13);
}

/** @type {(boxes: Box[], axis: Axis) => number[]} The centers of the boxes' columns or rows. */
function linesOf(boxes, { center, size }) {
  /** @type {number[][]} */
  const lines = [];
  for (const at of boxes.map((box) => box[center]).sort((a, b) => a - b))
    if (lines.length && at - lines[lines.length - 1][0] < boxes[0][size] / 2) lines[lines.length - 1].push(at);
    else lines.push([at]);
  return lines.map(median);
}

/**
 * How many of the cell's two edges on this axis the patch reaches, or -Infinity if it goes beyond the cell.
 * @type {(patch: Box, cell: Box, axis: Axis) => number}
 */
function edgesReached(patch, cell, { center, size }) {
  const [shift, margin] = [patch[center] - cell[center], (cell[size] - patch[size]) / 2];
  const slack = 1 + 0.08 * cell[size];
  if (margin - Math.abs(shift) < -slack) return -Infinity;
  return Number(margin + shift <= slack) + Number(margin - shift <= slack);
}

/**
 * A tile that is cut or partly covered still reaches some of its edges, and what covers it goes beyond them.
 * @type {(box: Box, patches: Patch[]) => Cell}
 */
function cellAt(box, patches) {
  const isPart = (/** @type {Patch} */ patch) =>
    isInside(patch, box) &&
    patch.area > 0.08 * box.width * box.height &&
    edgesReached(patch, box, ACROSS) + edgesReached(patch, box, DOWN) > 1;
  return { ...box, patch: patches.find(isPart) };
}

/** @type {(boxes: Box[], patches: Patch[]) => Grid | undefined} */
function gridOf(boxes, patches) {
  const [columns, rows] = [linesOf(boxes, ACROSS), linesOf(boxes, DOWN)];
  const isTooLarge = () => columns.length * rows.length > MOST_CELLS;
  if (columns.length < 2 || isTooLarge()) return undefined;
  const [width, height] = [median(boxes.map((box) => box.width)), median(boxes.map((box) => box.height))];
  const stepOf = (/** @type {number[]} */ lines) => (lines[lines.length - 1] - lines[0]) / (lines.length - 1);
  const rowStep = stepOf(rows) || stepOf(columns) - width + height;
  const cell = (/** @type {number} */ x, /** @type {number} */ y) => cellAt({ x, y, width, height }, patches);
  /** @type {(cells: Cell[], axis: Axis) => boolean} */
  const areTiles = (cells, axis) =>
    cells.filter((one) => one.patch && edgesReached(one.patch, one, axis) === 2).length >= 0.4 * cells.length;

  /** @type {(lines: number[], step: number, isLine: (at: number) => boolean) => void} Also past a hidden line. */
  function extend(lines, step, isLine) {
    for (const signed of [step, -step]) {
      for (let steps = 1; steps <= 2 && !isTooLarge(); steps++) {
        const last = lines[lines.length - 1];
        if (!isLine(last + steps * signed)) continue;
        for (; steps > 0; steps--) lines.push(lines[lines.length - 1] + signed);
      }
      lines.reverse();
    }
  }
  const column = (/** @type {number} */ x) => rows.map((y) => cell(x, y));
  const row = (/** @type {number} */ y) => columns.map((x) => cell(x, y));
  extend(columns, stepOf(columns), (x) => areTiles(column(x), DOWN));
  extend(rows, rowStep, (y) => areTiles(row(y), ACROSS));
  return { cells: rows.map(row), width, height, rowStep };
}

/**
 * The grids, those with the largest cells first.
 * @param {Patch[]} found The same tile may be there several times.
 */
export function findGrids(found) {
  const patches = [...found].sort((a, b) => b.area - a.area).slice(0, 2 * MOST_BOXES);
  const free = new Set(patches.filter(isTileLike).slice(0, MOST_BOXES));
  const grids = [];
  for (const first of free) {
    free.delete(first);
    const group = [first];
    for (const box of group)
      for (const other of free) if (areNeighbors(box, other) && free.delete(other)) group.push(other);
    const grid = gridOf(group, patches);
    if (!grid) continue;
    if (grids.push(grid) === MOST_GRIDS) break;
    const cells = grid.cells.flat();
    for (const box of free) if (cells.some((cell) => isInside(box, cell))) free.delete(box);
  }
  return grids.sort((a, b) => b.width * b.height - a.width * a.height);
}
