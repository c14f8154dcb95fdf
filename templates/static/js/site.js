// What the build says about this site, and its words.
import { Lexicon } from "./engine/lexicon.js";
import { ASSETS } from "./urls.js";

/**
 * @typedef {{field: string, label: string, digits: number, higher_is_better: boolean, meaning: string}} Metric
 * @typedef {object} SiteData
 * @property {import("./engine/lexicon.js").LexiconData} lexicon
 * @property {string} builtList The answer list that the opener pages were computed on.
 * @property {boolean} isSearched
 * @property {number[][]} paged Runs of the openers that have a page.
 * @property {Record<string, number[] | undefined>} leaders By mode, the openers whose strategies are shipped.
 * @property {Record<string, string>} downloads
 * @property {Metric[]} metrics
 * @property {{openers: number[], game: number[]}} examples
 */

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * One of the build's JSON files, fetched once.
 * @param {string} name
 * @returns {Promise<any>}
 */
export function loadData(name) {
  const known = loaded.get(name);
  if (known) return known;
  const loading = fetch(new URL(`data/${name}.json`, ASSETS)).then((response) => {
    if (!response.ok) throw new Error(`${name} did not load (${response.status})`);
    return response.json();
  });
  loading.catch(() => loaded.delete(name));
  loaded.set(name, loading);
  return loading;
}

/** @returns {Promise<{site: SiteData, lexicon: Lexicon}>} */
export async function loadSite() {
  const site = await loadData("site");
  return { site, lexicon: new Lexicon(site.lexicon) };
}
