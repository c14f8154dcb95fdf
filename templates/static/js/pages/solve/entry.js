// The box for the next guess: the keyboards that type into it, and what it says about the typed word.
/** @import { Row } from "../../engine/lexicon.js" */
import { situationOf } from "../../engine/game.js";
import { chanceText, fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { byId, sentences } from "../../ui/dom.js";
import { addKeyboard } from "../../ui/keyboard.js";
import { chosen } from "../../ui/options.js";
import { richn } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";

export const input = byId("guess", HTMLInputElement);

/** @param {string[]} tiles */
export function type(tiles) {
  input.value = tiles.map((tile) => lexicon.capital(tile)).join("");
  input.dispatchEvent(new Event("input"));
}

export const colorKeys = addKeyboard(
  byId("keyboard"),
  (tile) => type([...lexicon.fold(input.value), tile].slice(0, lexicon.length)),
  () => type(lexicon.fold(input.value).slice(0, -1)),
);

/**
 * How a guess would do after these rows.
 * @param {number} guess
 * @param {Row[]} rows
 */
export function worthOf(guess, rows) {
  const { game, left } = situationOf(lexicon, { ...chosen, rows });
  if (!left.length) return undefined;
  const { bits, expectedLeft, largest, canWin, chance } = new WordSet(game, left).figures(guess);
  const isLoose = chosen.mode === "strict" && !lexicon.fitting([guess], rows).length;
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
  return sentences(worth, verdict);
}

// As in the game, typing anywhere enters letters.
addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target === input) return;
  const isTile = [...key].length === 1 && lexicon.alphabet.includes(lexicon.fold(key)[0]);
  const isEnter = key === "Enter" && !(/** @type {Element} */ (target).closest("a, button, input, summary"));
  if (isTile || isEnter || key === "Backspace") input.focus();
});
