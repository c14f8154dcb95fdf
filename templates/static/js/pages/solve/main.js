// A whole game: rows to enter, color, edit and remove, with advice after each.

import { situationOf } from "../../engine/game.js";
import { chanceText, fixed } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { Advice, contradiction } from "../../ui/advice.js";
import { byId, element, fill, say, sentences } from "../../ui/dom.js";
import { addKeyboard } from "../../ui/keyboard.js";
import { gameLink, MOST_ROWS, readRows, rowsText } from "../../ui/links.js";
import { CHOICES, chosen } from "../../ui/options.js";
import { rich, richn } from "../../ui/rich.js";
import { remember, settings } from "../../ui/settings.js";
import { change, follow, start } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { Picker } from "../../ui/tiles.js";
import { openingOffer } from "../../ui/typed-opening.js";
import { named, notAWord } from "../../ui/words.js";

/** @type {import("../../engine/lexicon.js").Row[]} */
let rows = [];
/** @type {number | undefined} The row whose word is being retyped. */
let editing;
/** @type {{picker: Picker, note: HTMLElement, edit: HTMLElement, item: HTMLElement}[]} */
let rowViews = [];

const input = byId("guess", HTMLInputElement);
const message = byId("message");
const colorKeys = addKeyboard(
  byId("keyboard"),
  (tile) => type([...lexicon.fold(input.value), tile].slice(0, lexicon.length)),
  () => type(lexicon.fold(input.value).slice(0, -1)),
);
const advice = new Advice(byId("advice"), onward);

/**
 * @param {import("../../engine/game.js").GameState} advised
 * @param {number | undefined} guess Undefined once the game is won.
 */
function onward(advised, guess) {
  const review = element("a", { href: gameLink("review", advised.rows) }, t("See what each guess was worth"));
  if (guess === undefined) return element("p", {}, review);
  const usual = lexicon.index.get(settings.opener);
  const other = rows.length
    ? lexicon.fitting([guess], rows).length > 0 &&
      element("button", { click: () => add(guess, "G".repeat(lexicon.length)) }, t("It won"))
    : usual !== undefined &&
      usual !== guess &&
      element("button", { click: () => add(usual) }, rich("I played {word}", { word: named(usual) }));
  const played = element("button", { class: "primary", click: () => add(guess) }, t("I played it"));
  return element("p", { class: "actions" }, played, other);
}

/** @param {string[]} tiles */
function type(tiles) {
  input.value = tiles.map((tile) => lexicon.capital(tile)).join("");
  preview();
}

/**
 * @param {number} guess
 * @param {number} turn
 */
const brokenRule = (guess, turn) => chosen.mode !== "normal" && lexicon.brokenRule(guess, rows.slice(0, turn));

/** Says how the typed word would do. Returns it if it can be played. */
function preview(isEntered = false) {
  const guess = lexicon.find(input.value);
  const earlier = rows.slice(0, editing);
  const isWhole = isEntered ? input.value.trim() !== "" : lexicon.fold(input.value).length >= lexicon.length;
  const problem =
    guess === undefined
      ? isWhole && notAWord(input.value, (word) => type(lexicon.tiles[word]))
      : brokenRule(guess, earlier.length);
  const offer = !earlier.length && openingOffer(input.value);
  say(message, offer || problem, !offer);
  if (guess === undefined || problem) return undefined;
  const { game, left } = situationOf(lexicon, { ...chosen, rows: earlier });
  if (!left.length) return guess;
  const { bits, expectedLeft, largest, canWin, chance } = new WordSet(game, left).figures(guess);
  const isLoose = chosen.mode === "strict" && !lexicon.fitting([guess], earlier).length;
  const hope = game.isWeighted
    ? t("Its chance of being the answer is {chance}.", { chance: chanceText(chance) })
    : t("It could win.");
  const verdict = isLoose
    ? t("It does not fit every clue, as strict mode asks.")
    : canWin
      ? hope
      : t("It is not one of them.");
  const worth = richn(
    "{word} would give {bits} bits over the {count} word left, leaving {expected} on average and {largest} at most.",
    "{word} would give {bits} bits over the {count} words left, leaving {expected} on average and {largest} at most.",
    left.length,
    { word: named(guess), bits: fixed(bits, 3), expected: fixed(expectedLeft, 1), largest },
  );
  say(message, sentences(worth, verdict));
  return guess;
}

/**
 * A new row starts gray, but for the greens already known.
 * @param {number} guess
 */
function knownColors(guess) {
  const isKnown = (/** @type {string} */ tile, /** @type {number} */ place) =>
    rows.some((row) => row.coloring[place] === "G" && lexicon.tiles[row.guess][place] === tile);
  return lexicon.tiles[guess].map((tile, place) => (isKnown(tile, place) ? "G" : "B")).join("");
}

/** @param {number} guess */
function add(guess, coloring = knownColors(guess)) {
  if (rows.length === MOST_ROWS)
    return say(
      message,
      tn("{count} row is the most. Remove one first.", "{count} rows is the most. Remove one first.", MOST_ROWS),
      true,
    );
  if (!rows.length) remember({ opener: lexicon.words[guess] });
  input.value = "";
  setRows([...rows, { guess, coloring }]);
  rowViews[rows.length - 1].picker.focus();
}

/** @param {number | undefined} turn */
function edit(turn) {
  editing = turn;
  input.value = turn === undefined ? "" : lexicon.show(rows[turn].guess);
  fill(byId("enter"), turn === undefined ? t("Enter") : t("Replace row {row}", { row: turn + 1 }));
  for (const [at, view] of rowViews.entries()) view.edit.setAttribute("aria-pressed", String(at === turn));
  preview();
}

/** @param {number} turn */
function rowView(turn) {
  const tiles = element("div", { class: "tiles picker" });
  const picker = new Picker(tiles, lexicon.length, (coloring) => setRows(rows.with(turn, { ...rows[turn], coloring })));
  const places = { row: turn + 1 };
  tiles.setAttribute("aria-label", `${t("Row {row}.", places)} ${tiles.getAttribute("aria-label")}`);
  const retype = () => {
    edit(editing === turn ? undefined : turn);
    input.select();
  };
  const remove = () => {
    setRows(rows.toSpliced(turn, 1));
    (rowViews.at(-1)?.edit ?? byId("enter")).focus();
  };
  const view = {
    picker,
    note: element("p", { class: "message problem" }),
    edit: element("button", { "aria-label": t("Edit row {row}", places), title: t("Edit"), click: retype }, "✎"),
  };
  const tools = element(
    "div",
    { class: "tools" },
    view.edit,
    element("button", { "aria-label": t("Remove row {row}", places), title: t("Remove"), click: remove }, "✕"),
  );
  return { ...view, item: element("li", {}, tiles, tools, view.note) };
}

function show() {
  if (rowViews.length !== rows.length) {
    rowViews = rows.map((_, turn) => rowView(turn));
    byId("rows").replaceChildren(...rowViews.map(({ item }) => item));
    if (editing !== undefined) edit(undefined);
  }
  const ranOutAt = lexicon.fitting(lexicon.widest.words, rows).length ? -1 : contradiction(rows).at;
  rows.forEach(({ guess, coloring }, turn) => {
    rowViews[turn].picker.show(lexicon.show(guess), coloring);
    fill(rowViews[turn].note, brokenRule(guess, turn) || (turn === ranOutAt && t("No word fits these colors yet.")));
  });
  colorKeys(rows);
  preview();
  // Rows after a win are left out, so that a slip of the finger there does no harm.
  const won = rows.findIndex(({ coloring }) => isWin(coloring));
  advice.show({ ...chosen, rows: won < 0 ? rows : rows.slice(0, won + 1) });
}

/** @param {typeof rows} changed */
function setRows(changed) {
  change({ rows: rowsText(changed) || undefined });
}

input.addEventListener("input", () => preview());
byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const [guess, turn] = [preview(true), editing];
  if (guess === undefined) return;
  if (turn === undefined) return add(guess);
  edit(undefined);
  setRows(rows.with(turn, { ...rows[turn], guess }));
});
byId("restart").addEventListener("click", () => {
  edit(undefined);
  setRows([]);
  scrollTo(0, 0);
});
// As in the game, typing anywhere enters letters.
addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target === input) return;
  const isTile = [...key].length === 1 && lexicon.alphabet.includes(lexicon.fold(key)[0]);
  const isEnter = key === "Enter" && !(/** @type {Element} */ (target).closest("a, button, input, summary"));
  if (isTile || isEnter || key === "Backspace") input.focus();
});

follow(["rows", ...CHOICES], (state, cause) => {
  rows = readRows(state.rows);
  if (editing !== undefined && cause !== "control") edit(undefined);
  show();
});
await start();
