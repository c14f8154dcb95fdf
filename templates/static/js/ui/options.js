// The choices that every page has in its state, whether or not it has their switches: templates/controls.html.jinja.
// The list is the exception, which only solve/ and review/ have.

import { InputProblem } from "../engine/input-problem.js";
import { t } from "../engine/text.js";
import { hasListChoice, isOffered } from "./editions.js";
import { quoted } from "./links.js";
import { remember, settings } from "./settings.js";
import { lexicon, site } from "./this-site.js";

/**
 * @typedef {import("./links.js").State} State
 * @typedef {{mode: import("../engine/rules.js").Mode, list: string, familiar: boolean}} Chosen
 */

export const CHOICES = ["mode", "list", "familiar"];
const MODES = ["normal", "hard", "strict"];
const hasUnfamiliar = lexicon.data.familiarCount < lexicon.count;

/** @type {Readonly<Chosen>} */
const DEFAULTS = { mode: "normal", list: site.list, familiar: false };

/** What this page is showing. Strict mode is shown as hard where there is no switch for it. */
export const chosen = { ...DEFAULTS };

/**
 * A state's choices, with the remembered ones where it is silent.
 * @param {State} state
 * @param {{mode: string, list: string, familiar: boolean}} remembered
 * @returns {State}
 */
export function choicesIn({ mode, list, familiar }, remembered = settings) {
  if (mode && !MODES.includes(mode)) throw new InputProblem(t("There is no mode {name}.", { name: quoted(mode) }));
  const wanted = list || remembered.list;
  const isFamiliar = familiar === "1" || (familiar !== "0" && remembered.familiar);
  return {
    mode: mode || (MODES.includes(remembered.mode) ? remembered.mode : DEFAULTS.mode),
    list: hasListChoice ? (isOffered(wanted) ? wanted : site.list) : undefined,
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

/** @param {State} choices */
export function showChoices({ mode = "", list = site.list, familiar = "" }) {
  const hasSwitch = mode !== "strict" || inputsNamed("mode").some(({ value }) => value === mode);
  Object.assign(chosen, { mode: hasSwitch ? mode : "hard", list, familiar: familiar === "1" });
  setSwitch("mode", chosen.mode);
  setSwitch("list", list);
  if (list !== site.list) document.getElementById("list-fold")?.setAttribute("open", "");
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
    // The edition's own list is stored as none, which suits both editions. A choice made today needs no explanation.
    const list = target.value === site.list ? "" : target.value;
    remember(
      target.name === "list" ? { list, explained: list } : { [target.name]: isBox ? target.checked : target.value },
    );
    onChange({ [target.name]: isBox ? String(Number(target.checked)) : target.value }, target);
  });
}
