// What the ranking found: a sentence, the notable pairs, and a picture of them all.
import { fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { byId, element, fill } from "../../ui/dom.js";
import { openingTiles } from "../../ui/opening-tiles.js";
import { rich, richn } from "../../ui/rich.js";
import { lexicon, site } from "../../ui/this-site.js";
import { namedOpening } from "../../ui/typed-opening.js";
import { named } from "../../ui/words.js";
import { Plot } from "./plot.js";
import { scatter } from "./scatter.js";

/**
 * @typedef {import("./ranking.js").Pair} Pair
 * @typedef {import("./ranking.js").Ranking} Ranking
 */

const figure = byId("best-pairs");
const plot = new Plot(/** @type {HTMLElement} */ (figure.lastElementChild));

/** @param {Ranking} ranking */
function mostBits({ shown: [best], leaders, outOf, isFamiliar }) {
  const places = { pair: namedOpening(best.words) };
  if (leaders || best.rank > 1) return rich("<b>{pair}</b> tells the most of the pairs listed here.", places);
  if (isFamiliar) return rich("<b>{pair}</b> tells the most of all pairs of familiar words.", places);
  return richn(
    "<b>{pair}</b> tells the most of {count} pair.",
    "<b>{pair}</b> tells the most of all {count} pairs.",
    outOf,
    places,
  );
}

/** @param {Ranking} ranking */
function priceOfFixing({ byMean: [quickest], isFamiliar }) {
  const opener = site.bestOpeners.normal[isFamiliar ? "familiar" : "any"];
  if (!quickest.mean || !opener.mean || quickest.mean - opener.mean < 0.005) return undefined;
  return rich(
    "Even the quickest pair here takes <b>{cost}</b> guesses more than opening with {word} and adapting to its colors.",
    { cost: fixed(quickest.mean - opener.mean, 2), word: named(opener.guess) },
  );
}

/**
 * @param {Ranking} ranking
 * @param {Ranking | undefined} familiar
 */
function podium({ shown: [best], byMean: [quickest], isFamiliar }, familiar) {
  const bitsOf = (/** @type {Pair} */ { bits }) => t("{bits} bits", { bits: fixed(bits, 2) });
  const places = [{ pair: best, title: t("Most bits"), detail: bitsOf(best) }];
  if (quickest.mean) {
    const detail = t("{mean} guesses", { mean: fixed(quickest.mean, 2) });
    places.push({ pair: quickest, title: t("Fewest guesses"), detail });
  }
  if (familiar?.shown.length && !isFamiliar)
    places.push({ pair: familiar.shown[0], title: t("Familiar words"), detail: bitsOf(familiar.shown[0]) });
  return places;
}

/**
 * @param {Ranking} ranking
 * @param {boolean} hasFamiliar Whether some dots stand out.
 */
function caption({ shown, byMean, hasMeans }, hasFamiliar) {
  const [best, quickest] = [shown[0], byMean[0]];
  const title = !hasMeans
    ? t("More bits tend to leave fewer words")
    : best.mean === quickest.mean
      ? t("The pair with the most bits is also the quickest here")
      : t("The pair with the most bits is not the quickest");
  const note = tn(
    "The best {count} pair by bits. Lower is better.",
    "The best {count} pairs by bits, a dot each. Lower is better.",
    shown.length,
  );
  return { title, note: hasFamiliar ? `${note} ${t("The larger, orange dots are pairs of familiar words.")}` : note };
}

/**
 * @param {Ranking} ranking
 * @param {{familiar?: Ranking, own: number[], onPick: (words: number[]) => void}} others
 */
export function showOverview(ranking, { familiar, own, onPick }) {
  Object.assign(byId("overview"), { hidden: false, className: "filled" });
  fill(byId("finding"), mostBits(ranking));
  fill(byId("price"), priceOfFixing(ranking));
  const places = podium(ranking, familiar);
  fill(
    byId("podium"),
    places.map(({ pair, title, detail }) =>
      element("li", {}, openingTiles(pair.words, { isStacked: true }), element("b", {}, title), detail),
    ),
  );
  const isFamiliar = (/** @type {Pair} */ { words }) => words.every((word) => lexicon.isFamiliar(word));
  const { title, note } = caption(ranking, Boolean(familiar) && !ranking.isFamiliar && ranking.shown.some(isFamiliar));
  fill(/** @type {Element} */ (figure.firstElementChild), element("h2", {}, title), element("p", {}, note));
  const notable = [...places.map(({ pair }) => pair.words), own].flatMap((words) => ranking.find(words) ?? []);
  const label = t("A scatter chart of the pairs in the table below.");
  plot.draw((width) => scatter(ranking, { notable, label, onPick }, width));
}

/** @param {import("../../ui/dom.js").Child | import("../../ui/dom.js").Child[]} why */
export function showNoOverview(why) {
  byId("overview").hidden = true;
  fill(byId("finding"), why);
}
