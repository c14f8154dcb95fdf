// What is known of each opener that is compared, on the chosen list and in the chosen mode.

import { lexicon } from "../../ui/current.js";
import { element } from "../../ui/dom.js";
import { chosen } from "../../ui/options.js";
import { named } from "../../ui/words.js";

/**
 * @typedef {import("../../ui/ranking-data.js").Rankings} Rankings
 * @typedef {ReturnType<typeof import("../../engine/jobs.js").split>[number]} Split
 * @typedef {{mean: number, worst: number, risk?: number, isQuick?: boolean}} Games Quick ones are the browser's own.
 * @typedef {Split["figures"] & {at: number, colorings: Split["buckets"], games?: Games}} Entry
 */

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
export const canLose = ({ games }) => !lexicon.list(chosen.list).weights && Number(games?.worst) > lexicon.limit;

/**
 * The lower the better, as in the rankings: by mean, with those that can lose after all that cannot.
 * @param {Entry} entry
 */
export const standing = (entry) => Number(entry.games?.mean) + (canLose(entry) ? 1000 : 0);

/**
 * @param {Split} split
 * @param {number} at
 * @param {Rankings | null} rankings
 * @returns {Entry}
 */
export function entryOf({ figures, buckets }, at, rankings) {
  const [mean, worst, risk] = ["mean", "worst", "risk"].map(
    (field) => /** @type {number} */ (rankings?.columns[inMode(field)]?.[figures.guess]),
  );
  return { ...figures, at, colorings: buckets, games: mean ? { mean, worst, risk } : undefined };
}
