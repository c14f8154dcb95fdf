// The standfirst and the figures, as templates/opener.html.jinja has them for the built list.

import { fixed } from "../../engine/numerals.js";
import { lexicon, site } from "../../ui/current.js";
import { element, fill } from "../../ui/dom.js";
import { figureText } from "../../ui/ranking-data.js";
import { MODES } from "./study.js";

/** @typedef {import("./study.js").Study} Study */

const [standfirst, box] = [".standfirst", ".figures"].map(
  (name) => /** @type {Element} */ (document.querySelector(name)),
);
const built = [standfirst, box].map(({ childNodes }) => [...childNodes]);
export const figuresBox = box;

/**
 * By field. One that is still to come is undefined, and one that cannot be had is null.
 * @param {Study} study
 * @param {boolean} isComplete
 */
function figuresOf(study, isComplete) {
  /** @type {Record<string, any>} */
  const values = { ...study.figures, expected_left: study.figures.expectedLeft };
  if (!isComplete) return values;
  values.two_step_bits = study.twoStepBits();
  for (const mode of MODES) {
    const games = study.games(mode);
    for (const field of /** @type {const} */ (["mean", "worst", "risk", "proven"]))
      values[mode === "hard" ? `${field}_hard` : field] = games?.[field] ?? null;
  }
  return values;
}

/**
 * @param {Study} study
 * @param {boolean} isComplete
 * @param {import("../../ui/ranking-data.js").Rankings} [rankings] Without them, there are no ranks.
 */
export function showFigures(study, isComplete, rankings) {
  if (study.isBuilt) return [standfirst, box].forEach((part, at) => void fill(part, built[at]));
  const [{ guess, list }, values] = [study, figuresOf(study, isComplete)];
  const isSearchFigure = (/** @type {string} */ field) => /^(mean|worst|risk)/.test(field);
  const metrics = site.metrics.filter(
    ({ field }) => (site.isSearched || !isSearchFigure(field)) && (list.weights || !field.startsWith("risk")),
  );
  const bold = (/** @type {string} */ name) => {
    const [metric] = metrics.filter(({ field }) => field === name);
    return element("b", {}, values[name] === undefined ? "…" : figureText(metric, values[name]));
  };

  /** @param {import("../../site.js").Metric} metric */
  function rankOf(metric) {
    const { field } = metric;
    if (!rankings || typeof values[field] !== "number") return "";
    // The browser's search is narrower than the build's, so its figures do not share their ranks.
    const isRanked = field in rankings.columns && (study.shipped || !isSearchFigure(field));
    const [rank, count] = [isRanked && rankings.rank(metric, guess), rankings.countWith(field)];
    return rank ? `rank ${fixed(rank)}${count < lexicon.count ? ` of ${fixed(count)}` : ""}` : "not ranked";
  }

  /** @param {string} field */
  function caveat(field) {
    if (!field.startsWith("mean") || values[field] === undefined) return "";
    if (values[field] === null) return " This list leaves too many words for a browser to search.";
    const sureness = study.shipped ? " Best found." : " Found by a quick search in this browser.";
    const canLose = !list.weights && values[field.replace("mean", "worst")] > lexicon.limit;
    return (values[field.replace("mean", "proven")] ? " Proven." : sureness) + (canLose ? " It can lose." : "");
  }

  fill(
    standfirst,
    `Over ${list.described} it `,
    site.isSearched && values.mean !== null && ["wins in ", bold("mean"), " guesses on average and "],
    ["gives ", bold("bits"), ` bits. It ${study.figures.canWin ? "can" : "cannot"} win at once.`],
  );
  fill(
    box,
    metrics.map((metric) =>
      element(
        "div",
        {},
        element("dt", {}, metric.label),
        element("dd", {}, bold(metric.field), " ", element("span", {}, rankOf(metric))),
        element("dd", {}, metric.meaning, caveat(metric.field)),
      ),
    ),
  );
}
