// An opener's page: choosing a coloring by its tiles, its bar, its row or the URL.

import { t } from "../../engine/text.js";
import { Advice } from "../../ui/advice.js";
import { busy, byId, element, fill } from "../../ui/dom.js";
import { WORKER_FAILED } from "../../ui/job-worker.js";
import { ALL_GRAY, completed, gameLink, readColoring, stateIn } from "../../ui/links.js";
import { CHOICES, chosen } from "../../ui/options.js";
import { remember } from "../../ui/settings.js";
import { change, follow, start } from "../../ui/state.js";
import { lexicon, site } from "../../ui/this-site.js";
import { Picker } from "../../ui/tiles.js";
import { addBuckets } from "./buckets.js";
import { addContents } from "./contents.js";
import { downloadTable } from "./downloads.js";
import { addLengths, addMeanings, addStanding } from "./figures.js";
import { followUpsLoaded, guess, word } from "./opener.js";
import { addPartners } from "./partners.js";
import { addRules } from "./rules/section.js";
import { addStrategy } from "./strategy/section.js";
import { body, completeTable, foldTable, selectRow, table } from "./table.js";

const downloadStatus = element("p", { class: "small", role: "status" });
const tableNote = element(
  "p",
  { class: "small" },
  t("This table allows rare words. Pick a row to get its best familiar word."),
);
const picker = new Picker(byId("picker"), lexicon.length, (coloring) => select({ coloring }));
picker.show(word, "");
const advice = new Advice(
  byId("advice"),
  (game, advised) =>
    advised !== undefined &&
    element("p", {}, element("a", { href: gameLink("solve", game.rows) }, t("Go on to the next guess"))),
);

/** @param {string} coloring Empty until one is selected. */
function show(coloring) {
  picker.show(word, coloring);
  tableNote.hidden = !chosen.familiar;
  selectRow(coloring);
  if (coloring) advice.show({ rows: [{ guess, coloring }], ...chosen });
  else advice.clear();
}

/** @param {import("../../ui/links.js").State} changes */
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
  const waiting = busy(t("Getting the file ready"), "span");
  fill(downloadStatus, waiting);
  const followUps = await followUpsLoaded;
  // A second click has taken over.
  if (!waiting.isConnected) return;
  fill(downloadStatus, !followUps && WORKER_FAILED);
  if (followUps) downloadTable(followUps);
}

/** A word that loses in one mode is shown in that mode. */
function linkLosers() {
  for (const link of document.querySelectorAll(".notice[data-mode] a")) {
    const [href, mode] = [String(link.getAttribute("href")), link.parentElement?.dataset.mode];
    const { coloring = "" } = stateIn(href);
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
  downloadStatus,
  tableNote,
);
byId("all-gray").addEventListener("click", () => {
  select({ coloring: ALL_GRAY });
  picker.focus();
});
linkLosers();
addBuckets((coloring) => select({ coloring }), showAdvice);
addStanding();
addMeanings();
if (site.isSearched) addLengths();
follow(["table"], (state) => foldTable(state.table === "all"));
addPartners();
addRules(completeTable());
addStrategy();
addContents();
follow(["coloring", ...CHOICES], ({ coloring = "", at }, cause) => {
  show(coloring && readColoring(coloring));
  if (!coloring || at || cause !== "link") return;
  // The browser has scrolled to the row, or soon will. Under a finger the page stays still, or the tap would miss.
  const frame = requestAnimationFrame(() => byId("play").scrollIntoView());
  addEventListener("pointerdown", () => cancelAnimationFrame(frame), { once: true });
});
await start();
