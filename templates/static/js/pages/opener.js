// An opener's page: choosing a coloring by its tiles, its bar, its row or the URL.
import { encode } from "../engine/rules.js";
import { Advice } from "../ui/advice.js";
import { bucketDrawing } from "../ui/bucket-chart.js";
import { Chart, countAxis } from "../ui/charts.js";
import { downloadCheatSheet } from "../ui/cheat-sheet.js";
import { readRow } from "../ui/coloring-table.js";
import { lexicon, site } from "../ui/current.js";
import { byId, element, fill } from "../ui/dom.js";
import { solveLink } from "../ui/links.js";
import { counted } from "../ui/numerals.js";
import { Options } from "../ui/options.js";
import { remember } from "../ui/settings.js";
import { Picker, spoken, tileRow } from "../ui/tiles.js";
import { named } from "../ui/words.js";

const word = String(document.querySelector("h1")?.textContent);
const guess = Number(lexicon.find(word));
const table = byId("colorings", HTMLTableElement);
const rows = [...table.tBodies[0].rows];
const buckets = rows.map(readRow);

const chart = new Chart(byId("buckets"));
const readout = element("p", { class: "readout" });
const tableNote = element(
  "p",
  { class: "small" },
  "This table keeps the best words of all. Pick a row for a familiar one.",
);
const options = new Options(byId("options"), show);
const picker = new Picker(byId("picker"), lexicon.length, (coloring) => select(coloring, false));
const advice = new Advice(
  byId("advice"),
  (game, advised) =>
    advised !== undefined &&
    element(
      "p",
      {},
      element(
        "a",
        { href: solveLink(game) },
        lexicon.lists.length > 1 ? "Go on, or try another answer list" : "Go on to the next guess",
      ),
    ),
);

function selected() {
  const coloring = location.hash.slice(1).toUpperCase();
  return new RegExp(`^[BYG]{${lexicon.length}}$`).test(coloring) ? coloring : "";
}

function show() {
  const [coloring, { mode, familiar }] = [selected(), options.chosen];
  document.documentElement.dataset.mode = mode;
  picker.show(word, coloring);
  tableNote.hidden = !familiar;
  for (const row of rows) row.classList.toggle("selected", row.id === coloring);
  chart.draw(bucketDrawing(word, buckets, { selected: coloring, onPick: (picked) => select(picked, true) }));
  if (coloring) advice.show({ rows: [{ guess, coloring }], list: site.builtList, mode, familiar });
  else advice.clear();

  const bucket = buckets.find((own) => own.coloring === coloring);
  const followUps = familiar ? undefined : bucket?.[mode === "hard" ? "hard" : "normal"];
  const followUp = followUps && ["; play ", named((followUps.quickest ?? followUps.informative).guess)];
  const more = element("button", { class: "plain", click: toAdvice }, "See the words");
  fill(
    readout,
    bucket && [
      tileRow(word, coloring, "small"),
      ` ${counted(bucket.size, "word")} left`,
      ...(followUp ?? []),
      ". ",
      more,
    ],
  );
}

/**
 * @param {string} coloring
 * @param {boolean} isStep Whether Back should undo it.
 */
function select(coloring, isStep) {
  if (coloring !== selected()) history[isStep ? "pushState" : "replaceState"](null, "", `#${coloring}`);
  remember({ opener: lexicon.words[guess] });
  show();
}

function toAdvice() {
  byId("play").scrollIntoView();
  picker.focus();
}

function follow() {
  show();
  // The browser has scrolled to the row, or soon will.
  if (selected()) requestAnimationFrame(() => byId("play").scrollIntoView());
}

function drawLengths() {
  const [head, ...modes] = [...byId("length-table", HTMLTableElement).rows].map((row) =>
    [...row.cells].slice(0, -1).map((cell) => String(cell.textContent)),
  );
  const traces = modes.map(([name, ...counts]) => ({
    name,
    x: head.slice(1),
    y: counts.map((count) => Number(count.replaceAll(",", ""))),
    customdata: counts.map((count, at) => `${name} mode: ${count} won in ${head[at + 1]}`),
  }));
  new Chart(byId("lengths")).draw({
    kind: "lengths",
    label: "Bar chart of the game lengths in the table below.",
    traces,
    layout: { yaxis: countAxis(Math.max(...traces.flatMap(({ y }) => y))) },
  });
}

for (const row of rows) row.cells[0].append(element("a", { href: `#${row.id}`, "aria-label": spoken(word, row.id) }));
table.tBodies[0].addEventListener("click", (event) => {
  event.preventDefault();
  select(String(/** @type {Element} */ (event.target).closest("tr")?.id), true);
  toAdvice();
});
table.before(
  element(
    "p",
    { class: "actions" },
    element("button", { click: () => downloadCheatSheet(guess, buckets) }, "Download CSV"),
    element("button", { click: () => print() }, "Print cheat sheet"),
  ),
  tableNote,
);
// A word that loses in one mode is shown in that mode.
for (const link of document.querySelectorAll(".notice[data-mode] a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    options.choose("mode", String(link.parentElement?.dataset.mode));
    select(String(link.getAttribute("href")).slice(1), true);
    toAdvice();
  });
}
chart.box.after(readout);
byId("all-gray").addEventListener("click", () => {
  select("B".repeat(lexicon.length), false);
  picker.focus();
});
if (site.isSearched) drawLengths();
// On paper a coloring is looked up tile by tile, so the rows go gray, yellow, green.
addEventListener("beforeprint", () =>
  fill(
    table.tBodies[0],
    rows.toSorted((a, b) => encode(a.id) - encode(b.id)),
  ),
);
addEventListener("afterprint", () => fill(table.tBodies[0], rows));
addEventListener("hashchange", follow);
follow();
