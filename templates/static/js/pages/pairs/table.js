// The ranked pairs, row by row. templates/pairs.html.jinja has the first of them for a page without scripts.
import { fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { byId, element, fill } from "../../ui/dom.js";
import { openingTiles } from "../../ui/opening-tiles.js";
import { setSwitch } from "../../ui/options.js";
import { change } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { ROOT } from "../../urls.js";

/**
 * @typedef {import("./ranking.js").Pair} Pair
 * @typedef {import("./ranking.js").Ranking} Ranking
 */

export const FIRST_ROWS = 15;
const MORE_ROWS = 100;
const box = byId("pairs");

/**
 * On a list with weights nearly every pair can lose on some unlikely word.
 * @param {Pair} pair
 */
const canLose = ({ worst }) => !lexicon.lists[0].weights && (worst ?? 0) > lexicon.limit;

/**
 * As `pairs_download` in generator/site/urls.py.
 * @param {Ranking} ranking
 */
const downloadOf = ({ isFamiliar }) => `${ROOT}downloads/${isFamiliar ? "familiar-" : ""}pairs.csv`;

/**
 * @param {Ranking} ranking
 * @param {Pair[]} listed
 * @param {boolean} isByMean
 */
function notes({ leaders }, listed, isByMean) {
  const lines = [
    isByMean &&
      t(
        "These are the pairs with the most bits, put in order of their mean. One with fewer bits may be quicker still. Ranks are by bits.",
      ),
    leaders &&
      tn(
        "Ranking every pair would take too long, so only those with the best {count} word by bits were ranked.",
        "Ranking every pair would take too long, so only those with one of the best {count} words by bits were ranked.",
        leaders,
      ),
    listed.some(canLose) && t("No sure win was found for the pairs with a ! mark."),
  ].filter(Boolean);
  return lines.length > 0 && element("p", { class: "small" }, lines.join(" "));
}

/**
 * @param {Ranking} ranking
 * @param {{by: string, count: number, own: number[]}} wanted
 */
export function showTable(ranking, { by, count, own }) {
  const { hasMeans, isFamiliar, pairs, shown } = ranking;
  const isByMean = by === "mean" && hasMeans;
  const [listed, ownPair] = [(isByMean ? ranking.byMean : shown).slice(0, count), ranking.find(own)];
  byId("by").hidden = !hasMeans;
  setSwitch("by", isByMean ? "mean" : "bits");
  fill(byId("ranking-title"), isFamiliar ? t("The best pairs of familiar words") : t("The best pairs"));

  const headings = [
    t("Rank"),
    t("Pair"),
    t("Bits"),
    hasMeans && t("Mean guesses"),
    t("Expected left"),
    t("Largest bucket"),
  ];
  const rows = listed.map((pair) => {
    const mean = [canLose(pair) && element("b", { class: "flag" }, "! "), pair.mean ? fixed(pair.mean, 4) : "–"];
    const cells = [fixed(pair.bits, 4), ...(hasMeans ? [mean] : []), fixed(pair.expected_left, 2), fixed(pair.largest)];
    return element(
      "tr",
      { class: pair === ownPair && "own" },
      element("td", {}, fixed(pair.rank)),
      element("th", { scope: "row" }, openingTiles(pair.words)),
      cells.map((cell) => element("td", {}, cell)),
    );
  });
  const head = headings.map((heading) => heading && element("th", { scope: "col" }, heading));
  const more = Math.min(MORE_ROWS, shown.length - listed.length);
  const showMore = () => change({ shown: String(count + more) }, { control: box });
  const hadFocus = box.querySelector("button") === document.activeElement;
  const firstNew = box.querySelectorAll("tbody tr").length;
  fill(
    box,
    notes(ranking, listed, isByMean),
    element(
      "table",
      { class: "pair-table" },
      element("thead", {}, element("tr", {}, head)),
      element("tbody", {}, rows),
    ),
    element(
      "p",
      { class: "actions" },
      more > 0 && element("button", { click: showMore }, tn("Show {count} more", "Show {count} more", more)),
      element("a", { href: downloadOf(ranking), download: true }, t("Download CSV")),
    ),
    shown.length < pairs.length &&
      element(
        "p",
        { class: "small" },
        tn(
          "{count} pair is not shown, for a word that this site avoids.",
          "{count} pairs are not shown, for words that this site avoids.",
          pairs.length - shown.length,
        ),
      ),
  );
  if (hadFocus) rows[firstNew]?.querySelector("a")?.focus({ preventScroll: true });
}
