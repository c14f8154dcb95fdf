// The two lessons that look an opener up in the rankings: bits against guesses, and every figure.

import { counted, fixed } from "../../engine/numerals.js";
import { lexicon, site } from "../../ui/current.js";
import { byId, element, fill } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { chosen } from "../../ui/options.js";
import { figureText, loadRankings, NOT_LOADED } from "../../ui/ranking-data.js";
import { follow } from "../../ui/state.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { named } from "../../ui/words.js";
import { exampleIn, wordField } from "./controls.js";

/** @typedef {import("../../ui/ranking-data.js").Rankings} Rankings */

const linked = (/** @type {number} */ guess) => element("a", { href: openerLink(guess) }, named(guess));

/**
 * The rankings are large, so they load only once the section is needed. Only the latest request is answered.
 * @param {HTMLElement} section
 * @param {HTMLElement} result Where waiting and failure are reported.
 * @returns {(list: string, show: (rankings: Rankings) => void) => Promise<void>}
 */
function rankingsFor(section, result) {
  const seen = whenNeeded(section);
  let turn = 0;
  return async (list, show) => {
    const own = ++turn;
    await seen;
    fill(result, element("span", { class: "busy" }, "Loading the rankings"));
    const rankings = await loadRankings(list).catch(() => null);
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
  const [label, value] = [metric.label.toLowerCase(), rankings.columns[metric.field][guess]];
  const opening = [`Over ${rankings.list.described}, `, named(guess), ` ranks ${fixed(byBits.ranks[guess])} by bits`];
  if (value === null) return [...opening, `. This site has not worked out its ${label}.`];
  const rivals = byMetric.order.filter(
    (other) => byMetric.ranks[other] < byMetric.ranks[guess] && byBits.ranks[other] > byBits.ranks[guess],
  );
  const counts = `${counted(rivals.length, "opener")} with fewer bits ${rivals.length === 1 ? "ranks" : "rank"} higher`;
  const example = rivals.find((rival) => !lexicon.avoided.has(rival));
  const leadIn = rivals.length === 1 ? ": " : example === rivals[0] ? ", led by " : ", such as ";
  const verdict = rivals.length
    ? [counts, ...(example === undefined ? [] : [leadIn, linked(example)]), "."]
    : ["No opener with fewer bits ranks higher."];
  return [...opening, ` and ${fixed(byMetric.ranks[guess])} by ${label}. `, ...verdict];
}

/** @param {HTMLElement} section */
export function guessesLesson(section) {
  const [guessOf, result] = [wordField("rival"), byId("guesses-result")];
  const withRankings = rankingsFor(section, result);
  follow(["rival"], (state) => {
    const guess = guessOf(state, exampleIn(section).guess);
    withRankings(site.builtList, (rankings) => fill(result, rivalry(rankings, guess)));
  });
}

/**
 * @param {Rankings} rankings
 * @param {import("../../site.js").Metric} metric
 * @param {number} guess
 */
function figureOf(rankings, metric, guess) {
  const value = rankings.columns[metric.field]?.[guess] ?? null;
  const text = figureText(metric, value);
  if (value === null || !metric.field.startsWith("mean")) return text;
  return `${text}, ${rankings.flags(metric.field, guess).proven ? "proven" : "best found"}`;
}

/** @param {HTMLElement} section */
export function definitionsLesson(section) {
  const [guessOf, result] = [wordField("measured"), byId("definitions-result")];
  const withRankings = rankingsFor(section, result);
  follow(["measured", "list"], (state) => {
    const guess = guessOf(state, exampleIn(section).guess);
    withRankings(chosen.list, (rankings) => {
      const figures = site.metrics.map((metric) => {
        const [place, text] = [
          section.querySelector(`[data-field="${metric.field}"]`),
          figureOf(rankings, metric, guess),
        ];
        const applies = !metric.field.startsWith("risk") || Boolean(rankings.list.weights);
        place?.replaceChildren(text);
        place?.closest("div")?.toggleAttribute("hidden", !applies);
        return applies && text;
      });
      const dashes = figures.includes("–") && " A dash marks one that this site has not worked out.";
      fill(result, "The figures below are those of ", linked(guess), ` over ${rankings.list.described}.`, dashes);
    });
  });
}
