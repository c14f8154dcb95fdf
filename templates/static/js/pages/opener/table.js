// The table of colorings, which is also the printed sheet. The page may hold only its likeliest rows.

import { fixed, percent } from "../../engine/numerals.js";
import { encode, isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { byId, element, fill } from "../../ui/dom.js";
import { giveWay } from "../../ui/pause.js";
import { change } from "../../ui/state.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";
import { spokenAs } from "../../ui/tiles.js";
import { buckets, followUpsLoaded, MODES, splitOf, word } from "./opener.js";

/**
 * @import { FollowUps } from "../../ui/follow-ups.js"
 * @import { Bucket } from "./opener.js"
 */

export const table = byId("colorings", HTMLTableElement);
export const body = table.tBodies[0];
const rows = [...body.rows];
let selected = "";

/** 6-opener.css folds away the rows after these. */
const FIRST_ROWS = 12;
/** So few more are not worth a tap. */
const FEW_ROWS = 12;
const section = /** @type {HTMLElement} */ (table.closest("section"));
section.id = "table";
const unfold = element("button", {
  click: () => {
    change({ table: "all" }, { control: table });
    rows[FIRST_ROWS]?.querySelector("a")?.focus({ preventScroll: true });
  },
});
table.after(element("p", { class: "actions" }, unfold));

const figure = (/** @type {number} */ value) => element("i", {}, fixed(value, 2));

/**
 * @param {FollowUps} followUps
 * @param {Bucket} bucket
 */
function followUpCells(followUps, bucket) {
  const cells = MODES.map((mode) => {
    if (isWin(bucket.coloring)) return { quickest: t("Solved"), informative: t("Solved") };
    const { mostBits, quickest } = followUps.advised(bucket, mode);
    const informative = [
      lexicon.show(mostBits),
      ...(bucket.size > 1 ? [" ", figure(splitOf(bucket, mostBits).bits)] : []),
    ];
    if (!quickest) return { informative };
    const flag = !siteGame.isWeighted && quickest.worst >= lexicon.limit && element("b", {}, "!");
    return { quickest: [`${lexicon.show(quickest.guess)} `, figure(quickest.mean), flag], informative };
  });
  return [
    ...(site.isSearched ? cells : []).map(({ quickest }) => element("td", {}, quickest)),
    ...cells.map(({ informative }) => element("td", {}, informative)),
  ];
}

/**
 * As generator/site/pages/opener_table.py makes it.
 * @param {FollowUps} followUps
 * @param {Bucket} bucket
 */
function rowOf(followUps, bucket) {
  const { coloring, size, share } = bucket;
  const texts = [fixed(size), percent(share), fixed(Math.log2(1 / share), 2)];
  const cells = texts.map((text) => element("td", {}, text));
  return element("tr", { id: coloring }, element("th", {}, coloring), cells, followUpCells(followUps, bucket));
}

/** Gives every row its link, and adds the rows that the page leaves out once their follow-ups have come. */
export async function completeTable() {
  const link = (/** @type {HTMLTableRowElement} */ row) =>
    row.cells[0].append(spokenAs(element("a", { href: `#${row.id}` }), word, row.id));
  for (const row of rows) {
    await giveWay();
    link(row);
  }
  const held = new Set(rows.map(({ id }) => id));
  const rarer = buckets.filter(({ coloring }) => !held.has(coloring));
  const followUps = rarer.length > 0 && (await followUpsLoaded);
  if (!followUps) return;
  const added = [];
  for (const bucket of rarer) {
    await giveWay();
    added.push(rowOf(followUps, bucket));
  }
  added.forEach(link);
  rows.push(...added);
  body.append(...added);
  document.getElementById("rarer")?.remove();
  selectRow(selected);
}

/** @param {boolean} isWhole Whether the visitor has asked for every row. */
export function foldTable(isWhole) {
  const { length } = buckets;
  unfold.hidden = !table.classList.toggle("folded", !isWhole && length > FIRST_ROWS + FEW_ROWS);
  fill(unfold, tn("Show all {count} coloring", "Show all {count} colorings", length));
}

/** @param {string} coloring */
export function selectRow(coloring) {
  selected = coloring;
  for (const row of rows) row.classList.toggle("selected", row.id === coloring);
}

// On paper a coloring is looked up tile by tile, so the rows go gray, yellow, green.
addEventListener("beforeprint", () =>
  fill(
    body,
    rows.toSorted((a, b) => encode(a.id) - encode(b.id)),
  ),
);
addEventListener("afterprint", () => fill(body, rows));
