// A page's state in its URL fragment: #v=1&rows=slate.BBBYG,chirp.BBBGB&mode=hard&list=extended

import { InputProblem } from "../engine/input-problem.js";
import { t, tn } from "../engine/text.js";
import { openerPage, ROOT, slug, wordOf } from "../urls.js";
import { hasPage, lexicon } from "./this-site.js";

/**
 * @typedef {import("../engine/lexicon.js").Row} Row
 * @typedef {import("../engine/boards.js").Turn} Turn
 * @typedef {Record<string, string | undefined>} State A link is silent on a name that is undefined.
 */

const VERSION = "1";
export const MOST_ROWS = 30;
export const ALL_GRAY = "B".repeat(lexicon.length);

/** @param {string} text */
const escaped = (text) =>
  /^\w*$/.test(text) ? text : new URLSearchParams({ text }).toString().slice("text=".length).replaceAll("%2C", ",");

/** @param {State} state */
export function fragment(state) {
  const parts = Object.entries({ v: VERSION, ...state }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escaped(value)}`,
  );
  return `#${parts.join("&")}`;
}

/** @param {string} text */
const isColoring = (text) => text.length === lexicon.length && /^[BYG]+$/i.test(text);

/**
 * The state in a fragment. One without names is a coloring, as in #BBBBY, or the id of a place on the page.
 * @param {string} hash
 * @returns {State}
 */
export function stateIn(hash) {
  const text = hash.slice(1);
  if (isColoring(text)) return { coloring: text.toUpperCase() };
  if (text && !text.includes("=")) return { at: text };
  return Object.fromEntries(new URLSearchParams(text));
}

/** @param {State} state */
export function checkVersion({ v }) {
  if (v && v !== VERSION) throw new InputProblem(t("It was made by another version of this site."));
}

/**
 * The link, with `state` wherever it was silent.
 * @param {string} href
 * @param {State} state
 */
export function completed(href, state) {
  const address = new URL(href, location.href);
  const own = stateIn(address.hash);
  address.hash = fragment({ ...own, ...state, ...own });
  return address.href;
}

/** @param {number} word */
export const wordText = (word) => slug(lexicon.words[word]);

/** @param {Row[]} rows */
export const rowsText = (rows) => rows.map(({ guess, coloring }) => `${wordText(guess)}.${coloring}`).join(",");

/** @param {Turn[]} turns */
export const turnsText = (turns) =>
  turns.map(({ guess, colorings }) => [wordText(guess), ...colorings.map((own) => own ?? "-")].join(".")).join(",");

/** @param {number[]} indexes */
export const unsureText = (indexes) => indexes.map((at) => at + 1).join() || undefined;

// These links leave out the mode, the list and familiar words, which ui/carried-links.js adds to every link.

/**
 * @param {"solve" | "review"} page
 * @param {Row[]} rows
 * @param {number[]} [unsure] The indexes of the rows that a screenshot left in doubt.
 */
export const gameLink = (page, rows, unsure = []) =>
  new URL(`${page}/${fragment({ rows: rowsText(rows), unsure: unsureText(unsure) })}`, ROOT).href;

/**
 * An opener without a page opens in solve/.
 * @param {number} guess
 */
export function openerLink(guess, coloring = "") {
  if (hasPage(guess)) return openerPage(lexicon.words[guess]) + (coloring && `#${coloring}`);
  return gameLink("solve", [{ guess, coloring: coloring || ALL_GRAY }]);
}

/** @param {string} text */
export function quoted(text) {
  const short = text.length > 30 ? `${text.slice(0, 29)}…` : text;
  return t("“{text}”", { text: short });
}

/** @param {string} text */
export function readWord(text) {
  const word = lexicon.find(wordOf(text));
  if (word === undefined) throw new InputProblem(t("{text} is not an allowed word.", { text: quoted(wordOf(text)) }));
  return word;
}

/** @param {string} text */
export function readColoring(text) {
  if (isColoring(text)) return text.toUpperCase();
  throw new InputProblem(
    t("{text} is not a coloring, which has {length} of the letters B, Y and G.", {
      text: quoted(text),
      length: lexicon.length,
    }),
  );
}

/**
 * Each row is a word and a coloring for each board. Of several boards, one that is already won has a dash.
 * @param {string} text
 * @returns {Turn[]}
 */
export function readTurns(text = "", boards = 1) {
  const rows = text.split(",").filter(Boolean);
  if (rows.length > MOST_ROWS)
    throw new InputProblem(tn("It has more than {count} row.", "It has more than {count} rows.", MOST_ROWS));
  return rows.map((row) => {
    const [[word, ...parts], places] = [row.split("."), { text: quoted(row) }];
    if (!parts.length || !parts.every((part) => isColoring(part) || (part === "-" && boards > 1)))
      throw new InputProblem(t("{text} lacks a whole coloring.", places));
    if (parts.length !== boards)
      throw new InputProblem(
        tn("{text} should have {count} coloring.", "{text} should have {count} colorings.", boards, places),
      );
    return { guess: readWord(word), colorings: parts.map((part) => (part === "-" ? undefined : part.toUpperCase())) };
  });
}

/** @type {(text?: string) => Row[]} */
export const readRows = (text) =>
  readTurns(text).map(({ guess, colorings }) => ({ guess, coloring: `${colorings[0]}` }));
