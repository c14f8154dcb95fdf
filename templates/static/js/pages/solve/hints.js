// Hints only: the number of words left, and one step more at each tap. Nothing is on the page before it is asked for.
/** @import { Game, Position } from "../../engine/game.js" */
/** @import { Child } from "../../ui/dom.js" */
import { chanceOfRepeat, lettersToTest, trapIn } from "../../engine/hints.js";
import { chanceText } from "../../engine/numerals.js";
import { listed, t, tn } from "../../engine/text.js";
import { element, fill, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";

/**
 * @typedef {Position & {game: Game}} Hinted
 * @typedef {{ask: string, make: () => HTMLElement}} Hint `ask` is on the button that shows it.
 */

/** @param {string} tile Isolated, so that right-to-left letters keep their order in a list. */
const shown = (tile) => element("b", {}, element("bdi", {}, lexicon.capital(tile)));

/** @param {Hinted} position */
function aboutRepeats(position) {
  const chance = chanceOfRepeat(position.game, position);
  if (chance === 0) return t("No word left repeats a letter.");
  if (chance === 1) return t("Every word left repeats a letter.");
  return t("The chance that the answer repeats a letter is {chance}.", { chance: chanceText(chance) });
}

/** @param {Hinted} position */
function aboutTrap(position) {
  const trap = trapIn(position.game, position);
  if (trap?.length === position.left.length)
    return t("It is a trap: the words left differ in only one tile, so trying them in turn is slow.");
  return (
    trap &&
    tn(
      "It is a trap: {count} of the words differs in only one tile, so trying them in turn is slow.",
      "It is a trap: {count} of the words differ in only one tile, so trying them in turn is slow.",
      trap.length,
    )
  );
}

/** @param {Hinted} position */
function aboutLetters(position) {
  const letters = lettersToTest(position.game, position).map(shown);
  return letters.length
    ? rich("Letters worth testing: {letters}.", { letters: listed(letters) })
    : t("No new letter tells the words apart. They differ in the order or number of their letters.");
}

/** @type {(position: Hinted) => Hint[]} */
const hintsOnWords = (position) => [
  { ask: t("Give me a hint"), make: () => element("p", {}, sentences(aboutRepeats(position), aboutTrap(position))) },
  { ask: t("Show letters to test"), make: () => element("p", {}, aboutLetters(position)) },
];

/**
 * One for each letter that no green has shown, but for the last, which would be the whole word.
 * @type {(position: Hinted) => Hint[]}
 */
function hintsOnLastWord({ rows, left: [word] }) {
  const unknown = [...lexicon.tiles[word].keys()].filter((place) => rows.every((row) => row.coloring[place] !== "G"));
  return unknown.slice(0, -1).map((place) => {
    const places = { tile: shown(lexicon.tiles[word][place]), number: place + 1 };
    return { ask: t("Show a letter"), make: () => element("p", {}, rich("Tile {number} is {tile}.", places)) };
  });
}

/**
 * Fills the card with the first hint, and a button for the next.
 * @param {HTMLElement} card
 * @param {Hinted} position
 * @param {Child[]} above
 * @param {() => void} reveal The last step, which shows the advice.
 */
export function showHints(card, position, above, reveal) {
  const count = position.left.length;
  const hints = count > 1 ? hintsOnWords(position) : hintsOnLastWord(position);
  const last = count > 1 ? t("Show the best guess") : t("Show the word");
  const next = () => {
    const hint = hints.shift();
    if (!hint) return reveal();
    actions.before(hint.make());
    fill(button, hints[0]?.ask ?? last);
  };
  const button = element("button", { class: "primary", click: next }, hints[0]?.ask ?? last);
  const actions = element("p", { class: "actions" }, button);
  fill(
    card,
    above,
    element("p", { class: "count" }, tn("{count} word left", "{count} words left", count)),
    actions,
    element("p", { class: "small" }, t("Or type the word that you have in mind, to learn whether it is a good guess.")),
  );
}
