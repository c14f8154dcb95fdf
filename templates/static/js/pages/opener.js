// An opener's page: choosing a coloring by its tiles, its bar, its row or the URL, on any answer list.

import { counted } from "../engine/numerals.js";
import { isWin } from "../engine/rules.js";
import { Advice } from "../ui/advice.js";
import { bucketDrawing, bucketNote } from "../ui/bucket-chart.js";
import { Chart } from "../ui/charts.js";
import { lexicon } from "../ui/current.js";
import { byId, element, fill } from "../ui/dom.js";
import { WORKER_FAILED } from "../ui/job-worker.js";
import { ALL_GRAY, completed, gameLink, readColoring, stateIn } from "../ui/links.js";
import { CHOICES, chosen } from "../ui/options.js";
import { loadRankings } from "../ui/ranking-data.js";
import { remember } from "../ui/settings.js";
import { change, follow, start } from "../ui/state.js";
import { Picker, tileRow } from "../ui/tiles.js";
import { whenNeeded } from "../ui/when-needed.js";
import { named } from "../ui/words.js";
import { downloadCsv } from "./opener/csv.js";
import { figuresBox, showFigures } from "./opener/figures.js";
import { showGames } from "./opener/games.js";
import { listSwitch } from "./opener/list-switch.js";
import { addPartners } from "./opener/partners.js";
import { addRules } from "./opener/rules.js";
import { addStrategy } from "./opener/strategy.js";
import { Study } from "./opener/study.js";
import { body, selectRow, showRow, showTable, table } from "./opener/table.js";

const guess = Number(document.querySelector("h1")?.dataset.guess);
const word = lexicon.show(guess);
const opener = /** @type {import("./opener/sections.js").Opener} */ ({ guess });
let selected = "";

const chart = new Chart(byId("buckets"));
const readout = element("p", { class: "readout" });
const progress = element("p", { class: "small", id: "table-progress", role: "status" });
const tableNote = element(
  "p",
  { class: "small" },
  "This table keeps the best words of all. Pick a row for a familiar one.",
);
const figuresSeen = whenNeeded(figuresBox);
const picker = new Picker(byId("picker"), lexicon.length, (coloring) => select({ coloring }));
const advice = new Advice(
  byId("advice"),
  (game, advised) =>
    advised !== undefined &&
    element("p", {}, element("a", { href: gameLink("solve", game.rows) }, "Go on to the next guess")),
);

/** Replaces all that belongs to a list in one step, and then fills in what takes time. */
function showList() {
  opener.study?.stop();
  const own = new Study(guess, chosen.list);
  /** @type {import("../ui/ranking-data.js").Rankings | undefined} */
  let rankings;
  let isComplete = false;
  opener.study = own;
  showTable(own);
  showFigures(own, false);
  showGames(own, false);
  document
    .querySelector("figcaption h2")
    ?.replaceChildren(`At worst it leaves ${counted(own.figures.largest, "word")}`);
  fill(progress, !own.isBuilt && element("span", { class: "busy" }, "Working out the follow-ups, likeliest first"));

  const onRow = (/** @type {string} */ coloring) => {
    showRow(own, coloring);
    if (coloring === selected) showReadout();
  };
  opener.finished = own.complete(onRow).then(
    () => {
      isComplete = true;
      if (own.shipped) for (const { coloring } of own.open) onRow(coloring);
      showFigures(own, true, rankings);
      showGames(own, true);
      linkLosers();
      fill(
        progress,
        !own.shipped && "These follow-ups come from a quick search in this browser. Pick a row for a wider one.",
      );
      return true;
    },
    () => {
      if (own !== opener.study) return false;
      // The built list's table has the same figures as its chart.
      if (own.isBuilt) document.getElementById("lengths")?.remove();
      else fill(progress, WORKER_FAILED);
      return false;
    },
  );
  // The rankings are large, and a look-up does without them.
  figuresSeen.then(async () => {
    if (own !== opener.study || own.isBuilt) return;
    rankings = await loadRankings(own.list.name).catch(() => undefined);
    if (own === opener.study) showFigures(own, isComplete, rankings);
  });
}

/** @param {string} coloring Empty until one is selected. */
function show(coloring) {
  selected = coloring;
  picker.show(word, coloring);
  tableNote.hidden = !chosen.familiar;
  selectRow(coloring);
  chart.draw(
    bucketDrawing(word, opener.study.buckets, {
      selected: coloring,
      note: bucketNote(chosen.list),
      onPick: (picked) => select({ coloring: picked }),
    }),
  );
  if (coloring) advice.show({ rows: [{ guess, coloring }], ...chosen });
  else advice.clear();
  showReadout();
}

function showReadout() {
  const [coloring, { mode, familiar }] = [selected, chosen];
  const bucket = opener.study.buckets.find((own) => own.coloring === coloring);
  const advised =
    bucket && !familiar && !isWin(coloring) && opener.study.advised(bucket, mode === "hard" ? "hard" : "normal");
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

async function download() {
  const own = opener.study;
  if (await opener.finished) downloadCsv(own);
  else fill(progress, WORKER_FAILED);
}

async function printSheet() {
  if (opener.study.isBuilt || (await opener.finished)) print();
}

/** A word that loses in one mode is shown in that mode. */
function linkLosers() {
  for (const link of document.querySelectorAll(".notice[data-mode] a:not([data-coloring])")) {
    const [href, mode] = [String(link.getAttribute("href")), link.parentElement?.dataset.mode];
    const { coloring = "" } = stateIn(href);
    link.setAttribute("data-coloring", coloring);
    link.setAttribute("href", completed(href, { mode }));
    link.addEventListener("click", (event) => {
      event.preventDefault();
      select({ coloring, mode });
      toAdvice();
    });
  }
}

body.addEventListener("click", (event) => {
  event.preventDefault();
  select({ coloring: /** @type {Element} */ (event.target).closest("tr")?.id });
  toAdvice();
});
table.before(
  element(
    "p",
    { class: "actions" },
    element("button", { click: download }, "Download CSV"),
    element("button", { click: printSheet }, "Print cheat sheet"),
  ),
  progress,
  tableNote,
);
if (lexicon.lists.length > 1) byId("options").append(listSwitch());
chart.box.after(readout);
byId("all-gray").addEventListener("click", () => {
  select({ coloring: ALL_GRAY });
  picker.focus();
});
linkLosers();
follow(["list"], showList);
addPartners(opener);
addRules(opener);
addStrategy(opener);
follow(["coloring", ...CHOICES], ({ coloring = "", at }, cause) => {
  show(coloring && readColoring(coloring));
  // The browser has scrolled to the row, or soon will.
  if (coloring && !at && cause === "link") requestAnimationFrame(() => byId("play").scrollIntoView());
});
start();
