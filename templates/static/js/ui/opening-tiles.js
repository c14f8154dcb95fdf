// A fixed opening as rows of tiles.

import { element } from "./dom.js";
import { wordText } from "./links.js";
import { lexicon } from "./this-site.js";
import { tileRow } from "./tiles.js";
import { openingLink } from "./typed-opening.js";

/**
 * @param {number[]} words
 * @param {{added?: number, isStacked?: boolean, isLink?: boolean}} how `added` is the word to stand out.
 */
export function openingTiles(words, { added, isStacked = false, isLink = true } = {}) {
  const rows = words.map((word) => tileRow(lexicon.show(word), "", word === added ? "added" : ""));
  const link = isLink ? { href: openingLink(words), "data-words": words.map(wordText).join(",") } : {};
  return element(isLink ? "a" : "div", { class: isStacked ? "opening stacked" : "opening", ...link }, rows);
}
