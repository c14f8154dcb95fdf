// What the two charts share: each compares the openers' chances, and leads with where those differ most.

import { percent } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { element } from "../../ui/dom.js";
import { named } from "../../ui/words.js";
import { sideBySide } from "./table.js";

/** @typedef {import("./entries.js").Entry} Entry */

/** A gap further out is about one rare coloring, and says little of the usual game. */
const NEARLY_ALWAYS = 0.9;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The count at which the openers' chances lie furthest apart. Where they never differ, it is the first to reach a half.
 * @param {Entry[]} entries
 * @param {number[]} counts
 * @param {(entry: Entry, count: number) => number} chanceOf
 */
export function widestGap(entries, counts, chanceOf) {
  const gaps = counts.map((count) => {
    const order = entries.toSorted((a, b) => chanceOf(b, count) - chanceOf(a, count));
    const [top, bottom] = [order[0], order[order.length - 1]];
    const [high, low] = [chanceOf(top, count), chanceOf(bottom, count)];
    const places = { word: named(top.guess), chance: percent(high), other: named(bottom.guess), lower: percent(low) };
    return { count, top, bottom, high, low, places, differs: places.chance !== places.lower };
  });
  const widestFirst = gaps.filter(({ differs }) => differs).sort((a, b) => b.high - b.low - (a.high - a.low));
  return (
    widestFirst.find(({ high }) => high < NEARLY_ALWAYS) ??
    widestFirst[0] ??
    gaps.find(({ high }) => high >= 0.5) ??
    gaps[gaps.length - 1]
  );
}

/**
 * A chart's figures, folded away.
 * @param {Entry[]} entries
 * @param {string} label
 * @param {[string, (entry: Entry) => number][]} rows
 */
export function chanceTable(entries, label, rows) {
  const cells = rows.map(([name, chanceOf]) => [name, ...entries.map((entry) => percent(chanceOf(entry)))]);
  return element("details", {}, element("summary", {}, t("The chart’s figures")), sideBySide(entries, label, cells));
}
