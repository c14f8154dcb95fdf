// A page's state in its URL fragment: #v=1&rows=slate.BBBYG,chirp.BBBGB&mode=hard&list=extended
import { InputProblem } from "../engine/input-problem.js";
import { openerPage, ROOT, slug, wordOf } from "../urls.js";
import { hasPage, lexicon } from "./current.js";
import { byId, fill } from "./dom.js";

/**
 * @typedef {import("../engine/lexicon.js").Row} Row
 * @typedef {import("../engine/jobs.js").GameState} GameState
 * @typedef {Record<string, string | undefined>} State Its values hold only URL-safe characters.
 */

const VERSION = "1";
export const MOST_ROWS = 30;

/** @param {State} state */
export const fragment = (state) =>
  `#${Object.entries({ v: VERSION, ...state })
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join("&")}`;

/** @param {number} word */
export const wordText = (word) => slug(lexicon.words[word]);

/** @param {Row[]} rows */
export const rowsText = (rows) => rows.map(({ guess, coloring }) => `${wordText(guess)}.${coloring}`).join(",");

/** @param {GameState} game */
export const gameState = ({ rows, mode, list, familiar }) => ({
  rows: rowsText(rows),
  mode,
  list,
  familiar: familiar ? "1" : undefined,
});

/** @param {GameState} game */
export const solveLink = (game) => new URL(`solve/${fragment(gameState(game))}`, ROOT).href;

/**
 * An opener without a page opens in solve/.
 * @param {number} guess
 */
export function openerLink(guess, coloring = "") {
  if (hasPage(guess)) return openerPage(lexicon.words[guess]) + (coloring && `#${coloring}`);
  const rows = rowsText([{ guess, coloring: coloring || "B".repeat(lexicon.length) }]);
  return new URL(`solve/${fragment({ rows })}`, ROOT).href;
}

/** @param {string} text */
export const quoted = (text) => `“${text.length > 30 ? `${text.slice(0, 29)}…` : text}”`;

/** @param {string} text */
export function readWord(text) {
  const word = lexicon.find(wordOf(text));
  if (word === undefined) throw new InputProblem(`${quoted(wordOf(text))} is not an allowed word`);
  return word;
}

/**
 * @param {string} text
 * @returns {Row[]}
 */
export function readRows(text = "") {
  const rows = text.split(",").filter(Boolean);
  if (rows.length > MOST_ROWS) throw new InputProblem(`it has more than ${MOST_ROWS} rows`);
  return rows.map((row) => {
    const [word, coloring = ""] = row.split(".");
    if (!new RegExp(`^[BYG]{${lexicon.length}}$`, "i").test(coloring))
      throw new InputProblem(`${quoted(row)} lacks a whole coloring`);
    return { guess: readWord(word), coloring: coloring.toUpperCase() };
  });
}

/**
 * Calls `show` with the URL's state now, and whenever Back or a link changes it. If `show` throws an InputProblem,
 * the page says so and is shown again with no state.
 * @param {(state: State) => void} show
 */
export function followState(show) {
  const notice = byId("link-problem");
  const follow = () => {
    const state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    notice.hidden = true;
    try {
      if (state.v && state.v !== VERSION) throw new InputProblem("it was made by another version of this site");
      if (
        location.hash.length > 1 &&
        !location.hash.includes("=") &&
        !document.getElementById(location.hash.slice(1))
      ) {
        throw new InputProblem("it names nothing on this page");
      }
      show(state);
    } catch (error) {
      if (!(error instanceof InputProblem)) throw error;
      show({});
      fill(notice, `This link could not be opened: ${error.message}. You can start afresh below.`);
      notice.hidden = false;
    }
  };
  addEventListener("hashchange", follow);
  follow();
}

/**
 * @param {State} state
 * @param {boolean} isStep Whether Back should undo it. Each tap on a tile is too small for that.
 */
export function saveState(state, isStep) {
  byId("link-problem").hidden = true;
  if (fragment(state) !== location.hash) history[isStep ? "pushState" : "replaceState"](null, "", fragment(state));
}
