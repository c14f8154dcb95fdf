// A game's grades added up, as in generator/atlas/grades.py.
import { fixed } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { lexicon } from "../../ui/this-site.js";

/**
 * @typedef {import("./grades.js").Grade} Grade
 * @typedef {{par: number, cost: number, luck: number, stillNeeded: number, isPartial: boolean}} Score
 *   Rows with no grade count towards par, and make it partial.
 */

const hundredths = (/** @type {number} */ guesses) => Math.round(100 * guesses + 1e-7) / 100;

/** @param {number} guesses */
export const signed = (guesses) => (guesses >= 0.005 ? "+" : "") + fixed(guesses, 2);

/** @param {{coloring: string}[]} rows */
export function outcomeOf(rows) {
  if (isWin(rows[rows.length - 1].coloring) && rows.length <= lexicon.limit) return "won";
  return rows.length < lexicon.limit ? "unfinished" : "lost";
}

/**
 * As a share has it, such as 3/6.
 * @param {{coloring: string}[]} rows
 */
export const outOf = (rows) => `${{ won: rows.length, lost: "X", unfinished: "?" }[outcomeOf(rows)]}/${lexicon.limit}`;

/**
 * In hundredths that still add up, since luck takes what the rounding leaves.
 * @param {Grade} grade
 */
export function asShown(grade) {
  const [needed, cost, after] = [grade.needed, grade.cost, grade.after].map(hundredths);
  return { ...grade, needed, cost, after, luck: hundredths(needed + cost - 1 - after) };
}

/**
 * The number of the guess from which skill and luck are counted.
 * @param {(Grade | null)[]} grades
 */
export const firstGraded = (grades) => grades.findIndex(Boolean) + 1;

/**
 * @param {(Grade | null)[]} grades As shown.
 * @returns {Score | null}
 */
export function scoreOf(grades) {
  const graded = grades.filter((grade) => grade !== null);
  if (!graded.length) return null;
  const sum = (/** @type {"cost" | "luck"} */ name) => hundredths(graded.reduce((total, own) => total + own[name], 0));
  const par = hundredths(grades.length - graded.length + graded[0].needed);
  const [stillNeeded, isPartial] = [graded[graded.length - 1].after, graded.length < grades.length];
  return { par, cost: sum("cost"), luck: sum("luck"), stillNeeded, isPartial };
}
