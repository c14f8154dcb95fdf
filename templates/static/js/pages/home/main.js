// The home page. The findings, the ranking and the scatter get their scripts late, so that a look-up does without them.
/** @import { State } from "../../ui/links.js" */
import { InputProblem } from "../../engine/input-problem.js";
import { t } from "../../engine/text.js";
import { reportLoadFailure } from "../../site.js";
import { busy, byId, element, field, fill } from "../../ui/dom.js";
import { quoted, readRows, readWord, wordText } from "../../ui/links.js";
import { setSwitch } from "../../ui/options.js";
import { change, finishDraft, follow, start } from "../../ui/state.js";
import { site } from "../../ui/this-site.js";
import { openOnEnter } from "../../ui/typed-opening.js";
import { whenNeeded } from "../../ui/when-needed.js";
import "./look-up.js";
import "./suggestion.js";

/** The style sheet folds the page's own rows to the same number. */
const FIRST_ROWS = 20;
const MORE_ROWS = 100;
const TEXTS = ["search", "has", "lacks"];
const BOXES = ["answersOnly", "noRepeats"];

/** @param {string | undefined} name */
function checkMetric(name) {
  if (name && !site.metrics.some((metric) => metric.field === name))
    throw new InputProblem(t("There is no figure {name}.", { name: quoted(name) }));
}

/** @param {HTMLElement} note */
function sayNotLoaded(note) {
  fill(note, t("The full rankings did not load, and are not stored on this device."));
  reportLoadFailure();
}

/** Each finding can be saved once it is in view, and some mark the visitor's opener. */
function addFindings() {
  for (const figure of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".finding"))) {
    const marker = whenNeeded(figure).then(async () => (await import("./findings.js")).enliven(figure));
    marker.catch(reportLoadFailure);
    follow(["rows"], ({ rows }) => {
      const guess = readRows(rows)[0]?.guess;
      // The advice comes first, and the picture is whole without the mark.
      setTimeout(() => marker.then((mark) => mark?.(guess)).catch(() => {}));
    });
  }
}

/** The page holds the table's first rows. The rest, and ranking.js, load when someone asks for another view. */
function addRanking() {
  const [table, form] = [byId("ranking-table", HTMLTableElement), byId("filters", HTMLFormElement)];
  const [note, names] = [byId("ranking-note"), [...TEXTS, ...BOXES, "sort", "reversed", "shown", "opened"]];
  /** @type {State} */
  let view = {};
  /** @type {Promise<void> | undefined} Settles once the table shows the view. Undefined while it is as built. */
  let updated;
  let typedEarly = Object.fromEntries(TEXTS.map((name) => [name, field(form, name).value || undefined]));
  const rowCount = () => Number(view.shown || FIRST_ROWS);

  async function update() {
    // The table below must not jump from under a finger.
    note.style.minHeight = `${note.offsetHeight}px`;
    if (!updated) fill(note, busy(t("Loading the rankings"), "span"));
    const [code, rankings] = await Promise.all([
      import("./ranking.js"),
      import("../../ui/ranking-data.js").then(({ loadRankings }) => loadRankings(note)),
    ]).catch(() => []);
    note.style.minHeight = "";
    if (code && rankings) code.showRanking(rankings, view, rowCount());
    else sayNotLoaded(note);
  }

  /**
   * @param {State} changes Unless they name a number of rows, the table goes back to the first few.
   * @param {string} [focused] The selector of what has the focus once the table has been made anew.
   */
  async function changeView(changes, focused, isDraft = false) {
    change({ ...changes, shown: changes.shown }, { control: form, isDraft });
    await updated;
    if (focused) /** @type {HTMLElement | null} */ (table.querySelector(focused))?.focus();
  }

  for (const heading of table.querySelectorAll("th[data-field]"))
    fill(heading, element("button", {}, heading.textContent));
  table.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    const heading = button?.closest("th");
    if (heading) {
      const isFlipped = heading.hasAttribute("aria-sort") && view.reversed !== "1";
      changeView({ sort: heading.dataset.field, reversed: isFlipped ? "1" : undefined }, "[aria-sort] button");
    } else if (button) {
      const opened = button.matches("[aria-expanded=true]") ? undefined : wordText(Number(button.value));
      changeView({ opened, shown: view.shown }, `[value="${button.value}"]`);
    }
  });
  byId("more").addEventListener("click", () => {
    const firstNew = rowCount() + (table.querySelector(".opened") ? 2 : 1);
    changeView({ shown: String(rowCount() + MORE_ROWS) }, `tbody tr:nth-child(${firstNew}) a`);
  });
  form.addEventListener("input", ({ target }) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (TEXTS.includes(name)) changeView({ [name]: value || undefined }, undefined, true);
    else if (BOXES.includes(name)) changeView({ [name]: checked ? "1" : undefined });
    else changeView({ sort: value, reversed: undefined });
  });
  form.addEventListener("change", finishDraft);
  openOnEnter(field(form, "search"));

  /** @type {Parameters<typeof follow>[1]} */
  const show = (state, cause) => {
    if (state.shown && !/^[1-9]\d*$/.test(state.shown))
      throw new InputProblem(t("{text} is not a number of rows.", { text: quoted(state.shown) }));
    checkMetric(state.sort);
    if (state.opened) readWord(state.opened);
    [view, typedEarly] = [state, {}];
    for (const name of BOXES) setSwitch(name, state[name] ?? "");
    if (cause !== "control") for (const name of TEXTS) field(form, name).value = state[name] ?? "";
    if (updated || names.some((name) => state[name])) updated = update();
  };
  follow(names, show, () => typedEarly);
}

function addScatter() {
  const [form, note] = [byId("axes", HTMLFormElement), byId("scatter-note")];
  const code = whenNeeded(byId("any-two")).then(() => import("./scatter.js"));
  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLSelectElement} */ (target);
    change({ [name]: value }, { control: form });
  });
  follow(["x", "y"], (state) => {
    form.reset();
    const [x, y] = ["x", "y"].map((name) => state[name] || field(form, name).value);
    for (const metric of [x, y]) checkMetric(metric);
    [field(form, "x").value, field(form, "y").value] = [x, y];
    code.then(({ showScatter }) => showScatter(x, y)).catch(() => sayNotLoaded(note));
  });
}

addRanking();
addFindings();
addScatter();
await start();
