// Where things are. The words' part repeats generator/site/urls.py.

export const ASSETS = new URL("../", import.meta.url);
/** The whole site's root, under which the editions share their settings, kept games and service worker. */
export const SITE = new URL("../../", ASSETS);

const CLASSIC = "classic/";
const hasEditions = Boolean(document.querySelector("script[data-editions]"));
// It goes by the address, since one page stands in for all that are missing or out of reach.
const folder = hasEditions && location.pathname.startsWith(SITE.pathname + CLASSIC) ? CLASSIC : "";

/** This edition's pages and downloads, and its data files. */
export const ROOT = new URL(folder, SITE);
export const DATA = new URL(`data/${folder}`, ASSETS);

/**
 * The root of the edition that is about this answer list, on a site of two editions.
 * @param {string} list
 */
export function editionRoot(list) {
  if (!hasEditions) return undefined;
  return list === "classic" ? new URL(CLASSIC, SITE) : list === "current" ? SITE : undefined;
}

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
