// The table of all openers. The page holds its first rows; the rest load when someone searches, sorts or scrolls.

import { counted, fixed } from "../../engine/numerals.js";
import { lexicon, site } from "../../ui/current.js";
import { byId, element, field, fill } from "../../ui/dom.js";
import { loadRankings, NOT_LOADED } from "../../ui/ranking-data.js";
import { named, notAWord } from "../../ui/words.js";
import { changeView, followView, rankedLink } from "./ranking-state.js";

/**
 * @typedef {import("../../ui/ranking-data.js").Rankings} Rankings
 * @typedef {import("./ranking-state.js").View} View
 */

const MORE_ROWS = 100;
const form = byId("filters", HTMLFormElement);
const table = byId("ranking-table", HTMLTableElement);
const note = byId("ranking-note");
const sort = /** @type {HTMLSelectElement} */ (form.elements.namedItem("sort"));
/** @type {View} */
let view;
/** @type {Promise<void> | undefined} Settles once the table shows the view; undefined while it has the page's own rows. */
let updated;

/** @param {Rankings} rankings */
function matcher(rankings) {
  const tilesIn = (/** @type {string} */ text) =>
    lexicon.fold(text).filter((tile) => lexicon.alphabet.includes(tile) || !/[\s,]/.test(tile));
  const [search, has, lacks] = [tilesIn(view.search).join(""), tilesIn(view.has), tilesIn(view.lacks)];
  const { answersOnly, noRepeats } = view;
  /** @type {(tiles: string[], tile: string) => number} */
  const copies = (tiles, tile) => tiles.filter((other) => other === tile).length;
  return (/** @type {number} */ guess) => {
    const tiles = lexicon.tiles[guess];
    return (
      lexicon.words[guess].includes(search) &&
      has.every((tile) => copies(tiles, tile) >= copies(has, tile)) &&
      !lacks.some((tile) => tiles.includes(tile)) &&
      (!answersOnly || rankings.answers.has(guess)) &&
      (!noRepeats || new Set(tiles).size === tiles.length)
    );
  };
}

/**
 * @param {import("../../site.js").Metric} metric
 * @param {boolean} isSorted
 */
function sortButton(metric, isSorted) {
  const click = async () => {
    changeView({ sort: metric.field, reversed: isSorted && !view.isReversed ? "1" : undefined });
    await updated;
    /** @type {HTMLElement | null} */ (table.querySelector("[aria-sort] button"))?.focus();
  };
  return element("button", { click }, metric.label);
}

/** Why no opener is listed. */
function nothingFound() {
  const typed = lexicon.find(view.search);
  if (typed !== undefined) return [named(typed), " is an opener, but the other filters leave it out."];
  if (lexicon.fold(view.search).length < lexicon.length) return ["No opener matches."];
  return notAWord(view.search, (word) => {
    field(form, "search").value = lexicon.show(word);
    changeView({ search: lexicon.show(word) });
  });
}

/**
 * Which figures this list lacks.
 * @param {Rankings} rankings
 */
function gaps(rankings) {
  const studied = rankings.countWith("two_step_bits");
  if (!studied)
    return " Mean guesses, and the other figures that look past the opener, were not computed for this list.";
  if (studied === lexicon.count) return "";
  return ` Figures that look past the opener were computed for ${counted(studied, "opener")}, and ranked among those. The others have a dash.`;
}

/** @param {Rankings} rankings */
function show(rankings) {
  const [{ metrics }, { isReversed, rowCount }] = [rankings, view];
  const metric = rankings.metric(view.sort ?? metrics[0].field);
  const order = rankings.offered(metric, lexicon.find(view.search));
  const matching = order.filter(matcher(rankings));
  // Openers that lack the figure stay last.
  const isUnranked = (/** @type {number} */ guess) => Number(rankings.rank(metric, guess) === null);
  if (isReversed) matching.reverse().sort((a, b) => isUnranked(a) - isUnranked(b));
  // A phone has room for two figures.
  const keys = [
    metric,
    metrics.find((other) => other !== metric && (other.field === "bits" || metric.field === "bits")),
  ];
  const className = (/** @type {typeof metric} */ own) =>
    keys.includes(own) ? "key" : Boolean(rankings.list.weights) && own.field.startsWith("worst") && "spare";
  const direction = metric.higher_is_better === isReversed ? "ascending" : "descending";

  const headings = metrics.map((own) =>
    element(
      "th",
      { class: className(own), title: own.meaning, "aria-sort": own === metric && direction },
      sortButton(own, own === metric),
    ),
  );
  fill(table.rows[0], element("th", {}, "Rank"), element("th", {}, "Opener"), headings);
  const rows = matching.slice(0, rowCount).map((guess) => {
    const dot = rankings.answers.has(guess) && [
      " ",
      element("span", { class: "dot", role: "img", "aria-label": "can win" }),
    ];
    const rank = rankings.rank(metric, guess);
    const name = element("th", {}, element("a", { href: rankedLink(guess) }, named(guess)), dot);
    return element(
      "tr",
      {},
      element("td", {}, rank === null ? "–" : fixed(rank)),
      name,
      metrics.map((own) => element("td", { class: className(own) }, rankings.cell(own, guess))),
    );
  });
  fill(table.tBodies[0], rows);
  table.classList.remove("folded");

  if (sort.length !== metrics.length || metrics.some(({ field }, at) => sort.options[at].value !== field))
    fill(
      sort,
      metrics.map(({ field: value, label }) => element("option", { value }, label)),
    );
  sort.value = metric.field;
  const found = matching.length ? [`${counted(matching.length, "opener matches", "openers match")}.`] : nothingFound();
  fill(
    note,
    matching.length < order.length && [...found, " "],
    view.sort && view.sort !== metric.field && "This list lacks the figure that you sorted by. ",
    `By ${metric.label.toLowerCase()}${isReversed ? ", worst first" : ""}, over ${rankings.list.described}. ${metric.meaning}`,
    gaps(rankings),
  );
  byId("long-shot-key").hidden = !rankings.list.weights;
  document.getElementById("losing-key")?.toggleAttribute("hidden", Boolean(rankings.list.weights));
  fill(
    byId("meanings"),
    metrics.map(({ label, meaning }) => element("div", {}, element("dt", {}, label), element("dd", {}, meaning))),
  );
  byId("more").hidden = rowCount >= matching.length;
  byId("download", HTMLAnchorElement).href = site.downloads[rankings.list.name];
}

async function update() {
  note.classList.add("busy");
  try {
    const rankings = await loadRankings(view.list);
    if (rankings.list.name === view.list) show(rankings);
  } catch {
    fill(note, NOT_LOADED);
  }
  note.classList.remove("busy");
}

byId("more").addEventListener("click", async () => {
  const firstNew = view.rowCount;
  changeView({ shown: String(firstNew + MORE_ROWS) });
  await updated;
  table.tBodies[0].rows[firstNew]?.querySelector("a")?.focus();
});

const builtMetrics = [...sort.options].map(({ value }) => site.metrics.filter((metric) => metric.field === value)[0]);
builtMetrics.forEach((metric, at) => {
  const heading = table.rows[0].cells[at + 2];
  if (at === 0) heading.setAttribute("aria-sort", metric.higher_is_better ? "descending" : "ascending");
  fill(heading, sortButton(metric, at === 0));
});
followView((wanted, isAsBuilt) => {
  view = wanted;
  if (updated || !isAsBuilt) updated = update();
});
