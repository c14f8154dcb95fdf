// What is known of each opener that is compared, in the chosen mode.

import { element } from "../../ui/dom.js";
import { hasFollowUps, loadFollowUps } from "../../ui/follow-ups.js";
import { chosen } from "../../ui/options.js";
import { lexicon, site } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";

/**
 * @typedef {import("../../ui/ranking-data.js").Rankings} Rankings
 * @typedef {ReturnType<typeof import("../../engine/word-set.js").split>[number]} Split
 * @typedef {object} Games
 * @property {number} mean
 * @property {number} worst
 * @property {number} [risk]
 * @property {number[]} won The weight won with 1, 2, ... guesses.
 * @typedef {Split["figures"] & {at: number, colorings: Split["buckets"], games?: Games}} Entry
 */

export const isWeighted = Boolean(lexicon.lists[0].weights);

/** @param {string} field */
export const inMode = (field) => (chosen.mode === "hard" ? `${field}_hard` : field);

/** @param {{at: number}} entry */
export const colorOf = ({ at }) => `var(--series-${at + 1})`;

/** @param {{guess: number, at: number}} entry */
export const swatched = (entry) =>
  element("span", { class: "keyed", style: `--key:${colorOf(entry)}` }, named(entry.guess));

/**
 * With weights nearly every play has some risk, so this is of equal weights alone.
 * @param {Entry} entry
 */
export const canLose = ({ games }) => !isWeighted && Number(games?.worst) > lexicon.limit;

/**
 * The lower the better, as in the rankings: by mean, with those that can lose after all that cannot.
 * @param {Entry} entry
 */
export const standing = (entry) => Number(entry.games?.mean) + (canLose(entry) ? 1000 : 0);

/**
 * The build's figures come from the opener's follow-ups, which are a tenth of the rankings' size.
 * @param {number} guess
 * @returns {Promise<Games | undefined>}
 */
export async function builtGames(guess) {
  const { mode } = chosen;
  if (!site.isSearched || !hasFollowUps(guess)) return undefined;
  const shipped = await loadFollowUps(guess).catch(() => undefined);
  const { games, lengths } = shipped?.data[mode === "hard" ? mode : "normal"] ?? {};
  return games && lengths && { mean: games[0], worst: games[1], risk: games[2], won: lengths };
}
