// Type an opener, tap its tiles, see what to play.
import { Advice } from "../../ui/advice.js";
import { hasPage, lexicon } from "../../ui/current.js";
import { byId, element, say } from "../../ui/dom.js";
import { followState, gameState, openerLink, readRows, saveState, solveLink } from "../../ui/links.js";
import { Options } from "../../ui/options.js";
import { remember, settings } from "../../ui/settings.js";
import { Picker } from "../../ui/tiles.js";
import { named, notAWord } from "../../ui/words.js";

const ALL_GRAY = "B".repeat(lexicon.length);
const input = byId("opener", HTMLInputElement);
const message = byId("message");
let coloring = ALL_GRAY;

const options = new Options(byId("play"), update);
const picker = new Picker(byId("picker"), lexicon.length, (tapped) => {
  coloring = tapped;
  update();
});
const advice = new Advice(byId("advice"), (game, advised) => {
  const [row] = game.rows;
  const page =
    hasPage(row.guess) && element("a", { href: openerLink(row.guess, row.coloring) }, "All about ", named(row.guess));
  const next = advised !== undefined && element("a", { href: solveLink(game) }, "Go on to the next guess");
  return element("p", { class: "actions" }, next, page);
});

/** Returns the game, once there is a whole opener. */
function show() {
  const [guess, tiles] = [lexicon.find(input.value), lexicon.fold(input.value)];
  if (guess === undefined) {
    picker.show(tiles.map((tile) => lexicon.capital(tile)).join(""), "", false);
    say(message, tiles.length >= lexicon.length && notAWord(input.value, choose), true);
    advice.clear();
    return null;
  }
  const game = { rows: [{ guess, coloring }], ...options.chosen };
  picker.show(lexicon.show(guess), coloring);
  say(message);
  advice.show(game);
  return game;
}

function update() {
  const game = show();
  saveState(game ? gameState(game) : {}, false);
}

/** @param {number} guess */
function begin(guess) {
  coloring = ALL_GRAY;
  remember({ opener: lexicon.words[guess] });
  update();
  // This also puts a phone's keyboard away, which would hide the advice.
  picker.focus();
}

/** @param {number} guess */
function choose(guess) {
  input.value = lexicon.show(guess);
  begin(guess);
}

input.addEventListener("input", (event) => {
  advice.warmUp();
  const guess = lexicon.find(input.value);
  if (guess === undefined) update();
  // Android keyboards are still composing after the last letter, and rewriting the text then would double it.
  else if (/** @type {InputEvent} */ (event).isComposing) begin(guess);
  else choose(guess);
});
input.addEventListener("focus", () => input.select());
byId("picker").addEventListener("click", () => picker.buttons[0].disabled && input.focus());
// A slip in the last letter can make another word, and move the focus on.
byId("picker").addEventListener("keydown", ({ key }) => {
  if (key !== "Backspace") return;
  input.focus();
  input.setSelectionRange(input.value.length, input.value.length);
});

let isFirst = true;
followState((state) => {
  const [row] = readRows(state.rows);
  options.set(state);
  const guess = row?.guess ?? lexicon.index.get(settings.opener);
  // What was typed while the page loaded is kept.
  if (row || !(isFirst && input.value)) input.value = guess === undefined ? "" : lexicon.show(guess);
  [coloring, isFirst] = [row?.coloring ?? ALL_GRAY, false];
  show();
});
