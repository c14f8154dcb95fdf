// Share text in the form. Its words and date go into their fields, where the visitor sees them before the review.
import { InputProblem } from "../../engine/input-problem.js";
import { t } from "../../engine/text.js";
import { reportLoadFailure } from "../../site.js";
import { byId, element, field, fill } from "../../ui/dom.js";
import { lexicon } from "../../ui/this-site.js";
import { dateField, gridDate } from "./puzzle-date.js";
import { outOf } from "./score.js";

/** @typedef {import("../../engine/share-grid.js").Share} Share */

const SQUARES = /(?:(?:[⬛⬜◼◻⚫⚪🔴🔵🟠-🟫]|:\w+_(?:square|circle):)\P{L}?){3}/u;

const form = byId("game", HTMLFormElement);
const [guesses, grid, question] = [field(form, "guesses"), field(form, "grid"), byId("which")];
/** @type {typeof import("../../engine/share-grid.js") | undefined} */
let parser;
/** @type {Promise<unknown> | undefined} */
let loading;
/** Whether the visitor has put text there that the parser came too late for. */
let isUnread = false;
/** @type {Share[]} */
let shares = [];
/** What the text last put into the guesses. The visitor's corrections stand until it gives other words. */
let sharedWords = "";
let wasPicked = false;

/** @returns {Share | undefined} */
const picked = () => shares[shares.length > 1 ? Number.parseInt(field(form, "which").value, 10) : 0];

/** @type {(share: Share, at: number) => HTMLElement} */
function choice({ player, game, puzzle, colorings }, at) {
  const title = puzzle !== null && (game ? t("{game} {puzzle}", { game, puzzle }) : t("Puzzle {puzzle}", { puzzle }));
  const parts = [
    player ?? t("Game {number}", { number: at + 1 }),
    title,
    outOf(colorings.map((coloring) => ({ coloring }))),
  ];
  return element(
    "label",
    { class: "check" },
    element("input", { type: "radio", name: "which", value: at }),
    element(
      "span",
      {},
      parts.flatMap((part, place) => (part ? [place > 0 && " · ", element("bdi", {}, part)] : [])),
    ),
  );
}

/** @param {string} text */
function asShown(text) {
  const word = lexicon.find(text);
  return word === undefined ? text : lexicon.show(word);
}

/** Loads the parser, which only some visitors need. It gives no promise if there is no wait. */
export function loadParser() {
  if (parser || !grid.value.trim()) return undefined;
  loading ??= import("../../engine/share-grid.js").then((loaded) => {
    parser = loaded;
    if (isUnread) takeAsShare(grid.value);
  }, reportLoadFailure);
  return loading;
}

/** Reads the text anew, and asks which game if it holds several. */
export function readShares() {
  try {
    shares = parser?.parseShares(grid.value, lexicon) ?? [];
  } catch (error) {
    // It may be half typed. `pickedShare` tells what is wrong.
    if (!(error instanceof InputProblem)) throw error;
    shares = [];
  }
  [sharedWords, wasPicked, isUnread] = ["", false, false];
  question.hidden = shares.length < 2;
  fill(byId("shares"), !question.hidden && shares.map(choice));
}

/** The game to review, of the text in the form. */
export function pickedShare() {
  if (!parser) throw new InputProblem(t("Part of this page did not load. Check the connection and reload."));
  // This throws if the text cannot be read.
  if (!shares.length && parser.parseShares(grid.value, lexicon)) readShares();
  const share = picked();
  if (!share) throw new InputProblem(t("The text holds several games. Choose one of them."));
  return parser.checked(share, lexicon.length);
}

/**
 * Fills in what the text tells, after the visitor has changed it or chosen one of its games.
 * @param {EventTarget | null} edited
 * @returns {boolean} Whether that changed the guesses.
 */
export function fillFromShare(edited) {
  const isPick = edited !== grid;
  const [before, earlierWords] = [guesses.value, sharedWords];
  if (!isPick) readShares();
  isUnread = Boolean(loadParser());
  if (!isPick) question.scrollIntoView({ block: "nearest" });
  // Nothing tells whether the chosen game is the visitor's.
  if (shares.length > 1) field(form, "keep").checked = false;
  const [share, date] = [picked(), dateField(form)];
  if (isPick && wasPicked) for (const input of [guesses, field(form, "answer"), date]) if (input) input.value = "";
  wasPicked = isPick;
  if (date && share) date.value = gridDate(share) ?? date.value;
  sharedWords = share?.words.map(asShown).join(" ") ?? "";
  if (sharedWords ? isPick || !before || sharedWords !== earlierWords : before === earlierWords)
    guesses.value = sharedWords;
  return guesses.value !== before;
}

/** @param {string} text */
function takeAsShare(text) {
  grid.value = text;
  grid.dispatchEvent(new Event("input", { bubbles: true }));
}

// A share may be pasted anywhere on the page. A field of one line would lose its line breaks.
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (form.hidden || !SQUARES.test(text)) return;
  // Rows may be pasted one by one, but a whole game takes the place of the last one.
  if (event.target === grid && !text.trim().includes("\n")) return;
  event.preventDefault();
  takeAsShare(text);
  if (event.target !== grid) guesses.focus({ preventScroll: true });
});
// A phone's keyboard inserts the clipboard with no such event, and so does a drop.
for (const input of [guesses, field(form, "answer")])
  input.addEventListener("input", (event) => {
    const text = input.value;
    if (!SQUARES.test(text)) return;
    event.stopPropagation();
    input.value = "";
    takeAsShare(text);
  });
// Some text may have come before this script.
fillFromShare(grid);
