// The figures, as generator/pages/opener_figures.py has them for the built list.

import { t } from "../../engine/text.js";
import { lexicon, site } from "../../ui/current.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { figureText } from "../../ui/ranking-data.js";
import { MODES } from "./study.js";

/** @typedef {import("./study.js").Study} Study */

const boxes = [...byId("figures").querySelectorAll("dl")];
const built = boxes.map(({ childNodes }) => [...childNodes]);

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
  if (study.isBuilt) return boxes.forEach((box, at) => void fill(box, built[at]));
  const [{ guess, list }, values] = [study, figuresOf(study, isComplete)];
  const isSearchFigure = (/** @type {string} */ field) => /^(mean|worst|risk)/.test(field);
  const metrics = site.metrics.filter(
    ({ field }) => (site.isSearched || !isSearchFigure(field)) && (list.weights || !field.startsWith("risk")),
  );

  /** @param {import("../../site.js").Metric} metric */
  function rankOf(metric) {
    const { field } = metric;
    if (!rankings || typeof values[field] !== "number") return "";
    // The browser's search is narrower than the build's, so its figures do not share their ranks.
    const isRanked = field in rankings.columns && (study.shipped || !isSearchFigure(field));
    const [rank, count] = [isRanked && rankings.rank(metric, guess), rankings.countWith(field)];
    if (!rank) return t("not ranked");
    return count < lexicon.count ? t("rank {rank} of {all}", { rank, all: count }) : t("rank {rank}", { rank });
  }

  /** @param {string} field */
  function caveats(field) {
    if (!field.startsWith("mean") || values[field] === undefined) return [];
    if (values[field] === null) return [t("This list leaves too many words for a browser to search.")];
    const sureness = study.shipped ? t("Best found.") : t("Found by a quick search in this browser.");
    const canLose = !list.weights && values[field.replace("mean", "worst")] > lexicon.limit;
    return [values[field.replace("mean", "proven")] ? t("Proven.") : sureness, canLose && t("No sure win was found.")];
  }

  /** @param {import("../../site.js").Metric} metric */
  function entry(metric) {
    const value = values[metric.field];
    const figure = element("b", {}, value === undefined ? "…" : figureText(metric, value));
    return element(
      "div",
      {},
      element("dt", {}, metric.label),
      element("dd", {}, figure, " ", element("span", {}, rankOf(metric))),
      element("dd", {}, sentences(metric.meaning, ...caveats(metric.field))),
    );
  }

  const hasMean = site.isSearched && values.mean !== null;
  const fields = hasMean ? ["mean", "bits", list.weights ? "risk" : "worst"] : ["bits", "expected_left", "largest"];
  const chief = fields.flatMap((name) => metrics.filter(({ field }) => field === name));
  fill(boxes[0], chief.map(entry));
  fill(boxes[1], metrics.filter((metric) => !chief.includes(metric)).map(entry));
}
