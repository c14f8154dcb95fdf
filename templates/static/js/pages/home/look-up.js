// Type an opener, tap its tiles, see what to play.
import { t } from "../../engine/text.js";
import { Advice } from "../../ui/advice.js";
import { warmUp } from "../../ui/adviser.js";
import { byId, element, say } from "../../ui/dom.js";
import { ALL_GRAY, gameLink, openerLink, readRows, rowsText } from "../../ui/links.js";
import { CHOICES, chosen } from "../../ui/options.js";
import { rich } from "../../ui/rich.js";
import { remember, settings } from "../../ui/settings.js";
import { change, follow } from "../../ui/state.js";
import { hasPage, lexicon } from "../../ui/this-site.js";
import { Picker } from "../../ui/tiles.js";
import { openingOffer, openOnEnter } from "../../ui/typed-opening.js";
import { named, notAWord } from "../../ui/words.js";

const SEPARATORS = /[\s,]+/;
const input = byId("opener", HTMLInputElement);
const message = byId("message");
/** @type {import("../../engine/lexicon.js").Row | undefined} */
let played;

const picker = new Picker(byId("picker"), lexicon.length, (coloring) => {
  if (played) change({ rows: rowsText([{ ...played, coloring }]) });
});
const advice = new Advice(byId("advice"), (game, advised) => {
  const [row] = game.rows;
  const page =
    hasPage(row.guess) &&
    element("a", { href: openerLink(row.guess, row.coloring) }, rich("All about {word}", { word: named(row.guess) }));
  const next =
    advised !== undefined && element("a", { href: gameLink("solve", game.rows) }, t("Go on to the next guess"));
  const second =
    game.mode === "normal" && element("button", { class: "plain", click: goOnTyping }, t("Always play a second word?"));
  return element("p", { class: "actions" }, next, page, second);
});

/** A phone's keyboard has gone by the end of the first word, and a tap on the box would select that word. */
function goOnTyping() {
  input.value = `${input.value.trim()} `;
  input.focus();
  input.setSelectionRange(input.value.length, input.value.length);
  say(message, t("Type the word that you play after it, whatever the colors."));
}

/**
 * Shows an opener with more words after it.
 * @param {string[]} words
 * @param {boolean} isEntered
 */
function showOpening(words, isEntered) {
  const wrong = words.findIndex(
    (word) => lexicon.find(word) === undefined && (isEntered || lexicon.fold(word).length >= lexicon.length),
  );
  if (wrong < 0) return say(message, openingOffer(input.value) ?? t("A fixed opening has two or three words."));
  const mend = (/** @type {number} */ guess) => {
    input.value = words.map((word, at) => (at === wrong ? lexicon.show(guess) : word)).join(" ");
    showTyping();
    input.focus();
  };
  say(message, notAWord(words[wrong], mend), true);
}

/** Shows text that is no opener, or not yet. */
function showTyping(isEntered = false) {
  const tiles = lexicon.fold(input.value);
  picker.show(tiles.map((tile) => lexicon.capital(tile)).join(""), "", false);
  const words = input.value.split(SEPARATORS).filter(Boolean);
  if (words.length > 1 && lexicon.find(words[0]) !== undefined) return showOpening(words, isEntered);
  say(message, tiles.length >= (isEntered ? 1 : lexicon.length) && notAWord(input.value, choose), true);
}

function show() {
  if (!played) {
    showTyping();
    return advice.clear();
  }
  picker.show(lexicon.show(played.guess), played.coloring);
  say(message);
  advice.show({ rows: [played], ...chosen });
}

/** @param {number} guess */
function begin(guess) {
  remember({ opener: lexicon.words[guess] });
  change({ rows: rowsText([{ guess, coloring: ALL_GRAY }]) });
  // This also puts a phone's keyboard away, which would hide the advice.
  picker.focus();
}

/** @param {number} guess */
function choose(guess) {
  input.value = lexicon.show(guess);
  begin(guess);
}

input.addEventListener("input", (event) => {
  warmUp();
  const guess = lexicon.find(input.value);
  if (guess === undefined) {
    // An empty value, unlike silence, keeps the remembered opener away.
    change({ rows: "" }, { isDraft: true });
    showTyping();
  }
  // A second word may follow.
  else if (guess === played?.guess && SEPARATORS.test(input.value)) return;
  // Android keyboards are still composing after the last letter, and rewriting the text then would double it.
  else if (/** @type {InputEvent} */ (event).isComposing) begin(guess);
  else choose(guess);
});
input.addEventListener("keydown", ({ key, isComposing }) => {
  if (key !== "Enter" || isComposing) return;
  if (played) picker.focus();
  else showTyping(true);
});
openOnEnter(input);
input.addEventListener("focus", () => input.select());
byId("picker").addEventListener("click", () => picker.buttons[0].disabled && input.focus());
// A slip in the last letter can make another word, and move the focus on. So does the first word of two.
byId("picker").addEventListener("keydown", ({ key, target, currentTarget }) => {
  if (key !== "Backspace" && !(SEPARATORS.test(key) && target === currentTarget)) return;
  input.focus();
  input.setSelectionRange(input.value.length, input.value.length);
});

/** What was typed while the page loaded is kept. */
let typedEarly = input.value;

follow(
  ["rows", ...CHOICES],
  (state, cause) => {
    [played] = readRows(state.rows);
    const unfinished = lexicon.find(typedEarly) === undefined ? typedEarly : "";
    if (cause !== "control") input.value = played ? lexicon.show(played.guess) : unfinished;
    typedEarly = "";
    show();
  },
  () => {
    const guess = typedEarly ? lexicon.find(typedEarly) : lexicon.index.get(settings.opener);
    return { rows: guess === undefined ? "" : rowsText([{ guess, coloring: ALL_GRAY }]) };
  },
);
