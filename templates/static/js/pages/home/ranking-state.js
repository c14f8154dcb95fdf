// The rankings' controls, and their names in the URL.
import { InputProblem } from "../../engine/input-problem.js";
import { t } from "../../engine/text.js";
import { reportLoadFailure } from "../../site.js";
import { byId, field, fill } from "../../ui/dom.js";
import { quoted, readWord } from "../../ui/links.js";
import { setSwitch } from "../../ui/options.js";
import { change, finishDraft, follow } from "../../ui/state.js";
import { site } from "../../ui/this-site.js";

/**
 * @typedef {import("../../ui/links.js").State} State
 * @typedef {object} View What the table shows.
 * @property {string} search
 * @property {string} has
 * @property {string} lacks
 * @property {boolean} answersOnly
 * @property {boolean} noRepeats
 * @property {string | undefined} sort
 * @property {boolean} isReversed
 * @property {number} rowCount
 * @property {string | undefined} shown That number, if the visitor has asked for more rows.
 * @property {number | undefined} opened The opener whose row shows all its figures.
 */

// The style sheet folds the page's own rows to the same number.
const FIRST_ROWS = 20;
const TEXTS = ["search", "has", "lacks"];
const BOXES = ["answersOnly", "noRepeats"];
const NAMES = [...TEXTS, ...BOXES, "sort", "reversed", "shown", "opened"];
const form = byId("filters", HTMLFormElement);

/** @param {string | undefined} name */
export function readMetric(name) {
  if (name && !site.metrics.some((metric) => metric.field === name))
    throw new InputProblem(t("There is no figure {name}.", { name: quoted(name) }));
  return name || undefined;
}

/** @param {HTMLElement} note */
export function sayNotLoaded(note) {
  fill(note, t("The full rankings did not load, and are not stored on this device."));
  reportLoadFailure();
}

/**
 * Any change but one of the number of rows goes back to the first few.
 * @param {State} changes
 */
export const changeView = (changes, isDraft = false) =>
  change({ ...changes, shown: changes.shown }, { control: form, isDraft });

/** @param {(view: View, isAsBuilt: boolean) => void} show */
export function followView(show) {
  let typedEarly = Object.fromEntries(TEXTS.map((name) => [name, field(form, name).value || undefined]));
  follow(
    NAMES,
    (state, cause) => {
      const { search = "", has = "", lacks = "", shown } = state;
      if (shown && !/^[1-9]\d*$/.test(shown))
        throw new InputProblem(t("{text} is not a number of rows.", { text: quoted(shown) }));
      const sort = readMetric(state.sort);
      const opened = state.opened ? readWord(state.opened) : undefined;
      typedEarly = {};
      for (const name of BOXES) setSwitch(name, state[name] ?? "");
      if (cause !== "control") for (const name of TEXTS) field(form, name).value = state[name] ?? "";
      const [answersOnly, noRepeats, isReversed] = [...BOXES, "reversed"].map((name) => state[name] === "1");
      const rowCount = Number(shown || FIRST_ROWS);
      const isAsBuilt = NAMES.every((name) => !state[name]);
      show({ search, has, lacks, answersOnly, noRepeats, sort, isReversed, rowCount, shown, opened }, isAsBuilt);
    },
    () => typedEarly,
  );
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
  if (TEXTS.includes(name)) changeView({ [name]: value || undefined }, true);
  else if (BOXES.includes(name)) changeView({ [name]: checked ? "1" : undefined });
  else changeView({ sort: value, reversed: undefined });
});
form.addEventListener("change", finishDraft);
