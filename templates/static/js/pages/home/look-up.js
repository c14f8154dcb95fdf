// Type an opener, tap its tiles, see what to play.
import { Advice } from "../../ui/advice.js";
import { lexicon, paged } from "../../ui/current.js";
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
const advice = new Advice(byId("advice"), (game) => {
  const [row] = game.rows;
  const page =
    paged.has(row.guess) && element("a", { href: openerLink(row.guess, row.coloring) }, "All about ", named(row.guess));
  return element("p", { class: "actions" }, element("a", { href: solveLink(game) }, "Go on to the next guess"), page);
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
function choose(guess) {
  input.value = lexicon.show(guess);
  coloring = ALL_GRAY;
  remember({ opener: lexicon.words[guess] });
  update();
  // This also puts a phone's keyboard away, which would hide the advice.
  picker.buttons[0].focus();
}

/** @param {Event} event */
function typed(event) {
  advice.warmUp();
  const guess = lexicon.find(input.value);
  if (guess === undefined) return update();
  coloring = ALL_GRAY;
  // Android keyboards are still composing after the last letter, and rewriting the text then would double it.
  if (!(/** @type {InputEvent} */ (event).isComposing)) return choose(guess);
  remember({ opener: lexicon.words[guess] });
  update();
  picker.buttons[0].focus();
}

input.addEventListener("input", typed);
input.addEventListener("focus", () => input.select());
byId("picker").addEventListener("pointerup", () => picker.buttons[0].disabled && input.focus());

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
