// The game's shared result. generator/game/notation.py has the same rules, with their reasons.
import { InputProblem } from "./input-problem.js";
import { t, tn } from "./text.js";

/** Each game's gray, yellow and green tiles. */
const PALETTES = [
  ["⬛⬜◼◻", "🟨🟦🟪", "🟩🟧"],
  ["🟦", "🟡", "🟥"],
  ["🟥🟫", "🟨", "🟩"],
  ["⚫⚪🔴", "🟡🔵🟣", "🟢🟠"],
];
const SHORTEST_TELLING_RUN = 3;
const HUES = ["black", "white", "yellow", "blue", "purple", "green", "orange", "red", "brown"];
/** @type {Record<string, string[]>} */
const SHAPES = { square: [..."⬛⬜🟨🟦🟪🟩🟧🟥🟫"], circle: [..."⚫⚪🟡🔵🟣🟢🟠🔴🟤"] };
const SHORTCODE = new RegExp(`:(?:large_)?(${HUES.join("|")})_(?:large_|medium_)?(square|circle):`, "g");
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2066-\u2069]|\ufe0e|\ufe0f/g;

const SCORE = /(?<![\d/])(\d{1,2}|[Xx])\/(\d{1,2})(?![\d/\]]|,? \d{1,2}[:.h]\d{2})(\\?\*)?/g;
const TITLE = /(?:([^\s:*]+)\s+)?#?(?<!\d)(?<!\d[-:/.,])(\d{1,3}[,.'’\s]\d{3}|\d{1,6})[^\dA-Za-z\]]{1,6}$/u;
const LONGEST_TITLE = 60;

/**
 * All but the colorings come from the header, and are null where it does not tell.
 * `game` is the word before the puzzle's number, such as "Wordle".
 * @typedef {{colorings: string[], hard: boolean | null, puzzle: number | null, game: string | null}} ShareGrid
 */

/**
 * @param {string} text
 * @param {number} length
 * @returns {ShareGrid}
 */
export function parseShareGrid(text, length) {
  const plain = text.replace(SHORTCODE, (_, hue, shape) => SHAPES[shape][HUES.indexOf(hue)]).replace(INVISIBLE, "");
  const lines = plain.split(/[\r\n\u2028\u2029]/);
  const tileLines = lines.map((line) => line.replace(/\s/g, ""));
  const covered = PALETTES.map((palette) => tilesCovered(tileLines, palette));
  const palette = PALETTES[covered.indexOf(Math.max(...covered))];
  /** @type {string[]} */
  const colorings = [];
  let firstRow = 0;
  for (const [number, line] of tileLines.entries()) {
    for (const run of runs(line, palette) ?? line.match(`^[BYG]{${length}}$`) ?? []) {
      const shades = [...run].map((tile) => "BYG"[palette.findIndex((tiles) => tiles.includes(tile))] ?? tile).join("");
      if (shades.length % length) {
        throw new InputProblem(
          tn(
            "Row {row} of the grid has {count} square; it needs {length}.",
            "Row {row} of the grid has {count} squares; it needs {length}.",
            shades.length,
            { row: colorings.length + 1, length },
          ),
        );
      }
      if (!colorings.length) firstRow = number;
      // Some apps paste the whole grid on one line.
      for (let at = 0; at < shades.length; at += length) colorings.push(shades.slice(at, at + length));
    }
  }
  if (!colorings.length)
    throw new InputProblem(t("The grid has no rows of squares. Paste what the game's Share button copies."));
  return withHeader(colorings, [...lines.slice(0, firstRow + 1).reverse(), ...lines.slice(firstRow + 1)]);
}

/**
 * @param {string} tiles
 * @param {string[]} palette
 */
function runs(tiles, palette) {
  return tiles.match(new RegExp(`[${palette.join("")}]+`, "gu"));
}

/**
 * @param {string[]} tileLines
 * @param {string[]} palette
 */
function tilesCovered(tileLines, palette) {
  const sizes = tileLines.flatMap((line) => runs(line, palette) ?? []).map((run) => [...run].length);
  return sizes.filter((size) => size >= SHORTEST_TELLING_RUN).reduce((sum, size) => sum + size, 0);
}

/**
 * A date can look just like a score, so the header is the one with the most signs of being it.
 * @param {string[]} colorings
 * @param {string[]} nearestLinesFirst
 */
function withHeader(colorings, nearestLinesFirst) {
  const ownScore = /^G+$/.test(colorings[colorings.length - 1]) ? String(colorings.length) : "X";
  /** @type {ShareGrid} */
  let grid = { colorings, hard: null, puzzle: null, game: null };
  let mostSigns = 0;
  for (const line of nearestLinesFirst) {
    for (const { 1: score, 2: limit, 3: star, index } of [...line.matchAll(SCORE)].reverse()) {
      if (Number(score) > Number(limit)) continue;
      const title = line.slice(Math.max(0, index - LONGEST_TITLE), index).match(TITLE);
      const signs = [title, score.toUpperCase() === ownScore, star].filter(Boolean).length;
      if (signs > mostSigns) {
        const puzzle = title && Number(title[2].replace(/\D/g, ""));
        grid = { colorings, hard: Boolean(star), puzzle, game: title?.[1] ?? null };
        mostSigns = signs;
      }
    }
  }
  return grid;
}
