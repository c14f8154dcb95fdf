// Several words typed into one field.
import { lexicon } from "./this-site.js";

/**
 * Spaces and the commas of any script part them, unless the game has such a mark as a tile.
 * @param {string} text
 */
export function typedWords(text) {
  const isTile = (/** @type {string} */ mark) => lexicon.alphabet.includes(lexicon.fold(mark)[0]);
  return text
    .replace(/[,;/،؛、，；]/g, (mark) => (isTile(mark) ? mark : " "))
    .split(/\s+/)
    .filter(Boolean);
}
