// The game's shared result, as in generator/game/notation.py.
import { InputProblem } from "./input-problem.js";

/** @type {Record<string, string>} */
const SQUARES = { "⬛": "B", "⬜": "B", "🟨": "Y", "🟦": "Y", "🟩": "G", "🟧": "G" };
/** @type {Record<string, string>} */
const NAMED = { black: "⬛", white: "⬜", yellow: "🟨", blue: "🟦", green: "🟩", orange: "🟧" };
const SHORTCODE = /:(?:large_)?(black|white|yellow|blue|green|orange)_(?:large_)?square:/g;

/**
 * A star after the score, as in X/6*, marks hard mode; `hard` is null without a score.
 * @param {string} text
 * @param {number} length
 */
export function parseShareGrid(text, length) {
  /** @type {string[]} */
  const colorings = [];
  for (const line of text.split(/[\r\n]+/)) {
    const tiles = line.replace(SHORTCODE, (_, name) => NAMED[name]).replace(/[\s\u200b-\u200f]|\ufe0e|\ufe0f/g, "");
    for (const run of tiles.match(/[⬛⬜🟨🟦🟩🟧]+/gu) ?? tiles.match(`^[BYG]{${length}}$`) ?? []) {
      const shades = [...run].map((square) => SQUARES[square] ?? square).join("");
      if (shades.length % length) {
        throw new InputProblem(
          `Row ${colorings.length + 1} of the grid has ${shades.length} squares; it needs ${length}.`,
        );
      }
      // Some apps paste the whole grid on one line.
      for (let at = 0; at < shades.length; at += length) colorings.push(shades.slice(at, at + length));
    }
  }
  if (!colorings.length)
    throw new InputProblem("The grid has no rows of squares. Paste what the game's Share button copies.");
  const header = text.match(/(?:^|[^\d/])(?:\d{1,2}|X)\/\d{1,2}(\*?)(?![\d/])/i);
  return { colorings, hard: header && header[1] === "*" };
}
