// An opener's page: choosing a coloring by its tiles, its bar, its row or the URL.
import { encode } from "../engine/rules.js";
import { Advice } from "../ui/advice.js";
import { bucketDrawing } from "../ui/bucket-chart.js";
import { Chart, countAxis } from "../ui/charts.js";
import { downloadCheatSheet } from "../ui/cheat-sheet.js";
import { readRow } from "../ui/coloring-table.js";
import { lexicon, site } from "../ui/current.js";
import { byId, element, fill } from "../ui/dom.js";
import { ALL_GRAY, completed, gameLink, readColoring, stateIn } from "../ui/links.js";
import { counted } from "../ui/numerals.js";
import { CHOICES, chosen } from "../ui/options.js";
import { remember } from "../ui/settings.js";
import { change, follow, start } from "../ui/state.js";
import { Picker, spokenAs, tileRow } from "../ui/tiles.js";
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
const picker = new Picker(byId("picker"), lexicon.length, (coloring) => select({ coloring }));
const advice = new Advice(
  byId("advice"),
  (game, advised) =>
    advised !== undefined && element("p", {}, element("a", { href: gameLink("solve", game.rows) }, onwardText())),
);

/** The page is about the list that it was built on, but the visitor's own list goes on with the game. */
function onwardText() {
  if (chosen.list !== site.builtList) return `Go on with ${lexicon.list(chosen.list).described}`;
  return lexicon.lists.length > 1 ? "Go on, or try another answer list" : "Go on to the next guess";
}

/** @param {string} coloring Empty until one is selected. */
function show(coloring) {
  const { mode, familiar } = chosen;
  picker.show(word, coloring);
  tableNote.hidden = !familiar;
  for (const row of rows) row.classList.toggle("selected", row.id === coloring);
  chart.draw(bucketDrawing(word, buckets, { selected: coloring, onPick: (picked) => select({ coloring: picked }) }));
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

/** @param {import("../ui/links.js").State} changes */
function select(changes) {
  remember({ opener: lexicon.words[guess] });
  change(changes);
}

function toAdvice() {
  byId("play").scrollIntoView();
  picker.focus();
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

for (const row of rows) row.cells[0].append(spokenAs(element("a", { href: `#${row.id}` }), word, row.id));
table.tBodies[0].addEventListener("click", (event) => {
  event.preventDefault();
  select({ coloring: /** @type {Element} */ (event.target).closest("tr")?.id });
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
  const [href, mode] = [String(link.getAttribute("href")), link.parentElement?.dataset.mode];
  link.setAttribute("href", completed(href, { mode }));
  link.addEventListener("click", (event) => {
    event.preventDefault();
    select({ ...stateIn(href), mode });
    toAdvice();
  });
}
chart.box.after(readout);
byId("all-gray").addEventListener("click", () => {
  select({ coloring: ALL_GRAY });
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
follow(["coloring", ...CHOICES], ({ coloring = "", at }, cause) => {
  show(coloring && readColoring(coloring));
  // The browser has scrolled to the row, or soon will.
  if (coloring && !at && cause === "link") requestAnimationFrame(() => byId("play").scrollIntoView());
});
start();
