// The ranking's rows, as templates/home/ranking.html.jinja has them. ../ranking-controls.js answers their buttons.
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { element, fill } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { lexicon } from "../../ui/this-site.js";
import { columnsOf, rounded } from "./columns.js";

/**
 * @typedef {import("../../site.js").Metric} Metric
 * @typedef {import("../../ui/ranking-data.js").Rankings} Rankings
 */

/**
 * Every figure of one opener, with its rank.
 * @param {Rankings} rankings
 * @param {number} guess
 * @param {number[]} shown
 * @param {number} columnCount
 */
function allFigures(rankings, guess, shown, columnCount) {
  const figures = rankings.metrics.map((metric) => {
    const rank = rankings.rank(metric, guess);
    const value = element("b", {}, rankings.cell(rounded(rankings, metric, shown), guess));
    const place = rank !== null && element("span", {}, t("Rank {rank}", { rank }));
    return element(
      "div",
      { title: metric.meaning },
      element("dt", {}, metric.label),
      element("dd", {}, value, " ", place),
    );
  });
  const cell = element("td", { colspan: columnCount }, element("dl", { class: "figures" }, figures));
  return element("tr", { class: "opened" }, cell);
}

/**
 * @param {HTMLTableElement} table
 * @param {Rankings} rankings
 * @param {Metric} sorted
 * @param {number[]} matching
 * @param {import("./ranking-state.js").View} view
 */
export function fillTable(table, rankings, sorted, matching, { isReversed, rowCount, opened }) {
  const columns = columnsOf(rankings, sorted, matching, rowCount);
  const direction = sorted.higher_is_better === isReversed ? "ascending" : "descending";
  const headings = columns.map(({ metric, className }) =>
    element(
      "th",
      {
        class: className,
        "data-field": metric.field,
        title: metric.meaning,
        "aria-sort": metric === sorted && direction,
      },
      element("button", {}, metric.label),
    ),
  );
  const [rankHeading, wordHeading, ...others] = table.rows[0].cells;
  fill(table.rows[0], rankHeading, wordHeading, headings, others.at(-1));

  const shown = matching.slice(0, rowCount);
  const rows = shown.flatMap((guess) => {
    const [word, rank] = [lexicon.show(guess), rankings.rank(sorted, guess)];
    const isMarked = rankings.answers.size < lexicon.count && rankings.answers.has(guess);
    const link = element(
      "a",
      {
        href: openerLink(guess),
        "aria-label": word,
        class: isMarked && "can-win",
        title: isMarked && t("Can be the answer"),
      },
      [...word].map((tile) => element("span", {}, tile)),
    );
    const button = { value: guess, "aria-expanded": String(guess === opened), "aria-label": t("All figures") };
    const row = element(
      "tr",
      {},
      element("td", {}, rank === null ? "–" : fixed(rank)),
      element("th", {}, link),
      columns.map(({ cell }) => cell(guess)),
      element("td", {}, element("button", button)),
    );
    return guess === opened ? [row, allFigures(rankings, guess, shown, row.cells.length)] : [row];
  });
  fill(table.tBodies[0], rows);
  table.classList.remove("folded");
}
