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
import { hasLetter, readTile } from "./tiles.js";
import { settleWords } from "./words.js";

/**
 * @typedef {{rows: Row[], unsure: number[]}} Screenshot `unsure` has the indexes of the doubtful rows.
 * @typedef {{grid: Grid, page: Color, played: Tile[][], next: Tile[] | undefined}} Board `next` follows the played rows.
 */

// A dimmed board needs the lowest, and a rough JPEG the highest.
const TOLERANCES = [5, 12, 26];
const MOST_BOARDS = 12;
const SEVERAL_BOARDS = t("This picture shows more than one board. Crop it to the one that you want.");

/** @type {(picture: Picture, light: Uint8Array, grid: Grid) => Board} */
function boardOf(picture, light, grid) {
  const tiles = grid.cells.map((row) => row.map((cell) => readTile(picture, light, cell)));
  const page = pageColor(picture, grid);
  const count = playedCount(tiles, page);
  return { grid, page, played: tiles.slice(0, count), next: tiles[count] };
}

const columnsOf = (/** @type {Grid} */ grid) => grid.cells[0].length;
const isKeyboard = (/** @type {Board} */ { grid }) => grid.width < 0.85 * grid.height;
const isLettered = (/** @type {Tile[]} */ row) => row.filter(hasLetter).length >= 0.4 * row.length;

/** @type {(lexicon: Lexicon, boards: Board[]) => string} Why none of these is a board to read. */
function whatIsWrong({ length }, boards) {
  const [largest] = boards.filter(({ grid }) => columnsOf(grid) === length || grid.cells.flat().length >= 6);
  const count = largest ? columnsOf(largest.grid) : 0;
  if (count === length && largest.played.length)
    return t("This picture shows colors but no letters. Use a screenshot of the game itself.");
  if (count === length && largest.grid.cells.length > 1) return t("The board in this picture has no guesses yet.");
  if (count && count !== length && !isKeyboard(largest) && largest.played.some(isLettered)) {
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
 * Whether something lies where a played row could be: above the board, or after the last row of an unfinished game.
 * So too if the picture shows where a board with too few rows ends, but not where it starts.
 * @type {(lexicon: Lexicon, picture: Picture, board: Board, isWon: boolean) => boolean}
 */
function mayLackRows({ limit }, picture, { grid: { cells, rowStep }, page, next }, isWon) {
  /** @type {(row: Grid["cells"][0], shift: number) => boolean} */
  function isCovered(row, shift) {
    const colors = row.map(({ x, y }) => colorAt(picture, x, y + shift));
    return (
      cells.length < limit && colors.filter((color) => color && colorDistance(color, page) > 20).length > row.length / 2
    );
  }
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const isCutAbove = first[0].y < rowStep && last[0].y + 1.5 * rowStep < picture.height;
  if (isCovered(first, -rowStep) || (isCutAbove && cells.length < limit)) return true;
  return !isWon && (next ? next.every(({ color }) => !color) : isCovered(last, rowStep));
}

/**
 * The grids that are worth a closer look: the largest, and those as wide as a word.
 * @type {(lexicon: Lexicon, picture: Picture) => Generator<void, Board[]>}
 */
function* findBoards({ length }, picture) {
  const light = brightnessPlane(picture);
  const patches = [];
  for (const tolerance of TOLERANCES) {
    yield;
    patches.push(findPatches(picture, light, tolerance));
  }
  const grids = findGrids(patches.flat()).filter((grid) => columnsOf(grid) >= Math.min(3, length));
  const boards = [];
  for (const grid of grids.filter((one, rank) => rank < 2 || columnsOf(one) === length).slice(0, MOST_BOARDS)) {
    yield;
    boards.push(boardOf(picture, light, grid));
  }
  return boards;
}

/**
 * Yields between its steps. Throws an InputProblem if there is not exactly one board that can be read.
 * @param {Lexicon} lexicon
 * @param {Picture} picture
 * @param {Glyph[][]} glyphs By case.
 * @returns {Generator<void, Screenshot>}
 */
export function* readScreenshot(lexicon, picture, glyphs) {
  const boards = yield* findBoards(lexicon, picture);
  const [board, ...smaller] = boards.filter(
    (one) => columnsOf(one.grid) === lexicon.length && one.played.some(isLettered),
  );
  if (!board) throw new InputProblem(whatIsWrong(lexicon, boards));
  const others = smaller.filter((other) => isKeyboard(board) || !isKeyboard(other));

  const played = board.played.map((row) => (lexicon.data.rightToLeft ? [...row].reverse() : row));
  const shades = readShades(played, board.page);
  const wins = shades.map(({ coloring }) => isWin(coloring));
  // Boards that are stacked closely make one grid.
  const goesOnAfterEnd = played.slice(0, -1).some((row, at) => wins[at] || row.every(({ shows }) => shows === "blank"));
  if (goesOnAfterEnd || others.some(({ grid }) => grid.width > 0.85 * board.grid.width))
    throw new InputProblem(SEVERAL_BOARDS);

  const seen = readLetters(played, glyphs).map((readings, at) => ({ readings, coloring: shades[at].coloring }));
  yield;
  const settled = settleWords(lexicon, seen);
  const number = 1 + settled.findIndex(({ isLegible }, at) => !isLegible || !isLettered(played[at]));
  if (number)
    throw new InputProblem(
      t("Row {number} of this picture could not be read. It may be covered, or not be in this site’s word list.", {
        number,
      }),
    );

  const isInDoubt =
    others.length > 0 || played.length > lexicon.limit || mayLackRows(lexicon, picture, board, wins.includes(true));
  return {
    rows: settled.map(({ guess, coloring }) => ({ guess, coloring })),
    unsure: settled.flatMap(({ isSure }, at) => (isSure && shades[at].isSure && !isInDoubt ? [] : [at])),
  };
}
