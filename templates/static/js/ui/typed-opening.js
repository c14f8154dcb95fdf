// A fixed opening, which pairs/ shows: two or three words, as they are typed, named and linked to.
import { ROOT } from "../urls.js";
import { carried } from "./carried-links.js";
import { element } from "./dom.js";
import { wordText } from "./links.js";
import { rich } from "./rich.js";
import { lexicon } from "./this-site.js";

export const MOST_OPENING_WORDS = 3;
const SEPARATOR = /[\s,;/+،؛、，；]/;

/**
 * The words in these tiles. A separator may be a tile too, so it is the words' length that tells where each ends.
 * @param {string[]} tiles
 * @param {number} most
 * @returns {number[] | undefined}
 */
function wordsIn(tiles, most) {
  for (let start = 0; most > 0 && start < tiles.length; start++) {
    const stop = start + lexicon.length;
    const word = lexicon.index.get(tiles.slice(start, stop).join(""));
    const later = word !== undefined && SEPARATOR.test(tiles[stop] ?? " ") && wordsIn(tiles.slice(stop + 1), most - 1);
    if (later) return [word, ...later];
    if (!SEPARATOR.test(tiles[start])) break;
  }
  return tiles.every((tile) => SEPARATOR.test(tile)) ? [] : undefined;
}

/**
 * Up to three words, if the text is nothing else.
 * @param {string} text
 */
export const typedOpening = (text) => wordsIn(lexicon.fold(text), MOST_OPENING_WORDS);

/** @param {number[]} words */
export const openingText = (words) => words.map((word) => lexicon.show(word)).join(" ");

/** @param {number[]} words */
export const namedOpening = (words) => element("bdi", {}, openingText(words));

/** @param {number[]} words */
export const openingLink = (words) => `${ROOT}pairs/#v=1&words=${words.map(wordText).join(",")}`;

/**
 * A line that links to the opening, if the text is one.
 * @param {string} text
 */
export function openingOffer(text) {
  const words = typedOpening(text) ?? [];
  if (words.length < 2 || new Set(words).size < words.length) return undefined;
  const link = element("a", { href: openingLink(words) });
  return rich("<link>See how {opening} does as a fixed opening</link>", { link, opening: namedOpening(words) });
}

/**
 * Makes Enter open pairs/ when the box holds a fixed opening.
 * @param {HTMLInputElement} input
 */
export function openOnEnter(input) {
  input.addEventListener("keydown", ({ key, isComposing }) => {
    const link = key === "Enter" && !isComposing && element("p", {}, openingOffer(input.value)).querySelector("a");
    if (link) location.assign(carried(link.href));
  });
}
