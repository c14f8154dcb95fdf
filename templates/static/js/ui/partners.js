// The second words that go best with an opener as a fixed pair, for its own page and for pairs/.
import { fixed } from "../engine/numerals.js";
import { t } from "../engine/text.js";
import { element, fill, table } from "./dom.js";
import { JobWorker } from "./job-worker.js";
import { wordText } from "./links.js";
import { chosen } from "./options.js";
import { Progress } from "./progress.js";
import { rich } from "./rich.js";
import { lexicon } from "./this-site.js";
import { tileRow } from "./tiles.js";
import { openingLink } from "./typed-opening.js";
import { named } from "./words.js";

/** @typedef {Record<"any" | "familiar", import("../engine/partners.js").Partner[]>} Found */

const SHOWN = 5;

const worker = new JobWorker();
/** @type {Map<number, Found>} By opener. */
const known = new Map();

/**
 * A fixed opening as rows of tiles.
 * @param {number[]} words
 * @param {{added?: number, isStacked?: boolean, isLink?: boolean}} how `added` is the word to stand out.
 */
export function openingTiles(words, { added, isStacked = false, isLink = true } = {}) {
  const rows = words.map((word) => tileRow(lexicon.show(word), "", word === added ? "added" : ""));
  const link = isLink ? { href: openingLink(words), "data-words": words.map(wordText).join(",") } : {};
  return element(isLink ? "a" : "div", { class: isStacked ? "opening stacked" : "opening", ...link }, rows);
}

/** @type {(opener: number, heading: string, partners: Found["any"]) => HTMLElement} */
function partnersTable(opener, heading, partners) {
  const rows = partners.map(({ guess, bits }) => [openingTiles([opener, guess], { added: guess }), fixed(bits, 4)]);
  return table("pair-table", [heading, t("Bits")], rows);
}

export const stopPartners = () => worker.stop();

/**
 * Fills the box. A later call ends this one, which then never settles.
 * @param {HTMLElement} box
 * @param {number} opener
 * @param {"h2" | "h3"} level Of the heading.
 */
export async function showPartners(box, opener, level) {
  const heading = element(level, {}, t("Its best partners"));
  worker.stop();
  const progress = new Progress(t("Trying every second word"));
  if (!known.has(opener)) fill(box, heading, progress.line);
  const { any, familiar } =
    known.get(opener) ?? (await worker.run("bestPartners", { kept: [opener], count: SHOWN }, progress.show));
  known.set(opener, { any, familiar });
  const [best] = chosen.familiar ? familiar : any;
  if (!best) return fill(box, heading, element("p", {}, t("There are too few words to make a pair.")));

  const places = { word: named(best.guess) };
  const title = chosen.familiar
    ? rich("Its best familiar partner is {word}", places)
    : rich("Its best partner is {word}", places);
  const note = t("These add the most bits, if played second whatever the colors. Pick a pair to see how its games go.");
  const hasBoth = familiar.length > 0 && any.some(({ guess }) => !lexicon.isFamiliar(guess));
  const lists = [
    !chosen.familiar && partnersTable(opener, t("Best partners"), any),
    (chosen.familiar || hasBoth) && partnersTable(opener, t("Best familiar partners"), familiar),
  ];
  fill(heading, title);
  fill(box, heading, element("p", { class: "small" }, note), element("div", { class: "partner-lists" }, lists));
}
