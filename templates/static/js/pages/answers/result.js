// The reply to a typed word: its guesses in each mode, its place among all answers, and why.
import { fixed, roundPercent } from "../../engine/numerals.js";
import { dated, listed, t } from "../../engine/text.js";
import { caption, SvgChart } from "../../ui/charts/chart.js";
import { byId, element, fill } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { answers, data, isAnswer, modes } from "./data.js";
import { reasons } from "./reasons.js";
import { paintSpread } from "./spread.js";

const [status, chart] = [element("div", { role: "status" }), new SvgChart()];
const [figure, why] = [element("figure", { id: "spread" }, status, chart.box), element("div")];
byId("word-result").append(figure, why);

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
  const entries = modes.map(({ name, means, meanOf }) => {
    const rank = 1 + means.filter((mean) => mean > meanOf(word)).length;
    const guesses = rich("<b>{mean}</b> guesses", { mean: fixed(meanOf(word), 2) });
    const place = t("No. {rank} of {total}, hardest first", { rank, total: answers.length });
    return element("div", {}, element("dt", {}, name), element("dd", {}, guesses), element("dd", {}, place));
  });
  return element("dl", { class: "figures" }, entries);
}

/** @param {number} word */
function pastPuzzles(word) {
  const days = data.puzzles.flatMap(([day, own]) => (own === word ? dated(day) : []));
  return days.length > 0 && element("p", {}, rich("It was the answer on {days}.", { days: listed(days) }));
}

/** @param {number} word Any allowed guess. */
export function showResult(word) {
  const isMeasured = isAnswer(word) && modes.length > 0;
  chart.box.hidden = !isMeasured;
  byId("word-result").classList.toggle("measured", isMeasured);
  fill(why, isAnswer(word) && [...reasons(word), pastPuzzles(word)]);
  if (isMeasured) {
    fill(status, caption(verdict(word)), figures(word));
    chart.draw({
      label: t("Histograms of the guesses that the answers take in each mode, with {word} marked.", {
        word: lexicon.show(word),
      }),
      paint: (width) => paintSpread(word, width),
    });
  } else if (isAnswer(word)) fill(status, caption(named(word)));
  else
    fill(
      status,
      element("p", {}, rich("{word} may be guessed, but is not on this answer list.", { word: named(word) })),
    );
}
