// The ranking as the visitor has sorted and filtered it. Its rows are like those of templates/home/ranking.html.jinja.
/** @import { Metric } from "../../site.js" */
/** @import { State } from "../../ui/links.js" */
/** @import { Rankings } from "../../ui/ranking-data.js" */
import { fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { extent } from "../../ui/charts/shapes.js";
import { byId, element, field, fill, sentences } from "../../ui/dom.js";
import { openerLink, readWord } from "../../ui/links.js";
import { figureText } from "../../ui/ranking-data.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { openingOffer } from "../../ui/typed-opening.js";
import { named, notAWord } from "../../ui/words.js";

const [table, form] = [byId("ranking-table", HTMLTableElement), byId("filters", HTMLFormElement)];
/** The build chooses the columns. The last gives way to the figure that the table is sorted by. */
const usualFields = [...table.rows[0].cells].flatMap(({ dataset }) => dataset.field ?? []);

/** @type {(rankings: Rankings, view: State) => (guess: number) => boolean} */
function matcher(rankings, view) {
  const [search, has, lacks] = [view.search, view.has, view.lacks].map((text = "") =>
    lexicon.fold(text).filter((tile) => lexicon.alphabet.includes(tile) || !/[\s,]/.test(tile)),
  );
  /** @type {(tiles: string[], tile: string) => number} */
  const copies = (tiles, tile) => tiles.filter((other) => other === tile).length;
  const part = search.join("");
  return (guess) => {
    const tiles = lexicon.tiles[guess];
    return (
      lexicon.words[guess].includes(part) &&
      has.every((tile) => copies(tiles, tile) >= copies(has, tile)) &&
      !lacks.some((tile) => tiles.includes(tile)) &&
      (view.answersOnly !== "1" || rankings.answers.has(guess)) &&
      (view.noRepeats !== "1" || new Set(tiles).size === tiles.length)
    );
  };
}

/** @param {string} search */
function whyNoneMatches(search) {
  const typed = lexicon.find(search);
  if (typed !== undefined)
    return rich("{word} is an opener, but the other filters leave it out.", { word: named(typed) });
  if (lexicon.fold(search).length < lexicon.length) return t("No opener matches.");
  return notAWord(search, (word) => {
    field(form, "search").value = lexicon.show(word);
    for (const type of ["input", "change"]) field(form, "search").dispatchEvent(new Event(type, { bubbles: true }));
  });
}

/**
 * Gives a figure with the fewest decimals that tell most of these rows apart, as generator/site/pages/home.py does.
 * @param {Rankings} rankings
 * @param {Metric} metric
 * @param {number[]} shown
 */
function figureWriter(rankings, metric, shown) {
  const values = shown.flatMap((guess) => rankings.columns[metric.field][guess] ?? []);
  const unequal = values.slice(1).flatMap((value, at) => (value === values[at] ? [] : [[value, values[at]]]));
  let digits = Math.max(0, metric.digits - 2);
  const toldApart = () => unequal.filter(([a, b]) => a.toFixed(digits) !== b.toFixed(digits)).length;
  while (digits < metric.digits && toldApart() < 0.75 * unequal.length) digits++;
  return (/** @type {number} */ guess) => {
    const { canLose, proven } = rankings.flags(metric, guess);
    const flag = canLose ? element("b", { class: "flag" }, "!") : proven && element("span", { class: "flag" }, "✓");
    return [figureText({ ...metric, digits }, rankings.columns[metric.field][guess]), flag];
  };
}

/**
 * @param {Rankings} rankings
 * @param {Metric} sorted
 * @param {number[]} matching In the table's order.
 * @param {number} rowCount
 * @param {boolean} isReversed
 */
function columnsOf(rankings, sorted, matching, rowCount, isReversed) {
  const metrics = usualFields.map((name) => rankings.metric(name));
  if (!metrics.includes(sorted)) metrics[metrics.length - 1] = sorted;
  // A phone has room for two columns, or beside long words for one.
  const second = sorted.field === "bits" ? metrics.find((other) => other !== sorted) : rankings.metric("bits");
  return metrics.map((metric) => {
    const [values, write] = [
      rankings.columns[metric.field],
      figureWriter(rankings, metric, matching.slice(0, rowCount)),
    ];
    const [low, high] = extent(matching.slice(0, Math.max(rowCount, 100)).flatMap((guess) => values[guess] ?? []));
    const kind = metric !== sorted && (metric === second ? "second" : "spare");
    const direction = metric === sorted && (sorted.higher_is_better === isReversed ? "ascending" : "descending");
    const attributes = { class: kind, "data-field": metric.field, title: metric.meaning, "aria-sort": direction };
    const cell = (/** @type {number} */ guess) => {
      const value = values[guess];
      const bar = value === null ? 0 : high > low ? Math.round(8 + (92 * (value - low)) / (high - low)) : 100;
      return element("td", { class: kind, style: `--bar:${bar}` }, write(guess));
    };
    return { heading: element("th", attributes, element("button", {}, metric.label)), cell };
  });
}

/** @type {(rankings: Rankings, guess: number, shown: number[]) => HTMLElement} Each figure of an opener, with its rank. */
function openedRow(rankings, guess, shown) {
  const figures = rankings.metrics.map((metric) => {
    const [rank, value] = [rankings.rank(metric, guess), figureWriter(rankings, metric, shown)(guess)];
    const parts = [element("b", {}, value), " ", rank !== null && element("span", {}, t("Rank {rank}", { rank }))];
    return element("div", { title: metric.meaning }, element("dt", {}, metric.label), element("dd", {}, parts));
  });
  const cell = element("td", { colspan: usualFields.length + 3 }, element("dl", { class: "figures" }, figures));
  return element("tr", { class: "opened" }, cell);
}

/** @type {(rankings: Rankings, guess: number) => HTMLElement} */
function tiledLink({ answers }, guess) {
  const word = lexicon.show(guess);
  const mark = answers.size < lexicon.count &&
    answers.has(guess) && { class: "can-win", title: t("Can be the answer") };
  const tiles = [...word].map((tile) => element("span", {}, tile));
  return element("a", { href: openerLink(guess), "aria-label": word, ...mark }, tiles);
}

/** @type {(rankings: Rankings, view: State, rowCount: number) => void} */
export function showRanking(rankings, view, rowCount) {
  const { search = "", sort } = view;
  const [isReversed, opened] = [view.reversed === "1", view.opened ? readWord(view.opened) : undefined];
  const metric = rankings.metric(sort || usualFields[0]);
  const order = rankings.offered(metric, lexicon.find(search));
  const matching = order.filter(matcher(rankings, view));
  // Openers that lack the figure stay last.
  const isUnranked = (/** @type {number} */ guess) => Number(rankings.columns[metric.field][guess] === null);
  if (isReversed) matching.reverse().sort((a, b) => isUnranked(a) - isUnranked(b));

  const [columns, shown] = [columnsOf(rankings, metric, matching, rowCount, isReversed), matching.slice(0, rowCount)];
  for (const [at, { heading }] of columns.entries()) table.rows[0].cells[at + 2].replaceWith(heading);
  const rows = shown.flatMap((guess) => {
    const rank = rankings.rank(metric, guess);
    const button = { value: guess, "aria-expanded": String(guess === opened), "aria-label": t("All figures") };
    const row = element("tr", {}, [
      element("td", {}, rank === null ? "–" : fixed(rank)),
      element("th", {}, tiledLink(rankings, guess)),
      ...columns.map(({ cell }) => cell(guess)),
      element("td", {}, element("button", button)),
    ]);
    return guess === opened ? [row, openedRow(rankings, guess, shown)] : [row];
  });
  fill(table.tBodies[0], rows);
  table.classList.remove("folded");

  field(form, "sort").value = metric.field;
  byId("more").hidden = rowCount >= matching.length;
  const [count, places] = [matching.length, { figure: metric.label }];
  const note = sentences(
    count < order.length &&
      (count ? tn("{count} opener matches.", "{count} openers match.", count) : whyNoneMatches(search)),
    sort && sort !== metric.field && t("The figure that you sorted by was not computed."),
    isReversed ? t("By “{figure}”, worst first.", places) : t("By “{figure}”.", places),
    metric.meaning,
  );
  fill(byId("ranking-note"), openingOffer(search) ?? note);
}
