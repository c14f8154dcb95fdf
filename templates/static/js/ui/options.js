// The choices that every page has in its state, whether or not it has their switches: templates/controls.html.jinja.

import { InputProblem } from "../engine/input-problem.js";
import { dated, t } from "../engine/text.js";
import { lexicon, site } from "./current.js";
import { element } from "./dom.js";
import { quoted } from "./links.js";
import { remember, settings } from "./settings.js";

/**
 * @typedef {import("./links.js").State} State
 * @typedef {{mode: import("../engine/rules.js").Mode, list: string, familiar: boolean}} Chosen
 */

export const CHOICES = ["mode", "list", "familiar"];
const MODES = ["normal", "hard", "strict"];
const hasUnfamiliar = lexicon.data.familiarCount < lexicon.count;

/** @type {Readonly<Chosen>} */
const DEFAULTS = { mode: "normal", list: site.defaultList, familiar: false };

/** What this page is showing. Strict mode is shown as hard where there is no switch for it. */
export const chosen = { ...DEFAULTS };

const isList = (/** @type {string} */ name) => lexicon.list(name).name === name;

/** @param {string} name An answer list's. */
export const listLabel = (name) =>
  ({ classic: t("Classic"), current: t("Current"), extended: t("Extended"), answers: t("Answers") })[name] ?? t("All");

/** @param {string} name */
export function readList(name) {
  if (!isList(name)) throw new InputProblem(t("There is no answer list {name}.", { name: quoted(name) }));
  return name;
}

/**
 * A state's choices, with the remembered ones where it is silent.
 * @param {State} state
 * @param {{mode: string, list: string, familiar: boolean}} remembered
 * @returns {State}
 */
export function choicesIn({ mode, list, familiar }, remembered = settings) {
  if (mode && !MODES.includes(mode)) throw new InputProblem(t("There is no mode {name}.", { name: quoted(mode) }));
  const isFamiliar = familiar === "1" || (familiar !== "0" && remembered.familiar);
  return {
    mode: mode || (MODES.includes(remembered.mode) ? remembered.mode : DEFAULTS.mode),
    list: list ? readList(list) : isList(remembered.list) ? remembered.list : DEFAULTS.list,
    familiar: hasUnfamiliar ? String(Number(isFamiliar)) : undefined,
  };
}

/**
 * Whether an address without choices gives these, both to this visitor and to a new one.
 * @param {State} choices
 */
export const goWithoutSaying = (choices) =>
  [choicesIn({}), choicesIn({}, DEFAULTS)].every((implied) => CHOICES.every((name) => implied[name] === choices[name]));

/** @param {string} name */
const inputsNamed = (name) => [...document.querySelectorAll("input")].filter((input) => input.name === name);

/**
 * Sets every switch of this name.
 * @param {string} name
 * @param {string} value
 */
export function setSwitch(name, value) {
  for (const input of inputsNamed(name)) input.checked = value === (input.type === "checkbox" ? "1" : input.value);
}

/**
 * Sets every list switch of this name, and says under it what a list with unequal chances is.
 * @param {string} name
 * @param {string} value
 */
export function setListSwitch(name, value) {
  setSwitch(name, value);
  const { weights, through } = lexicon.list(value);
  const text = through
    ? t(
        "Current is today’s game: rare words, and the answers used up to {day}, are less likely. Classic ignores past answers.",
        { day: dated(through) },
      )
    : t("On this list some words are likelier than others.");
  for (const input of inputsNamed(name).filter(({ checked }) => checked)) {
    const box = input.closest("fieldset");
    const note = box?.parentElement?.querySelector(":scope > .lists + .list-note");
    if (weights && note?.textContent === text) continue;
    note?.remove();
    if (weights) box?.after(element("p", { class: "small list-note" }, text));
  }
}

/** @param {State} choices */
export function showChoices({ mode = "", list = "", familiar = "" }) {
  const isOffered = mode !== "strict" || inputsNamed("mode").some(({ value }) => value === mode);
  Object.assign(chosen, { mode: isOffered ? mode : "hard", list, familiar: familiar === "1" });
  setSwitch("mode", chosen.mode);
  setListSwitch("list", list);
  setSwitch("familiar", familiar);
  document.documentElement.dataset.mode = chosen.mode;
}

/**
 * Only a choice made at a switch is remembered; a link's holds for its visit.
 * @param {(changes: State, control: Element) => void} onChange
 */
export function watchSwitches(onChange) {
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !CHOICES.includes(target.name)) return;
    const isBox = target.type === "checkbox";
    remember({ [target.name]: isBox ? target.checked : target.value });
    onChange({ [target.name]: isBox ? String(Number(target.checked)) : target.value }, target);
  });
}
