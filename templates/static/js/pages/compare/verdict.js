// Which opener is best, and for each of the others, why it is behind.
/** @import { Rankings } from "../../ui/ranking-data.js" */
/** @import { Entry } from "./entries.js" */
import { fixed } from "../../engine/numerals.js";
import { listed, t } from "../../engine/text.js";
import { element, sentences } from "../../ui/dom.js";
import { chosen } from "../../ui/options.js";
import { rich, richn } from "../../ui/rich.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { canLose, distinct, inMode, standing, swatched, TIE } from "./entries.js";

/** A smaller gap in bits, or in the logarithm of the colorings, explains nothing. */
const TELLING_GAP = 0.02;

/**
 * The mean guesses after the opener, in the games that it does not win itself.
 * @param {Entry} entry
 */
const toFinish = ({ games, chance }) => (Number(games?.mean) - 1) / (1 - chance);

/**
 * The cause that weighs most, and then what the opener has going for it all the same.
 * @param {Entry} own
 * @param {Entry} best
 * @param {boolean} byMean
 */
function whyBehind(own, best, byMean) {
  /** @type {(figure: (entry: Entry) => number, digits?: number) => import("../../ui/rich.js").Places} */
  const against = (figure, digits) => {
    const [its, other] = distinct([own, best].map(figure), digits);
    return { its, other, best: named(best.guess) };
  };
  const [bits, bitsGap] = [against((entry) => entry.bits), best.bits - own.bits];
  const [buckets, left] = [against((entry) => entry.buckets, 0), against((entry) => entry.expectedLeft, 1)];
  // With weights, many colorings are those of unlikely words alone.
  const coloringsGap = siteGame.isWeighted ? 0 : Math.log2(best.buckets / own.buckets);

  const cause = () => {
    if (byMean && canLose(own) && !canLose(best))
      return richn(
        "No way was found for it to always win within {count} guess, as {best} does.",
        "No way was found for it to always win within {count} guesses, as {best} does.",
        lexicon.limit,
        { best: named(best.guess) },
      );
    if (!byMean || bitsGap >= Math.max(TELLING_GAP, coloringsGap))
      return rich("It tells less: {its} bits against {other} for {best}.", bits);
    if (coloringsGap >= TELLING_GAP)
      return rich("It splits the words into fewer buckets: {its} against {other} for {best}.", buckets);
    if (toFinish(own) - toFinish(best) > TIE)
      return rich(
        "The words that it leaves take longer to finish: {its} guesses against {other} for {best}.",
        against(toFinish),
      );
    return rich("It is less likely than {best} to be the answer itself.", { best: named(best.guess) });
  };
  const merit = () => {
    if (bitsGap < -TIE) return rich("Yet it tells more: {its} bits against {other}.", bits);
    if (best.expectedLeft - own.expectedLeft > TIE)
      return rich("Yet it leaves fewer words on average: {its} against {other}.", left);
  };
  return sentences(cause(), merit());
}

/**
 * @param {Entry[]} leaders
 * @param {number} count Of all those compared.
 * @param {boolean} byMean
 * @param {Rankings | null} rankings
 */
function headline(leaders, count, byMean, rankings) {
  const [{ guess }] = leaders;
  const word = named(guess);
  if (leaders.length > 1) return rich("{words} tie", { words: listed(leaders.map(({ guess }) => named(guess))) });
  if (count > 2) return rich("{word} is the best of these", { word });
  if (count > 1) return rich("{word} is the better", { word });
  if (!rankings) return word;
  const metric = rankings.metric(byMean ? inMode("mean") : "bits");
  const places = { word, rank: rankings.rank(metric, guess), all: rankings.countWith(metric) };
  return metric.field === "bits"
    ? rich("{word} ranks {rank} of {all} by bits", places)
    : rich("{word} ranks {rank} of {all} by mean guesses", places);
}

/**
 * By mean guesses where every opener has them. Otherwise by bits, and it says so.
 * @param {Entry[]} entries
 * @param {Rankings | null} rankings
 */
export function verdict(entries, rankings) {
  const byMean = entries.every(({ games }) => games);
  const key = byMean ? standing : (/** @type {Entry} */ { bits }) => -bits;
  const order = entries.toSorted((a, b) => key(a) - key(b));
  const leaders = order.filter((entry) => key(entry) - key(order[0]) <= TIE);
  const figures = distinct(order.map(({ games, bits }) => (byMean && games ? games.mean : bits)));
  const cards = order.map((entry, place) => {
    const figure = figures[place];
    const places = { figure, bits: byMean ? fixed(entry.bits, 2) : figure, left: fixed(entry.expectedLeft, 1) };
    const score = byMean ? rich("<b>{figure}</b> guesses", places) : rich("<b>{figure}</b> bits", places);
    const why = leaders.includes(entry)
      ? t("It gives {bits} bits, and leaves {left} words on average.", places)
      : whyBehind(entry, order[0], byMean);
    return element("li", {}, sentences(swatched(entry), element("span", {}, score), element("p", {}, why)));
  });

  const byGuesses = chosen.mode === "hard" ? t("By mean guesses in hard mode.") : t("By mean guesses.");
  const note = sentences(
    byMean ? byGuesses : t("By bits."),
    !byMean && site.isSearched && t("Mean guesses are not known for these."),
    entries.length === 1 && t("Add another opener to compare."),
  );
  const heading = element("h2", {}, headline(leaders, entries.length, byMean, rankings));
  return sentences(heading, element("p", { class: "small" }, note), element("ol", {}, cards));
}
