// Which rows of a grid have been played, and what their colors mean. Hues survive themes, dimming and color profiles.
/** @import { Grid } from "./grids.js" */
/** @import { Color, Picture } from "./pixels.js" */
/** @import { Tile } from "./tiles.js" */
import { brightnessOf, colorAt, colorDistance, medianColor } from "./pixels.js";
import { hasLetter } from "./tiles.js";

/** @typedef {{coloring: string, isSure: boolean}} Shades The coloring has "?" for a hidden tile. */

const SAME_COLOR = 35;
const SAME_GRAY = 9;
const FADED = 55;
/** The hue at which each name ends, in degrees. */
const HUES = { red: 10, orange: 29, amber: 35, yellow: 68, green: 178, blue: 255, purple: 338 };
/** Many games tint their gray, most of all with blue. A color has more chroma than this, unless it is dimmed. */
const MOST_TINT = { besidePureGray: 19, blue: 52, other: 26 };
/** @type {Record<string, string>} */
const SHADE_OF = { gray: "B", red: "B", orange: "G", amber: "Y", yellow: "Y", green: "G", blue: "Y", purple: "Y" };
/** Games differ on what these mean. */
const UNUSUAL = ["red", "amber"];

/** @param {Color} color */
const chromaOf = (color) => Math.max(...color) - Math.min(...color);

/** @type {(color: Color, others: Color[]) => boolean} */
const isLike = (color, others) => others.some((other) => colorDistance(color, other) < SAME_GRAY);

const colorsOf = (/** @type {Tile[]} */ tiles) => tiles.flatMap(({ color }) => (color ? [color] : []));

/**
 * Names the colors of one board. `isFaint` if the board has nothing vivid, and this color could be gray or not.
 * @type {(tiles: Tile[]) => (color: Color) => {name: string, isFaint: boolean}}
 */
function paletteOf(tiles) {
  const vividness = Math.max(...colorsOf(tiles).map(chromaOf));
  // A dialog's backdrop dims the colors and the letters alike.
  const strength = Math.min(1, Math.max(0.3, vividness / 120, ...tiles.map(({ contrast }) => contrast / 110)));
  const hasPureGray = colorsOf(tiles.filter(hasLetter)).some((color) => chromaOf(color) < 6);
  return (color) => {
    const [red, green, blue] = color;
    const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
    const name = Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? "red";
    const tint =
      chromaOf(color) / strength / MOST_TINT[hasPureGray ? "besidePureGray" : name === "blue" ? "blue" : "other"];
    return { name: tint < 1 ? "gray" : name, isFaint: vividness < FADED && tint > 0.6 && tint < 1.3 };
  };
}

/**
 * The color behind the tiles, from the gaps between them. It is purest at their corners.
 * @type {(picture: Picture, grid: Grid) => Color}
 */
export function pageColor(picture, { cells, rowStep }) {
  const step = cells[0][1].x - cells[0][0].x;
  const gaps = cells
    .flat()
    .flatMap(({ x, y }) => [-0.5, 0, 0.5].map((side) => colorAt(picture, x + step / 2, y + side * rowStep)));
  return medianColor(gaps.filter((color) => color !== undefined));
}

/**
 * How many rows have been played. A row that is only typed has letters, but the color of the page or an empty tile.
 * @type {(rows: Tile[][], page: Color) => number}
 */
export function playedCount(rows, page) {
  const describe = paletteOf(rows.flat());
  const isBlank = (/** @type {Tile} */ tile) => tile.shows === "blank";
  const isGray = (/** @type {Tile} */ { color }) => !color || describe(color).name === "gray";
  const isEmpty = (/** @type {Tile} */ tile) => isBlank(tile) && isGray(tile);
  const unplayed = [page, ...colorsOf(rows.flat().filter(isEmpty))];
  const isColored = (/** @type {Tile} */ tile) => !!tile.color && !isGray(tile) && !isLike(tile.color, [page]);
  const grays = colorsOf(rows.filter((row) => row.some(isColored)).flatMap((row) => row.filter(isGray)));
  /** @param {Tile[]} row */
  function isAllGray(row) {
    if (row.some(isBlank) || !colorsOf(row).length) return false;
    const color = medianColor(colorsOf(row));
    return isLike(color, grays) || (row.some(hasLetter) && !isLike(color, unplayed));
  }
  return rows.findLastIndex((row) => row.some(isColored) || isAllGray(row)) + 1;
}

/** @type {(rows: Tile[][], page: Color) => Shades[]} */
export function readShades(rows, page) {
  const [describe, colors] = [paletteOf(rows.flat()), colorsOf(rows.flat())];
  const hasGreen = colors.some((color) => describe(color).name === "green");
  /** @param {Color} color */
  function shadeOf(color) {
    const { name } = describe(color);
    // Orange stands for green in high contrast. Beside green itself, it can only stand for yellow.
    return name === "orange" && hasGreen ? "Y" : SHADE_OF[name];
  }
  /** @param {Color} color A second color for one shade means something that is not understood. */
  function isUsual(color) {
    const { name, isFaint } = describe(color);
    const alike = colors.filter((other) => shadeOf(other) === shadeOf(color));
    const isOnly = alike.every((other) => colorDistance(color, other) < SAME_COLOR);
    const isOtherGray = name === "gray" && Math.abs(brightnessOf(color) - brightnessOf(medianColor(alike))) > SAME_GRAY;
    return !UNUSUAL.includes(name) && !isFaint && isOnly && !isOtherGray;
  }
  return rows.map((row) => ({
    coloring: row.map(({ color }) => (color ? shadeOf(color) : "?")).join(""),
    // Where gray is the page's own color, a row with no other may only have been typed.
    isSure: row.every(({ color }) => color && isUsual(color)) && colorsOf(row).some((color) => !isLike(color, [page])),
  }));
}
