// Where things are. The words' part repeats generator/pages/urls.py.

export const ASSETS = new URL("../", import.meta.url);
export const ROOT = new URL("../../", ASSETS);

/** @param {string} character */
const escaped = (character) => `_${character.codePointAt(0)?.toString(16)}_`;

/**
 * A name for a word that is safe in a URL and on every file system.
 * @param {string} word
 */
export function slug(word) {
  const name = word.replace(/[^a-z0-9]/gu, escaped);
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(name) ? escaped(name[0]) + name.slice(1) : name;
}

/** @param {string} name */
export function wordOf(name) {
  return name.replace(/_(10[0-9a-f]{4}|[0-9a-f]{1,5})_/g, (_, hex) => String.fromCodePoint(parseInt(hex, 16)));
}

/** @param {string} word */
export const openerPage = (word) => new URL(`opener/${slug(word)}/`, ROOT).href;
