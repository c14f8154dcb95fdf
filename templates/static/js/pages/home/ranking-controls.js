// The table of all openers. The page holds its first rows; the rest, and their script, load when someone asks for them.

import { byId, element, field, fill } from "../../ui/dom.js";
import { wordText } from "../../ui/links.js";
import { site } from "../../ui/this-site.js";
import { openOnEnter } from "../../ui/typed-opening.js";
import { changeView, followView, sayNotLoaded } from "./ranking-state.js";

const MORE_ROWS = 100;
const table = byId("ranking-table", HTMLTableElement);
const note = byId("ranking-note");
/** @type {import("./ranking-state.js").View} */
let view;
/** @type {Promise<void> | undefined} Settles once the table shows the view; undefined while it has the page's own rows. */
let updated;

async function update() {
  note.classList.add("busy");
  try {
    const { showRankings } = await import("./rankings.js");
    await showRankings(view);
  } catch {
    sayNotLoaded(note);
  }
  note.classList.remove("busy");
}

/** @param {string} selector Where the focus goes once the table has been made anew. */
async function refocus(selector) {
  await updated;
  /** @type {HTMLElement | null} */ (table.querySelector(selector))?.focus();
}

table.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  const heading = button?.closest("th");
  if (heading) {
    const isFlipped = heading.hasAttribute("aria-sort") && !view.isReversed;
    changeView({ sort: heading.dataset.field, reversed: isFlipped ? "1" : undefined });
    refocus("[aria-sort] button");
  } else if (button) {
    const guess = Number(button.value);
    changeView({ opened: guess === view.opened ? undefined : wordText(guess), shown: view.shown });
    refocus(`[value="${guess}"]`);
  }
});

byId("more").addEventListener("click", () => {
  const { rowCount, opened } = view;
  changeView({ shown: String(rowCount + MORE_ROWS) });
  const isAbove = table.querySelector(`[value="${opened}"]`);
  refocus(`tbody tr:nth-child(${rowCount + (isAbove ? 2 : 1)}) a`);
});

[...table.rows[0].cells]
  .filter(({ dataset }) => dataset.field)
  .forEach((heading, at) => {
    const metric = site.metrics.find((own) => own.field === heading.dataset.field);
    if (at === 0) heading.setAttribute("aria-sort", metric?.higher_is_better ? "descending" : "ascending");
    fill(heading, element("button", {}, heading.textContent));
  });
openOnEnter(field(byId("filters", HTMLFormElement), "search"));
followView((wanted, isAsBuilt) => {
  view = wanted;
  if (updated || !isAsBuilt) updated = update();
});
