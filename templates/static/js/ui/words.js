// Words on the page.

import { listed, t, tn } from "../engine/text.js";
import { element, fill, sentences } from "./dom.js";
import { quoted } from "./links.js";
import { chosen } from "./options.js";
import { rich } from "./rich.js";
import { lexicon } from "./this-site.js";

const MORE_AT_ONCE = 1000;

/**
 * Isolated, so that a right-to-left word does not reorder the sentence around it.
 * @param {number} word
 */
export const named = (word) => element("bdi", {}, lexicon.show(word));

/** @param {number} count */
export const notShown = (count) => tn("{count} not shown", "{count} not shown", count);

/** @param {number} count */
const more = (count) => tn("{count} more", "{count} more", count);

/**
 * Which of the words outside the list to count but not name. They include some that a classroom would rather not see.
 * @param {import("../engine/game.js").Situation} situation
 */
export const unshownOthers = ({ others, hidden, familiar }) =>
  new Set(others.filter((word) => hidden.has(word) || (familiar && !lexicon.isFamiliar(word))));

/**
 * Names a few words in a sentence, and counts the rest.
 * @param {number[]} words
 * @param {Set<number>} hidden
 * @param {number} most
 */
export function someOf(words, hidden, most) {
  const shown = words.filter((word) => !hidden.has(word));
  const rest = [
    ...(shown.length > most ? [more(shown.length - most)] : []),
    ...(shown.length < words.length ? [notShown(words.length - shown.length)] : []),
  ];
  return listed([...shown.slice(0, most).map(named), ...rest]);
}

/**
 * A list that shows its first words, and the rest on request.
 * @param {number[]} all
 * @param {Set<number>} hidden
 * @param {(word: number) => import("./dom.js").Child | import("./dom.js").Child[]} entry
 */
export function wordList(all, hidden, first = 24, entry = named) {
  const words = all.filter((word) => !hidden.has(word));
  const list = element("ul", { class: "words" });
  const show = (/** @type {number} */ count) => {
    const showMore = () => {
      show(count + MORE_AT_ONCE);
      list.children[count].setAttribute("tabindex", "-1");
      /** @type {HTMLElement} */ (list.children[count]).focus({ preventScroll: true });
    };
    const button = element("button", { class: "plain", click: showMore }, more(words.length - count));
    fill(
      list,
      words.slice(0, count).map((word) => element("li", {}, entry(word))),
      words.length > count && element("li", {}, button),
      words.length < all.length && element("li", { class: "small" }, notShown(all.length - words.length)),
    );
  };
  show(words.length <= first + 3 ? words.length : first);
  return list;
}

/**
 * The words most like the typed text. They are suggestions too, so none is avoided or against the switch for familiar words.
 * @param {string} text
 * @param {number} count
 */
export function nearWords(text, count) {
  const typed = lexicon.find(text);
  return lexicon
    .nearest(text)
    .filter((word) => (word === typed || !lexicon.avoided.has(word)) && (!chosen.familiar || lexicon.isFamiliar(word)))
    .slice(0, count);
}

/**
 * Why typed text is no guess.
 * @param {string} text
 */
export function whyNotAWord(text) {
  const { length } = lexicon.fold(text);
  const places = { text: quoted(text.trim()), length: lexicon.length };
  return length === lexicon.length
    ? t("{text} is not an allowed word.", places)
    : tn("{text} has {count} tile, not {length}.", "{text} has {count} tiles, not {length}.", length, places);
}

/**
 * The same, with the nearest guesses to choose from.
 * @param {string} text
 * @param {(word: number) => void} [onPick]
 */
export function notAWord(text, onPick) {
  const nearest = nearWords(text, 4).map((word) =>
    onPick
      ? element("button", { class: "plain", type: "button", click: () => onPick(word) }, named(word))
      : named(word),
  );
  return sentences(whyNotAWord(text), rich("Did you mean {words}?", { words: listed(nearest, "or") }));
}

/**
 * The words typed into one field. Spaces and the commas of any script part them,
 * unless the game has such a mark as a tile.
 * @param {string} text
 */
export function typedWords(text) {
  const isTile = (/** @type {string} */ mark) => lexicon.alphabet.includes(lexicon.fold(mark)[0]);
  return text
    .replace(/[,;/،؛、，；]/g, (mark) => (isTile(mark) ? mark : " "))
    .split(/\s+/)
    .filter(Boolean);
}
