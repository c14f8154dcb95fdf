// A game on several boards. Every guess is played on each board that is still open.
/** @import { Lexicon, Row } from "./lexicon.js" */
import { isWin } from "./rules.js";

/**
 * @typedef {{guess: number, colorings: (string | undefined)[]}} Turn A board that is won needs no coloring.
 * @typedef {object} Board
 * @property {number} number From 1.
 * @property {Row[]} rows Up to its win, or to a turn that has no coloring for it.
 * @property {boolean} isWon
 */

/**
 * Turns after a win are left out, so that a slip of the finger there does no harm.
 * @type {(turns: Turn[], count: number) => Board[]}
 */
export const boardsOf = (turns, count) =>
  Array.from({ length: count }, (_, at) => {
    const rows = [];
    for (const { guess, colorings } of turns) {
      const coloring = colorings[at];
      if (!coloring) break;
      rows.push({ guess, coloring });
      if (isWin(coloring)) return { number: at + 1, rows, isWon: true };
    }
    return { number: at + 1, rows, isWon: false };
  });

/**
 * Each further board brings one more guess.
 * @type {(lexicon: Lexicon, boards: number) => number}
 */
export const limitFor = (lexicon, boards) => lexicon.limit + boards - 1;

/**
 * The words left on one of several boards, and the narrowest list that has any.
 * @type {(lexicon: Lexicon, rows: Row[]) => {left: number[], list: import("./lexicon.js").AnswerList}}
 */
export function leftOnBoard(lexicon, rows) {
  for (const list of [lexicon.boardList, ...lexicon.fallbackLists]) {
    const left = lexicon.fitting(list.words, rows);
    if (left.length) return { left, list };
  }
  return { left: [], list: lexicon.widest };
}
