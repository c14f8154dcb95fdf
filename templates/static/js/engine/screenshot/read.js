// Reads the rows of a game from a picture. docs/method.md describes the steps.
/** @import { Lexicon, Row } from "../lexicon.js" */
/** @import { Grid } from "./grids.js" */
/** @import { Glyph } from "./letters.js" */
/** @import { Color, Picture } from "./pixels.js" */
/** @import { Tile } from "./tiles.js" */
import { InputProblem } from "../input-problem.js";
import { isWin } from "../rules.js";
import { t, tn } from "../text.js";
import { pageColor, playedCount, readShades } from "./colors.js";
import { findGrids } from "./grids.js";
import { readLetters } from "./letters.js";
import { findPatches } from "./patches.js";
import { brightnessPlane, colorAt, colorDistance } from "./pixels.js";
import { readTile } from "./tiles.js";
import { settleWords } from "./words.js";

/**
 * @typedef {{rows: Row[], unsure: number[]}} Screenshot `unsure` has the indexes of the doubtful rows.
 * @typedef {{grid: Grid, page: Color, played: Tile[][]}} Board
 */

// A dimmed board needs the lowest, and a rough JPEG the highest.
const TOLERANCES = [5, 12, 26];
const MOST_GRIDS = 12;
const MOST_CELLS = 300;
const SEVERAL_BOARDS = t("This picture shows more than one board. Crop it to the one that you want.");

/** @type {(picture: Picture, light: Uint8Array, grid: Grid) => Board} */
function boardOf(picture, light, grid) {
  const tiles = grid.cells.map((row) => row.map((cell) => readTile(picture, light, cell)));
  const page = pageColor(picture, grid);
  return { grid, page, played: tiles.slice(0, playedCount(tiles, page)) };
}

const columnsOf = (/** @type {Grid} */ grid) => grid.cells[0].length;
const hasLetters = (/** @type {Board} */ { played }) =>
  played.some((row) => row.filter((tile) => tile.hasLetter).length >= row.length / 2);

/** @type {(lexicon: Lexicon, boards: Board[]) => string} Why none of these is a board to read. */
function whatIsWrong({ length }, boards) {
  const [largest] = boards.filter(({ grid }) => columnsOf(grid) === length || grid.cells.flat().length >= 6);
  const count = largest ? columnsOf(largest.grid) : 0;
  if (count === length && largest.played.length)
    return t("This picture shows colors but no letters. Use a screenshot of the game itself.");
  if (count === length && largest.grid.cells.length > 1) return t("The board in this picture has no guesses yet.");
  if (count && count !== length && hasLetters(largest)) {
    if (count % length === 0 && largest.grid.cells.length > 3) return SEVERAL_BOARDS;
    return tn(
      "The board in this picture is {count} tile wide, but the words here have {length}.",
      "The board in this picture is {count} tiles wide, but the words here have {length}.",
      count,
      { length },
    );
  }
  return t("No board was found in this picture.");
}

/**
 * Whether something lies where the board's next row would be, above it (-1) or below it (1).
 * @type {(picture: Picture, board: Board, side: number) => boolean}
 */
function isCovered(picture, { grid, page }, side) {
  const edge = grid.cells[side < 0 ? 0 : grid.cells.length - 1];
  const colors = edge.map(({ x, y }) => colorAt(picture, x, y + side * grid.rowStep));
  return colors.filter((color) => color && colorDistance(color, page) > 40).length > edge.length / 2;
}

/**
 * Yields between its steps. Throws an InputProblem if there is not exactly one board that can be read.
 * @param {Lexicon} lexicon
 * @param {Picture} picture
 * @param {Glyph[][]} glyphs By case.
 * @returns {Generator<void, Screenshot>}
 */
export function* readScreenshot(lexicon, picture, glyphs) {
  const light = brightnessPlane(picture);
  const patches = [];
  for (const tolerance of TOLERANCES) {
    yield;
    patches.push(findPatches(picture, light, tolerance));
  }
  yield;
  const grids = findGrids(patches.flat()).filter(({ cells }) => cells.flat().length <= MOST_CELLS);
  const boards = [];
  for (const [rank, grid] of grids.filter((one) => columnsOf(one) >= Math.min(3, lexicon.length)).entries()) {
    if (rank < 2 || (rank < MOST_GRIDS && columnsOf(grid) === lexicon.length))
      boards.push(boardOf(picture, light, grid));
    yield;
  }
  const [board, ...others] = boards.filter((one) => columnsOf(one.grid) === lexicon.length && hasLetters(one));
  if (!board) throw new InputProblem(whatIsWrong(lexicon, boards));
  if (others.some(({ grid }) => grid.width > 0.85 * board.grid.width)) throw new InputProblem(SEVERAL_BOARDS);

  const played = board.played.map((row) => (lexicon.data.rightToLeft ? [...row].reverse() : row));
  const shades = readShades(played);
  if (
    shades.slice(0, -1).some(({ coloring }) => isWin(coloring)) &&
    shades.length > 1 &&
    played.every((row) => row.some((tile) => tile.hasLetter))
  )
    throw new InputProblem(SEVERAL_BOARDS);
  const seen = readLetters(played, glyphs).map((readings, row) => ({ readings, coloring: shades[row].coloring }));
  yield;
  const settled = settleWords(lexicon, seen);
  const illegible = settled.findIndex(
    ({ isLegible }, row) => !isLegible || played[row].filter((tile) => tile.hasLetter).length < 0.4 * lexicon.length,
  );
  if (illegible >= 0)
    throw new InputProblem(
      t("Row {number} of this picture could not be read. It may be covered, cut off or not a word from this site.", {
        number: illegible + 1,
      }),
    );

  const mayGoOn = played.length === board.grid.cells.length && !isWin(settled[settled.length - 1].coloring);
  const mayLackRows =
    board.grid.cells.length < lexicon.limit &&
    (isCovered(picture, board, -1) || (mayGoOn && isCovered(picture, board, 1)));
  const isInDoubt = mayLackRows || others.length > 0;
  return {
    rows: settled.map(({ guess, coloring }) => ({ guess, coloring })),
    unsure: settled.flatMap(({ isSure }, row) => (isSure && shades[row].isSure && !isInDoubt ? [] : [row])),
  };
}
