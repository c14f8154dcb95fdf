// The two lessons that look an opener up in the rankings: bits against guesses, and every figure.

import { t, tn } from "../../engine/text.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { figureText, loadRankings, NOT_LOADED } from "../../ui/ranking-data.js";
import { rich } from "../../ui/rich.js";
import { follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { named } from "../../ui/words.js";
import { answers, exampleIn, wordField } from "./controls.js";

/** @typedef {import("../../ui/ranking-data.js").Rankings} Rankings */

const linked = (/** @type {number} */ guess) => element("a", { href: openerLink(guess) }, named(guess));

/**
 * The rankings are large, so they load only once the section is needed. Only the latest request is answered.
 * @param {HTMLElement} section
 * @param {HTMLElement} result Where waiting and failure are reported.
 * @returns {(show: (rankings: Rankings) => void) => Promise<void>}
 */
function rankingsFor(section, result) {
  const seen = whenNeeded(section);
  let turn = 0;
  return async (show) => {
    const own = ++turn;
    await seen;
    fill(result, element("span", { class: "busy" }, t("Loading the rankings")));
    const rankings = await loadRankings().catch(() => null);
    if (own !== turn) return;
    if (rankings) show(rankings);
    else fill(result, NOT_LOADED);
  };
}

/**
 * @param {Rankings} rankings
 * @param {number} guess
 */
function rivalry(rankings, guess) {
  const metric = rankings.metric("mean", "two_step_bits");
  const [byBits, byMetric] = [rankings.sorted(rankings.metric("bits")), rankings.sorted(metric)];
  const places = { word: named(guess), rank: byBits.ranks[guess] };
  if (rankings.columns[metric.field][guess] === null)
    return rich("{word} ranks {rank} by bits. This site has not looked further ahead for it.", places);
  const both = { ...places, other: byMetric.ranks[guess] };
  const ranks =
    metric.field === "mean"
      ? rich("{word} ranks {rank} by bits and {other} by mean guesses.", both)
      : rich("{word} ranks {rank} by bits and {other} by two-step bits.", both);
  const rivals = byMetric.order.filter(
    (other) => byMetric.ranks[other] < byMetric.ranks[guess] && byBits.ranks[other] > byBits.ranks[guess],
  );
  if (!rivals.length) return sentences(ranks, t("No opener with fewer bits ranks higher."));
  const example = rivals.find((rival) => !lexicon.avoided.has(rival));
  return sentences(
    ranks,
    tn("{count} opener with fewer bits ranks higher.", "{count} openers with fewer bits rank higher.", rivals.length),
    example !== undefined && rich("See {word}.", { word: linked(example) }),
  );
}

/** @param {HTMLElement} section */
export function guessesLesson(section) {
  const [guessOf, result] = [wordField("rival", { isOpener: true }), byId("guesses-result")];
  const withRankings = rankingsFor(section, result);
  follow(["rival"], (state) => {
    const guess = guessOf(state, exampleIn(section).guess);
    withRankings((rankings) => fill(result, rivalry(rankings, guess)));
  });
}

/**
 * @param {Rankings} rankings
 * @param {import("../../site.js").Metric} metric
 * @param {number} guess
 */
function figureOf(rankings, metric, guess) {
  const value = rankings.columns[metric.field][guess];
  const text = figureText(metric, value);
  if (value === null || answers.weights || !metric.field.startsWith("mean")) return text;
  const { proven } = rankings.flags(metric.field, guess);
  return proven ? t("{mean}, proven", { mean: text }) : t("{mean}, best found", { mean: text });
}

/** @param {HTMLElement} section */
export function definitionsLesson(section) {
  const [guessOf, result] = [wordField("measured", { isOpener: true }), byId("definitions-result")];
  const withRankings = rankingsFor(section, result);
  follow(["measured"], (state) => {
    const guess = guessOf(state, exampleIn(section).guess);
    withRankings((rankings) => {
      const figures = rankings.metrics.map((metric) => {
        const text = figureOf(rankings, metric, guess);
        section.querySelector(`[data-field="${metric.field}"]`)?.replaceChildren(text);
        return text;
      });
      const dashes = figures.includes("–") && t("A dash marks one that this site has not worked out.");
      fill(result, sentences(rich("The figures below are those of {word}.", { word: linked(guess) }), dashes));
    });
  });
}
