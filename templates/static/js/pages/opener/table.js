// The table of colorings, which is also the printed sheet. Its rows repeat generator/pages/coloring_rows.py.

import { fixed, percent } from "../../engine/numerals.js";
import { encode, isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { lexicon, site } from "../../ui/current.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { change } from "../../ui/state.js";
import { spokenAs } from "../../ui/tiles.js";
import { MODES } from "./study.js";

/**
 * @typedef {import("./study.js").Study} Study
 * @typedef {import("./study.js").Bucket} Bucket
 */

export const table = byId("colorings", HTMLTableElement);
export const body = table.tBodies[0];
const builtRows = [...body.rows];
const legend = /** @type {HTMLElement} */ (document.querySelector(".sheet .small"));
const builtLegend = [...legend.childNodes];
let rows = builtRows;

/** 6-opener.css folds away the rows after these. */
const FIRST_ROWS = 12;
/** So few more are not worth a tap. */
const FEW_ROWS = 12;
const section = /** @type {HTMLElement} */ (table.closest("section"));
section.id = "table";
const unfold = element("button", {
  click: () => {
    change({ table: "all" }, { control: table });
    rows[FIRST_ROWS].querySelector("a")?.focus({ preventScroll: true });
  },
});
table.after(element("p", { class: "actions" }, unfold));

const figure = (/** @type {number} */ value) => element("i", {}, fixed(value, 2));

/**
 * @param {Study} study
 * @param {Bucket} bucket
 */
function followUpCells(study, bucket) {
  const cells = MODES.map((mode) => {
    if (isWin(bucket.coloring)) return { quickest: t("Solved"), informative: t("Solved") };
    const advised = study.advised(bucket, mode);
    if (!advised) return { quickest: "…", informative: "…" };
    const { mostBits, quickest } = advised;
    const informative = [
      `${lexicon.show(mostBits)} `,
      bucket.words.length > 1 && figure(study.split(bucket, mostBits).bits),
    ];
    if (!quickest) return { quickest: [informative[0], element("i", {}, t("by bits"))], informative };
    const flag = !study.list.weights && quickest.worst >= lexicon.limit && element("b", {}, "!");
    return { quickest: [`${lexicon.show(quickest.guess)} `, figure(quickest.mean), flag], informative };
  });
  return [
    ...(site.isSearched ? cells : []).map(({ quickest }) => element("td", {}, quickest)),
    ...cells.map(({ informative }) => element("td", {}, informative)),
  ];
}

/**
 * Brings a row's follow-ups up to date. Its link stays, and so keeps the focus.
 * @param {Study} study The one on show.
 * @param {string} coloring
 */
export function showRow(study, coloring) {
  if (study.isBuilt) return;
  const at = study.buckets.findIndex((bucket) => bucket.coloring === coloring);
  for (const cell of [...rows[at].cells].slice(4)) cell.remove();
  rows[at].append(...followUpCells(study, study.buckets[at]));
}

/**
 * @param {Study} study
 * @param {Bucket} bucket
 */
function rowOf(study, bucket) {
  const { coloring, size, share } = bucket;
  const texts = [fixed(size), percent(share), fixed(Math.log2(1 / share), 2)];
  const cells = texts.map((text) => element("td", {}, text));
  return element("tr", { id: coloring }, element("th", {}, coloring), cells, followUpCells(study, bucket));
}

/**
 * It yields before each row, and puts them all on the page after the last.
 * @param {Study} study
 */
export function* showTable(study) {
  const made = [];
  for (const source of study.isBuilt ? builtRows : study.buckets) {
    yield;
    const row = source instanceof Element ? source : rowOf(study, source);
    if (!row.querySelector("a"))
      row.cells[0].append(spokenAs(element("a", { href: `#${row.id}` }), lexicon.show(study.guess), row.id));
    made.push(row);
  }
  rows = made;
  fill(body, rows);
  const beside = site.isSearched
    ? t("Beside a word are the mean guesses to win, itself included, or under “Most bits” its bits.")
    : t("Beside a follow-up are its bits.");
  const flagKey =
    site.isSearched &&
    !study.list.weights &&
    rich("<flag>!</flag> means that no sure win was found.", { flag: element("b", { class: "flag" }) });
  const shadeKeys = builtLegend.filter((node) => node instanceof HTMLSpanElement);
  fill(legend, sentences(t("Over {answers}.", { answers: study.list.described }), shadeKeys, beside, flagKey));
}

/** @param {boolean} isWhole Whether the visitor has asked for every row. */
export function foldTable(isWhole) {
  unfold.hidden = !table.classList.toggle("folded", !isWhole && rows.length > FIRST_ROWS + FEW_ROWS);
  fill(unfold, tn("Show all {count} coloring", "Show all {count} colorings", rows.length));
}

/** @param {string} coloring */
export function selectRow(coloring) {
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
