// The best pairs: what the ranking found, and its table. templates/pairs.html.jinja has both for a page without scripts.
/** @import { Pair, Ranking } from "./ranking.js" */
import { fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { byId, element, fill, sentences, table } from "../../ui/dom.js";
import { setSwitch } from "../../ui/options.js";
import { openingTiles } from "../../ui/partners.js";
import { rich, richn } from "../../ui/rich.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";
import { namedOpening } from "../../ui/typed-opening.js";
import { named } from "../../ui/words.js";
import { showScatter } from "./charts.js";

export const MORE_ROWS = 100;

/** @param {Ranking} ranking */
function finding({ shown: [best], leaders, outOf, isFamiliar }) {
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

/** @type {(ranking: Ranking, familiar: Ranking | undefined, own: number[], onPick: (words: number[]) => void) => void} */
export function showOverview(ranking, familiar, own, onPick) {
  const [best, quickest, ofFamiliar] = [ranking.shown[0], ranking.byMean[0], !ranking.isFamiliar && familiar?.shown[0]];
  const bitsOf = (/** @type {Pair} */ { bits }) => t("{bits} bits", { bits: fixed(bits, 2) });
  const podium = [{ ...best, title: t("Most bits"), detail: bitsOf(best) }];
  if (quickest.mean)
    podium.push({
      ...quickest,
      title: t("Fewest guesses"),
      detail: t("{mean} guesses", { mean: fixed(quickest.mean, 2) }),
    });
  if (ofFamiliar) podium.push({ ...ofFamiliar, title: t("Familiar words"), detail: bitsOf(ofFamiliar) });
  const cards = podium.map(({ words, title, detail }) =>
    element("li", {}, openingTiles(words, { isStacked: true }), element("b", {}, title), detail),
  );
  byId("overview").className = "filled";
  fill(byId("finding"), finding(ranking));
  fill(byId("podium"), cards);
  fill(byId("price"), priceOfFixing(ranking));
  const notable = [...podium.map(({ words }) => words), own].flatMap((words) => ranking.find(words) ?? []);
  showScatter(ranking, notable, onPick);
}

/** With weights nearly every pair can lose on some unlikely word, so none is marked. */
const canLose = (/** @type {Pair} */ { worst }) => !siteGame.isWeighted && (worst ?? 0) > lexicon.limit;

/** @type {(ranking: Ranking, by: string, count: number, own: number[]) => void} */
export function showTable(ranking, by, count, own) {
  const { hasMeans, isFamiliar, leaders, pairs, shown } = ranking;
  const isByMean = by === "mean" && hasMeans;
  const listed = (isByMean ? ranking.byMean : shown).slice(0, count);
  byId("by").hidden = !hasMeans;
  setSwitch("by", isByMean ? "mean" : "bits");
  fill(byId("ranking-title"), isFamiliar ? t("The best pairs of familiar words") : t("The best pairs"));

  const notes = sentences(
    isByMean &&
      t(
        "These are the pairs with the most bits, put in order of their mean. One with fewer bits may be quicker still. Ranks are by bits.",
      ),
    leaders !== null &&
      tn(
        "Ranking every pair would take too long, so only those with the best {count} word by bits were ranked.",
        "Ranking every pair would take too long, so only those with one of the best {count} words by bits were ranked.",
        leaders,
      ),
    listed.some(canLose) && t("No sure win was found for the pairs with a ! mark."),
  );
  const means = hasMeans ? [t("Mean guesses")] : [];
  const rows = listed.map((pair) => {
    const mean = [canLose(pair) && element("b", { class: "flag" }, "! "), pair.mean ? fixed(pair.mean, 4) : "–"];
    const figures = [
      fixed(pair.bits, 4),
      ...(hasMeans ? [mean] : []),
      fixed(pair.expected_left, 2),
      fixed(pair.largest),
    ];
    return [fixed(pair.rank), openingTiles(pair.words), ...figures];
  });
  const headings = [t("Rank"), t("Pair"), t("Bits"), ...means, t("Expected left"), t("Largest bucket")];
  const [made, ownPair] = [table("pair-table ranked", headings, rows), ranking.find(own)];
  if (ownPair) made.tBodies[0].rows[listed.indexOf(ownPair)]?.classList.add("own");
  fill(byId("pairs"), notes.length > 0 && element("p", { class: "small" }, notes), made);

  const [more, download] = [Math.min(MORE_ROWS, shown.length - listed.length), byId("download", HTMLAnchorElement)];
  byId("more").hidden = !more;
  fill(byId("more"), tn("Show {count} more", "Show {count} more", more));
  download.href = new URL(String(download.dataset[isFamiliar ? "familiar" : "all"]), location.href).href;
  const hidden = tn(
    "{count} pair is not shown, for a word that this site avoids.",
    "{count} pairs are not shown, for words that this site avoids.",
    pairs.length - shown.length,
  );
  fill(byId("avoided"), shown.length < pairs.length && hidden);
}
