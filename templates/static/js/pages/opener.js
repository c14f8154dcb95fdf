// An opener's page: choosing a coloring by its tiles, its bar, its row or the URL, on any answer list.

import { patternsOf } from "../engine/patterns.js";
import { t } from "../engine/text.js";
import { Advice } from "../ui/advice.js";
import { lexicon } from "../ui/current.js";
import { byId, element, fill } from "../ui/dom.js";
import { WORKER_FAILED } from "../ui/job-worker.js";
import { ALL_GRAY, completed, gameLink, readColoring, stateIn } from "../ui/links.js";
import { CHOICES, chosen } from "../ui/options.js";
import { giveWay } from "../ui/patience.js";
import { loadRankings } from "../ui/ranking-data.js";
import { remember } from "../ui/settings.js";
import { change, follow, start } from "../ui/state.js";
import { Picker } from "../ui/tiles.js";
import { whenNeeded } from "../ui/when-needed.js";
import { BucketBars } from "./opener/buckets.js";
import { addContents } from "./opener/contents.js";
import { downloadCsv } from "./opener/csv.js";
import { showFigures } from "./opener/figures.js";
import { showGames } from "./opener/games.js";
import { addPartners } from "./opener/partners.js";
import { addRules } from "./opener/rules.js";
import { addStrategy } from "./opener/strategy.js";
import { Study } from "./opener/study.js";
import { body, foldTable, selectRow, showRow, showTable, table } from "./opener/table.js";
import { showVerdict } from "./opener/verdict.js";

// The first study needs these tables, which are made apart from it.
await giveWay();
patternsOf(lexicon);
await giveWay();

const guess = Number(document.querySelector("h1")?.dataset.guess);
const word = lexicon.show(guess);
const opener = /** @type {import("./opener/sections.js").Opener} */ ({ guess });

const bars = new BucketBars(showAdvice);
const progress = element("p", { class: "small", id: "table-progress", role: "status" });
const tableNote = element(
  "p",
  { class: "small" },
  t("This table keeps the best words of all. Pick a row for a familiar one."),
);
const figuresSeen = whenNeeded(/** @type {Element} */ (document.querySelector(".figures")));
const picker = new Picker(byId("picker"), lexicon.length, (coloring) => select({ coloring }));
picker.show(word, "");
const advice = new Advice(
  byId("advice"),
  (game, advised) =>
    advised !== undefined &&
    element("p", {}, element("a", { href: gameLink("solve", game.rows) }, t("Go on to the next guess"))),
);

/** Replaces all that belongs to a list, and then fills in what takes time. */
function* showList() {
  opener.study?.stop();
  const own = new Study(guess, chosen.list);
  opener.study = own;
  yield* showTable(own);
  /** @type {import("../ui/ranking-data.js").Rankings | undefined} */
  let rankings;
  let isComplete = false;
  showFigures(own, false);
  showGames(own, false);
  fill(progress, !own.isBuilt && element("span", { class: "busy" }, t("Working out the follow-ups, likeliest first")));

  const onRow = (/** @type {string} */ coloring) => {
    showRow(own, coloring);
    bars.showFollowUp(coloring);
  };
  /** As the study does, it never settles once that is replaced. */
  const whileCurrent = () => giveWay().then(() => own === opener.study || new Promise(() => {}));
  opener.finished = own.complete(onRow).then(
    async () => {
      for (const { coloring } of own.shipped ? own.open : []) {
        onRow(coloring);
        await whileCurrent();
      }
      isComplete = true;
      showFigures(own, true, rankings);
      await whileCurrent();
      showGames(own, true);
      linkLosers();
      await whileCurrent();
      fill(
        progress,
        !own.shipped && t("These follow-ups come from a quick search in this browser. Pick a row for a wider one."),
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
  showVerdict(own, opener.finished);
  // The rankings are large, and a look-up does without them.
  figuresSeen.then(async () => {
    if (own !== opener.study || own.isBuilt) return;
    rankings = await loadRankings(own.list.name).catch(() => undefined);
    if (own === opener.study) showFigures(own, isComplete, rankings);
  });
}

/** @param {string} coloring Empty until one is selected. */
function show(coloring) {
  picker.show(word, coloring);
  tableNote.hidden = !chosen.familiar;
  selectRow(coloring);
  if (coloring) advice.show({ rows: [{ guess, coloring }], ...chosen });
  else advice.clear();
}

/** @param {import("../ui/links.js").State} changes */
function select(changes) {
  remember({ opener: lexicon.words[guess] });
  change({ ...changes, bar: undefined });
}

/**
 * Selects a coloring from further down the page, and goes up to its advice.
 * @param {string | undefined} coloring
 * @param {string} [mode]
 */
function showAdvice(coloring, mode) {
  select({ coloring, ...(mode && { mode }) });
  byId("play").scrollIntoView();
  picker.focus();
}

async function download() {
  const own = opener.study;
  if (await opener.finished) downloadCsv(own);
  else fill(progress, WORKER_FAILED);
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
      showAdvice(coloring, mode);
    });
  }
}

body.addEventListener("click", (event) => {
  event.preventDefault();
  showAdvice(/** @type {Element} */ (event.target).closest("tr")?.id);
});
table.before(
  element("p", { class: "actions" }, element("button", { click: download }, t("Download CSV"))),
  progress,
  tableNote,
);
byId("all-gray").addEventListener("click", () => {
  select({ coloring: ALL_GRAY });
  picker.focus();
});
linkLosers();
follow(["list"], showList);
follow(["table", "list"], (state) => foldTable(state.table === "all"));
addPartners(opener);
addRules(opener);
addStrategy(opener);
addContents();
follow(["coloring", ...CHOICES], ({ coloring = "", at }, cause) => {
  show(coloring && readColoring(coloring));
  // The browser has scrolled to the row, or soon will.
  if (coloring && !at && cause === "link") requestAnimationFrame(() => byId("play").scrollIntoView());
});
follow(["bar", "coloring", ...CHOICES], ({ bar, coloring = "" }) =>
  bars.show(opener.study, coloring.toUpperCase(), bar ? readColoring(bar) : undefined),
);
await start();
