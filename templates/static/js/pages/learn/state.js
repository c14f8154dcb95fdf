// The page's one state, kept in its URL, and the lessons that follow it.
import { InputProblem } from "../../engine/input-problem.js";
import { site } from "../../ui/current.js";
import { followState, quoted, saveState } from "../../ui/links.js";
import { Options } from "../../ui/options.js";

/**
 * @typedef {import("../../ui/links.js").State} State
 * @typedef {State & {list: string}} ListedState
 */

/** @type {{keys: string[], show: (state: ListedState) => void, shown?: string}[]} */
const lessons = [];
/** @type {ListedState} */
let current = { list: site.builtList };

const listSwitches = [...document.querySelectorAll("form")]
  .filter((form) => form.matches(".list-choice"))
  .map((form) => {
    const options = new Options(form, () => change(form, { list: options.chosen.list }));
    return options;
  });

/** @param {State} state */
function show(state) {
  if (state.list && !document.querySelector(`[data-list="${CSS.escape(state.list)}"]`))
    throw new InputProblem(`there is no answer list ${quoted(state.list)}`);
  for (const options of listSwitches) options.set({ list: state.list });
  const kept = lessons.flatMap(({ keys }) => keys.map((key) => [key, state[key] || undefined]));
  current = { ...Object.fromEntries(kept), list: listSwitches[0]?.chosen.list ?? site.builtList };
  for (const copy of document.querySelectorAll("[data-list]"))
    copy.toggleAttribute("hidden", copy.getAttribute("data-list") !== current.list);
  for (const lesson of lessons) {
    const values = JSON.stringify(lesson.keys.map((key) => current[key]));
    if (values !== lesson.shown) lesson.show(current);
    lesson.shown = values;
  }
}

/**
 * Has `showLesson` called whenever one of these keys of the state changes. It may throw an InputProblem.
 * @param {string[]} keys
 * @param {(state: ListedState) => void} showLesson
 */
export function follow(keys, showLesson) {
  lessons.push({ keys, show: showLesson });
}

/**
 * @param {Element} control What the reader used. A link to this state opens at its section.
 * @param {State} changes
 * @param {boolean} isStep Whether Back should undo it.
 */
export function change(control, changes, isStep = true) {
  show({ ...current, ...changes });
  const safe = Object.entries(current).map(([key, value]) => [key, value && encodeURIComponent(value)]);
  saveState({ ...Object.fromEntries(safe), at: control.closest("section")?.id }, isStep);
}

export function start() {
  let isArriving = true;
  followState((state) => {
    show(state);
    const section = document.getElementById(state.at ?? "");
    // The first section is on screen already, with the title above it.
    if (isArriving && section !== document.querySelector("section")) section?.scrollIntoView();
    isArriving = false;
  });
}
