// The table of all openers. The page holds its first rows; the rest load when someone searches, sorts or scrolls.
import { lexicon, site } from "../../ui/current.js";
import { byId, element, field, fill } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { counted, fixed } from "../../ui/numerals.js";
import { loadRankings, NOT_LOADED } from "../../ui/ranking-data.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { named } from "../../ui/words.js";

/** @typedef {import("../../ui/ranking-data.js").Rankings} Rankings */

// The style sheet folds the page's own rows to the same number.
const FIRST_ROWS = 20;
const MORE_ROWS = 100;
const form = byId("filters", HTMLFormElement);
const table = byId("ranking-table", HTMLTableElement);
const note = byId("ranking-note");
const sort = /** @type {HTMLSelectElement} */ (form.elements.namedItem("sort"));
const chosenList = () => field(form, "ranked")?.value ?? site.builtList;
let [rowCount, isReversed] = [FIRST_ROWS, false];
/** @type {string | undefined} The user's own choice, which outlasts a list that lacks it. */
let sortField;

/** @param {Rankings} rankings */
function matcher(rankings) {
  const tilesIn = (/** @type {string} */ name) =>
    lexicon.fold(field(form, name).value).filter((tile) => lexicon.alphabet.includes(tile) || !/[\s,]/.test(tile));
  const [search, has, lacks] = [tilesIn("search").join(""), tilesIn("has"), tilesIn("lacks")];
  const [answersOnly, noRepeats] = [field(form, "answersOnly").checked, field(form, "noRepeats").checked];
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
    [isReversed, sortField, rowCount] = [isSorted && !isReversed, metric.field, FIRST_ROWS];
    await update();
    /** @type {HTMLElement | null} */ (table.querySelector("[aria-sort] button"))?.focus();
  };
  return element("button", { click }, metric.label);
}

/** @param {Rankings} rankings */
function show(rankings) {
  const { metrics } = rankings;
  const metric = rankings.metric(sortField ?? metrics[0].field);
  const { order } = rankings.sorted(metric);
  const matching = order.filter(matcher(rankings));
  // Openers that lack the figure stay last.
  const isUnranked = (/** @type {number} */ guess) => Number(rankings.rank(metric, guess) === null);
  if (isReversed) matching.reverse().sort((a, b) => isUnranked(a) - isUnranked(b));
  // A phone has room for two figures.
  const keys = [
    metric,
    metrics.find((other) => other !== metric && (other.field === "bits" || metric.field === "bits")),
  ];
  const className = (/** @type {typeof metric} */ own) => keys.includes(own) && "key";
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
    const name = element("th", {}, element("a", { href: openerLink(guess) }, named(guess)), dot);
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

  if (sort.length !== metrics.length)
    fill(
      sort,
      metrics.map(({ field: value, label }) => element("option", { value }, label)),
    );
  sort.value = metric.field;
  const found =
    matching.length < order.length ? `${counted(matching.length, "opener matches", "openers match")}. ` : "";
  fill(
    note,
    `${found}By ${metric.label.toLowerCase()}${isReversed ? ", worst first" : ""}, over ${rankings.list.described}. ${metric.meaning}`,
    rankings.list.name !== site.builtList &&
      ` Figures that look past the opener were computed for ${lexicon.list(site.builtList).described} only.`,
  );
  byId("more").hidden = rowCount >= matching.length;
  byId("download", HTMLAnchorElement).href = site.downloads[rankings.list.name];
}

async function update() {
  note.classList.add("busy");
  try {
    const rankings = await loadRankings(chosenList());
    if (rankings.list.name === chosenList()) show(rankings);
  } catch {
    fill(note, NOT_LOADED);
  }
  note.classList.remove("busy");
}

async function drawCharts() {
  const { showCharts } = await import("./charts.js");
  const draw = async () => {
    const rankings = await loadRankings(chosenList()).catch(() => null);
    if (!rankings) fill(byId("scatter-note"), NOT_LOADED);
    else if (rankings.list.name === chosenList()) showCharts(rankings);
  };
  form.addEventListener("change", ({ target }) => /** @type {HTMLInputElement} */ (target).name === "ranked" && draw());
  byId("axes").addEventListener("change", draw);
  draw();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (target === sort) [sortField, isReversed] = [sort.value, false];
  rowCount = FIRST_ROWS;
  update();
});
byId("more").addEventListener("click", async () => {
  const firstNew = rowCount;
  rowCount += MORE_ROWS;
  await update();
  table.tBodies[0].rows[firstNew]?.querySelector("a")?.focus();
});

const builtMetrics = [...sort.options].map(({ value }) => site.metrics.filter((metric) => metric.field === value)[0]);
builtMetrics.forEach((metric, at) => {
  const heading = table.rows[0].cells[at + 2];
  if (at === 0) heading.setAttribute("aria-sort", metric.higher_is_better ? "descending" : "ascending");
  fill(heading, sortButton(metric, at === 0));
});
// Back restores the fields, but not the table that went with them.
const isChanged = [...form.querySelectorAll("input")].some((input) =>
  ["radio", "checkbox"].includes(input.type) ? input.checked !== input.defaultChecked : input.value !== "",
);
if (isChanged || sort.selectedIndex > 0) {
  sortField = sort.value;
  update();
}
Promise.race([whenNeeded(byId("axes")), whenNeeded(byId("scatter")), whenNeeded(byId("spread"))]).then(drawCharts);
