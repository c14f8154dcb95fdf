// What is known of each opener that is compared, in the chosen mode, and how its figures are written.
/** @import { Bucket, SplitStats } from "../../engine/word-set.js" */
import { fixed } from "../../engine/numerals.js";
import { WordSet } from "../../engine/word-set.js";
import { element } from "../../ui/dom.js";
import { hasFollowUps, loadFollowUps } from "../../ui/follow-ups.js";
import { chosen } from "../../ui/options.js";
import { AFTER_EVERY_WINNER } from "../../ui/ranking-data.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";

/**
 * @typedef {{mean: number, worst: number, risk?: number, won: number[]}} Games `won` is the weight won with 1, 2, ... guesses.
 * @typedef {SplitStats & {color: string, colorings: Bucket[], games?: Games}} Entry
 */

/** Figures closer than this are equal; the rankings have eight decimals. */
export const TIE = 2e-8;

export const answers = new WordSet(siteGame);

export const colorAt = (/** @type {number} */ place) => `var(--series-${place + 1})`;

export const inMode = (/** @type {string} */ field) => (chosen.mode === "hard" ? `${field}_hard` : field);

/** @param {{guess: number, color: string}} entry */
export const swatched = ({ guess, color }) =>
  element("span", { class: "keyed", style: `--key:${color}` }, named(guess));

/** With weights nearly every play has some risk, so none counts as one that can lose. */
export const canLose = (/** @type {Entry} */ { games }) => !siteGame.isWeighted && Number(games?.worst) > lexicon.limit;

/** Lower for the better, as in the rankings. */
export const standing = (/** @type {Entry} */ entry) =>
  Number(entry.games?.mean) + (canLose(entry) ? AFTER_EVERY_WINNER : 0);

/**
 * The games come from the opener's follow-ups, which are a tenth of the rankings' size.
 * @type {(guess: number, place: number) => Promise<Entry>}
 */
export async function entryOf(guess, place) {
  const mode = chosen.mode === "hard" ? "hard" : "normal";
  const built = site.isSearched && hasFollowUps(guess) ? await loadFollowUps(guess).catch(() => null) : null;
  const { games: figures, lengths: won } = built?.data[mode] ?? {};
  const games = figures && won && { mean: figures[0], worst: figures[1], risk: figures[2], won };
  return { ...answers.figures(guess), colorings: answers.sortedBuckets(guess), color: colorAt(place), games };
}

/**
 * The figures with the fewest decimals, from `digits` up, at which unequal ones look unequal.
 * @param {number[]} figures
 * @param {(figure: number, digits: number) => string} write
 */
export function distinct(figures, digits = 2, write = fixed) {
  const isBlurred = () =>
    figures.some((a) => figures.some((b) => a - b > TIE && write(a, digits) === write(b, digits)));
  while (digits < 8 && isBlurred()) digits++;
  return figures.map((figure) => write(figure, digits));
}
