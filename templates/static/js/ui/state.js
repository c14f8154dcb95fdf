// What a page shows is in its URL. A control changes the state, each part of the page follows it, and Back undoes it.

import { InputProblem } from "../engine/input-problem.js";
import { t } from "../engine/text.js";
import { carry } from "./carried-links.js";
import { element, fill, sentences } from "./dom.js";
import { isLeaving, keepPlace } from "./editions.js";
import { checkVersion, fragment, quoted, readColoring, stateIn } from "./links.js";
import { CHOICES, choicesIn, goWithoutSaying, showChoices, watchSwitches } from "./options.js";
import { giveWay } from "./pause.js";

/**
 * @typedef {import("./links.js").State} State
 * @typedef {"link" | "history" | "control"} Cause A link is new to the history; Back and a reload return to an entry.
 * @typedef {object} Follower
 * @property {string[]} names
 * @property {(state: State, cause: Cause) => any} show
 * @property {(linked: State) => State} recall
 * @property {string} [shown]
 */

/** @type {Follower[]} */
const followers = [];
/** @type {State} */
let state = {};
/** @type {{name: string, before: string} | undefined} What is half typed in this entry, and the state before it. */
let draft;
/** @type {(choices: State) => State} */
let toCarry = (choices) => choices;
const notice = element("p", { class: "notice", id: "link-problem", role: "alert", hidden: true });

/**
 * Has `show` called whenever one of these names changes. It may throw an InputProblem.
 * If it is a generator, the first showing may pause wherever it yields.
 * @param {string[]} names
 * @param {Follower["show"]} show
 * @param {Follower["recall"]} recall What stands where a link is silent.
 */
export function follow(names, show, recall = () => ({})) {
  followers.push({ names, show, recall });
}

const ownNames = () => followers.flatMap(({ names }) => names).filter((name) => !CHOICES.includes(name));

/**
 * It yields before each follower, so that `start` can pause there.
 * @param {State} wanted
 * @param {Cause} cause
 */
function* showing(wanted, cause) {
  const choices = choicesIn(wanted);
  state = { ...Object.fromEntries(ownNames().map((name) => [name, wanted[name]])), ...choices, at: wanted.at };
  notice.hidden = true;
  showChoices(choices);
  for (const follower of followers) {
    yield;
    const values = JSON.stringify(follower.names.map((name) => state[name]));
    if (values === follower.shown) continue;
    follower.shown = undefined;
    const steps = follower.show(state, cause);
    if (steps?.next) yield* steps;
    follower.shown = values;
  }
  carry(toCarry(choices));
}

/**
 * The section that a link should open at. The first is on screen already, with the title above it.
 * @param {Element | null | undefined} inside
 */
function placeOf(inside) {
  const section = inside?.closest("section[id]");
  return section === document.querySelector("section") ? undefined : section?.id;
}

/**
 * Makes a change one step of the history, and shows it.
 * @param {State} changes
 * @param {object} how
 * @param {Element} [how.control] What the visitor used.
 * @param {boolean} [how.isDraft] Whether typing goes on, so that the next change of the same name is the same step.
 */
export function change(changes, { control, isDraft = false } = {}) {
  const [before, after] = [{}, changes].map((own) => fragment({ ...state, ...own, at: undefined }));
  if (before === after && notice.hidden) return;
  // Typing that ends where it began would leave Back with nothing to undo.
  const goesOn = draft && draft.name in changes && draft.before !== after ? draft : undefined;
  draft = isDraft ? (goesOn ?? { name: Object.keys(changes)[0], before }) : undefined;
  Array.from(showing({ ...state, ...changes, at: placeOf(control) }, "control"));
  history[goesOn ? "replaceState" : "pushState"](fragment(state), "", fragment(state));
  keepPlace();
}

/**
 * The address of what the page shows, which opens at the element with this id.
 * @param {string} [at]
 */
export const linkTo = (at) => new URL(fragment({ ...state, at }), location.origin + location.pathname).href;

/**
 * Scripts may have yet to make the place, or what lies above it. So it is kept in view until the visitor moves.
 * @param {string} id
 */
function openAt(id) {
  const scroll = () => {
    const place = document.getElementById(id);
    if (place !== document.querySelector("section")) place?.scrollIntoView();
    return scrollY;
  };
  let top = scroll();
  const observer = new ResizeObserver(() => {
    if (scrollY === top) top = scroll();
  });
  observer.observe(document.body);
  for (const type of ["pointerdown", "keydown", "popstate"]) addEventListener(type, () => observer.disconnect());
}

/** Has the next change be a step of its own. */
export function finishDraft() {
  draft = undefined;
}

/** @returns {State} */
function linkedState() {
  // An address that was left plain has its state in its entry of the history.
  const hash = location.hash || (typeof history.state === "string" ? history.state : "");
  const linked = stateIn(hash);
  checkVersion(linked);
  if (!hash || hash.includes("=")) return linked;
  const name = hash.slice(1);
  if (!linked.coloring && document.getElementById(name)) return { ...state, at: name };
  if (ownNames().includes("coloring")) return { coloring: readColoring(name) };
  throw new InputProblem(t("Nothing on this page is called {name}.", { name: quoted(name) }));
}

/** @param {State} linked */
const recalled = (linked) => Object.assign({}, ...followers.map(({ recall }) => recall(linked)), linked);

function* followingAddress() {
  if (isLeaving) return;
  const [cause, { hash }] = [/** @type {Cause} */ (history.state ? "history" : "link"), location];
  finishDraft();
  try {
    yield* showing(recalled(linkedState()), cause);
  } catch (error) {
    if (!(error instanceof InputProblem)) throw error;
    yield* showing(recalled({}), "link");
    fill(notice, sentences(t("This link could not be opened."), error.message, t("You can start afresh below.")));
    notice.hidden = false;
    return;
  }
  // The visitor has moved on during a pause.
  if (location.hash !== hash) return;
  // The settings may have changed by the time that Back returns here, so what they filled in is written down.
  const isPlain = !location.hash && goWithoutSaying(state) && ownNames().every((name) => !state[name]);
  history.replaceState(fragment(state), "", isPlain ? undefined : fragment(state));
  keepPlace();
  if (cause === "link" && state.at) openAt(state.at);
}

/**
 * Shows the state of the address, once every part of the page follows it. This first showing comes in parts, so that
 * the page scrolls and paints meanwhile. Any input has it finished first, since controls rely on what it sets.
 * @param {typeof toCarry} carried The choices that links to other pages take along, if not those shown.
 */
export async function start(carried = toCarry) {
  toCarry = carried;
  (document.querySelector(".standfirst") ?? document.querySelector("h1"))?.after(notice);
  watchSwitches((changes, control) => change(changes, { control }));
  const first = followingAddress();
  for (const type of ["pointerdown", "keydown", "beforeinput", "click", "hashchange"])
    addEventListener(type, () => Array.from(first), { capture: true, once: true });
  addEventListener("hashchange", () => Array.from(followingAddress()));
  for (const _ of first) await giveWay();
}
