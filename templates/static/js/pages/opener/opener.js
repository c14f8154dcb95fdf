// The opener that this page is about: its buckets at once, and the build's follow-ups once they have loaded.
import { patternsOf } from "../../engine/patterns.js";
import { WordSet } from "../../engine/word-set.js";
import { element } from "../../ui/dom.js";
import { loadFollowUps } from "../../ui/follow-ups.js";
import { chosen } from "../../ui/options.js";
import { giveWay } from "../../ui/pause.js";
import { lexicon, siteGame } from "../../ui/this-site.js";

/** @typedef {(typeof buckets)[number]} Bucket */

/** @type {import("../../ui/follow-ups.js").BuiltMode[]} */
export const MODES = ["normal", "hard"];
/** @type {() => "normal" | "hard"} */
export const builtMode = () => (chosen.mode === "hard" ? "hard" : "normal");

export const guess = Number(document.querySelector("h1")?.dataset.guess);
export const word = lexicon.show(guess);
/** Undefined if they could not be loaded. */
export const followUpsLoaded = loadFollowUps(guess).catch(() => undefined);

// The buckets need these tables. Making them in a task of their own keeps the page responsive.
await giveWay();
patternsOf(lexicon);
await giveWay();
export const all = new WordSet(siteGame);
/** Likeliest first. A share is a chance, on any list. */
export const buckets = all.sortedBuckets(guess).map((own) => Object.assign(own, { share: own.weight / all.weight }));

/** @type {(bucket: Bucket, followUp: number) => ReturnType<WordSet["figures"]>} */
export const splitOf = ({ words }, followUp) => new WordSet(siteGame, words).figures(followUp);

/**
 * Adds a section before the table of colorings. Scripts make these, since HTML would be repeated for every opener.
 * @param {string} id
 */
export function newSection(id) {
  const section = element("section", { id });
  document.querySelector(".sheet")?.before(section);
  return section;
}
