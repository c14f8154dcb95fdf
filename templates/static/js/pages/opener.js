// An opener's page: choosing a coloring by its tiles, its bar, its row or the URL.
import { encode, isWin } from "../engine/rules.js";
import { WordSet } from "../engine/word-set.js";
import { Advice } from "../ui/advice.js";
import { bucketDrawing } from "../ui/bucket-chart.js";
import { Chart, countAxis } from "../ui/charts.js";
import { downloadCheatSheet } from "../ui/cheat-sheet.js";
import { lexicon, site } from "../ui/current.js";
import { byId, element, fill } from "../ui/dom.js";
import { loadFollowUps } from "../ui/follow-ups.js";
import { ALL_GRAY, completed, gameLink, readColoring, stateIn } from "../ui/links.js";
import { counted, fixed } from "../ui/numerals.js";
import { CHOICES, chosen } from "../ui/options.js";
import { remember } from "../ui/settings.js";
import { change, follow, start } from "../ui/state.js";
import { Picker, spokenAs, tileRow } from "../ui/tiles.js";
import { named } from "../ui/words.js";

const guess = Number(document.querySelector("h1")?.dataset.guess);
const word = lexicon.show(guess);
const table = byId("colorings", HTMLTableElement);
const rows = [...table.tBodies[0].rows];
const buckets = new WordSet(lexicon, lexicon.list(site.builtList).words)
  .sortedBuckets(guess)
  .map((bucket) => ({ ...bucket, size: bucket.words.length }));
/** @type {import("../ui/follow-ups.js").FollowUps | undefined} The page does not wait for them. */
let followUps;
let selected = "";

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
  selected = coloring;
  showReadout();
}

function showReadout() {
  const [coloring, { mode, familiar }] = [selected, chosen];
  const bucket = buckets.find((own) => own.coloring === coloring);
  const advised =
    bucket && !familiar && !isWin(coloring) && followUps?.advised(bucket, mode === "hard" ? "hard" : "normal");
  const followUp = advised ? ["; play ", named(advised.quickest?.guess ?? advised.mostBits)] : [];
  const more = element("button", { class: "plain", click: toAdvice }, "See the words");
  fill(
    readout,
    bucket && [tileRow(word, coloring, "small"), ` ${counted(bucket.size, "word")} left`, ...followUp, ". ", more],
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

/** @param {import("../ui/follow-ups.js").FollowUps} built */
function drawLengths({ data }) {
  const modes = Object.entries({ Normal: data.normal.lengths ?? [], Hard: data.hard.lengths ?? [] });
  const longest = Math.max(lexicon.limit, ...modes.map(([, counts]) => counts.findLastIndex(Boolean) + 1));
  const traces = modes.map(([name, counts]) => {
    const x = counts.map((_, at) => `${at + 1}${at === counts.length - 1 ? "+" : ""}`).slice(0, longest);
    const customdata = x.map((length, at) => `${name} mode: ${fixed(counts[at])} won in ${length}`);
    return { name, x, y: counts.slice(0, longest), customdata };
  });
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
    element("button", { click: () => downloadCheatSheet(guess) }, "Download CSV"),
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
loadFollowUps(guess, site.builtList).then(
  (loaded) => {
    followUps = loaded;
    showReadout();
    if (site.isSearched) drawLengths(loaded);
  },
  () => document.getElementById("lengths")?.remove(), // Its table has the same figures.
);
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
