// Which rows of a grid have been played, and what their colors mean. Hues survive themes, dimming and color profiles.
/** @import { Grid } from "./grids.js" */
/** @import { Color, Picture } from "./pixels.js" */
/** @import { Tile } from "./tiles.js" */
import { colorAt, colorDistance, medianColor } from "./pixels.js";

/** @typedef {{coloring: string, isSure: boolean}} Shades The coloring has "?" for a hidden tile. */

const SAME_COLOR = 14;
/** The hue at which each name ends, in degrees. */
const HUES = { red: 10, orange: 33, yellow: 68, green: 178, blue: 255, purple: 338 };
/** @type {Record<string, string>} */
const SHADE_OF = { gray: "B", red: "B", orange: "G", yellow: "Y", green: "G", blue: "Y", purple: "Y" };

/** @param {Color} color */
const chromaOf = (color) => Math.max(...color) - Math.min(...color);

/** @param {Color} color */
function nameOf(color) {
  const [[red, green, blue], chroma] = [color, chromaOf(color)];
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const name = Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? "red";
  // Many games tint their gray, but none with a hue that means something.
  return chroma < (["orange", "yellow", "green"].includes(name) ? 16 : 44) ? "gray" : name;
}

const isColored = (/** @type {Tile} */ { color }) => !!color && nameOf(color) !== "gray";
const colorsOf = (/** @type {Tile[]} */ tiles) => tiles.flatMap(({ color }) => (color ? [color] : []));

/**
 * The color behind the tiles, from the corners where four of them meet or would meet.
 * @type {(picture: Picture, grid: Grid) => Color}
 */
export function pageColor(picture, { cells, rowStep }) {
  const step = cells[0][1].x - cells[0][0].x;
  const corners = cells
    .flat()
    .flatMap(({ x, y }) => [-0.5, 0.5].map((side) => colorAt(picture, x + step / 2, y + side * rowStep)));
  return medianColor(corners.filter((color) => color !== undefined));
}

/**
 * How many rows have been played. A row that is only typed has letters, but not the gray of a played row.
 * @type {(rows: Tile[][], page: Color) => number}
 */
export function playedCount(rows, page) {
  const isBlank = (/** @type {Tile} */ tile) => tile.shown > 0.9 && !tile.hasLetter;
  const lastColored = rows.findLastIndex((row) => row.some(isColored));
  const grays = colorsOf(rows.slice(0, lastColored + 1).flatMap((row) => row.filter((tile) => !isColored(tile))));
  const unplayed = [page, ...colorsOf(rows.flat().filter((tile) => isBlank(tile) && !isColored(tile)))];
  /** @param {Tile[]} row */
  function isAllGray(row) {
    if (row.some(isBlank) || !colorsOf(row).length) return false;
    const color = medianColor(colorsOf(row));
    const nearest = (/** @type {Color[]} */ others) => Math.min(...others.map((other) => colorDistance(color, other)));
    return grays.length
      ? nearest(grays) < SAME_COLOR && nearest(grays) <= nearest(unplayed) + 2
      : nearest(unplayed) > 8;
  }
  return Math.max(lastColored, rows.findLastIndex(isAllGray)) + 1;
}

/** @type {(rows: Tile[][]) => Shades[]} */
export function readShades(rows) {
  const colors = colorsOf(rows.flat());
  const names = new Set(colors.map(nameOf));
  // Orange stands for green in high contrast. Beside green itself, it can only stand for yellow.
  const shadeOf = (/** @type {Color} */ color) =>
    nameOf(color) === "orange" && names.has("green") ? "Y" : SHADE_OF[nameOf(color)];
  // Two colors for one shade mean a palette that is not understood.
  const isUsual = (/** @type {Color} */ color) =>
    nameOf(color) !== "red" &&
    colors.every((other) => shadeOf(other) !== shadeOf(color) || colorDistance(color, other) < 2.5 * SAME_COLOR);
  return rows.map((row) => ({
    coloring: row.map(({ color }) => (color ? shadeOf(color) : "?")).join(""),
    isSure: row.every(({ color }) => color && isUsual(color)),
  }));
}
