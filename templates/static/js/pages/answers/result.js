// The reply to a typed word: its guesses in each mode, its place among all answers, and why.
import { fixed, roundPercent } from "../../engine/numerals.js";
import { dated, listed, t } from "../../engine/text.js";
import { SvgChart } from "../../ui/charts/chart.js";
import { byId, element, fill } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { answers, data, isAnswer, modes, scope } from "./data.js";
import { reasons } from "./reasons.js";
import { paintSpread } from "./spread.js";

const LIVE = { "aria-live": "polite", "aria-atomic": "true" };
const [heading, table] = [element("figcaption", LIVE), element("dl", { class: "figures", ...LIVE })];
const [chart, why] = [new SvgChart(), element("div")];
byId("word-result").append(element("figure", { id: "spread" }, heading, table, chart.box), why);

/** @param {number} word In normal mode. */
function verdict(word) {
  const { means, meanOf } = modes[0];
  const harder = means.filter((mean) => mean > meanOf(word)).length;
  const easier = means.filter((mean) => mean < meanOf(word)).length;
  // Rounded down, so that it is never all of them.
  const share = roundPercent(Math.floor((100 * Math.max(harder, easier)) / means.length) / 100);
  const places = { word: named(word), share };
  if (harder === easier) return rich("{word} is as hard as the middle answer", places);
  if (!harder) return rich("No answer is harder than {word}", places);
  if (!easier) return rich("No answer is easier than {word}", places);
  return easier > harder
    ? rich("{word} is harder than {share} of answers", places)
    : rich("{word} is easier than {share} of answers", places);
}

/** @param {number} word */
function figures(word) {
  return modes.map(({ name, means, meanOf }) => {
    const rank = 1 + means.filter((mean) => mean > meanOf(word)).length;
    const guesses = rich("<b>{mean}</b> guesses", { mean: fixed(meanOf(word), 2) });
    const place = t("Rank {rank} of {total}", { rank, total: answers.length });
    return element("div", {}, element("dt", {}, name), element("dd", {}, guesses), element("dd", {}, place));
  });
}

/** @param {number} word */
function pastPuzzles(word) {
  const days = data.puzzles.flatMap(([day, own]) => (own === word ? dated(day) : []));
  return days.length > 0 && element("p", {}, rich("It was the answer on {days}.", { days: listed(days) }));
}

/** @param {number} word Any allowed guess. */
export function showResult(word) {
  const places = { word: named(word) };
  chart.box.hidden = table.hidden = !(isAnswer(word) && modes.length);
  fill(why, isAnswer(word) && [...reasons(word), pastPuzzles(word)]);
  if (!isAnswer(word))
    return fill(heading, element("h2", {}, rich("{word} may be guessed, but is not on this answer list", places)));
  if (!modes.length) return fill(heading, element("h2", {}, rich("{word} is a possible answer", places)));
  const note = t("That is in normal mode. The guesses are averaged over good openers, and rank 1 is the hardest.");
  fill(heading, element("h2", {}, verdict(word)), element("p", {}, note));
  fill(table, figures(word));
  chart.draw({
    label: t("Histograms of the guesses that the answers take in each mode, with {word} marked.", {
      word: lexicon.show(word),
    }),
    note: t("The guesses are averaged over good openers."),
    scope,
    paint: (width) => paintSpread(word, width),
  });
}
