// The later lessons: what makes a guess good.
/** @import { Rankings } from "../../ui/ranking-data.js" */
import { fixed, roundPercent } from "../../engine/numerals.js";
import { listed, t, tn } from "../../engine/text.js";
import { byId, element, fill, sentences, table } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { figureText, loadRankings, NOT_LOADED } from "../../ui/ranking-data.js";
import { rich, richn } from "../../ui/rich.js";
import { lexicon, siteGame } from "../../ui/this-site.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { followWord } from "../../ui/word-form.js";
import { named } from "../../ui/words.js";
import { answers, entropy, exampleAnswers, followSlider } from "./controls.js";

const linked = (/** @type {number} */ guess) => element("a", { href: openerLink(guess) }, named(guess));

/** @type {(guess: number, answer: number, left: number[]) => number[]} Plays `guess`, then the first word that fits. */
function gameFrom(guess, answer, left) {
  if (guess === answer) return [guess];
  const fitting = lexicon.fitting(left, [{ guess, coloring: lexicon.color(guess, answer) }]);
  return [guess, ...gameFrom(fitting[0], answer, fitting)];
}

/** @param {HTMLElement} section How long the games take after any guess, with a handful of words left. */
export function probe(section) {
  const left = exampleAnswers(section);
  followWord("probe", (guess) => {
    const games = left.map((answer) => gameFrom(guess, answer, left));
    const rows = games.map((game, at) => [named(left[at]), listed(game.map(named), "plain"), fixed(game.length)]);
    const total = games.flat().length;
    const result = richn(
      "{word} takes {count} guess in all, or {mean} a game.",
      "{word} takes {count} guesses in all, or {mean} a game.",
      total,
      { word: named(guess), mean: fixed(total / games.length, 2) },
    );
    fill(byId("probe-table"), table("", [t("Answer"), t("You play"), t("Guesses")], rows));
    fill(byId("probe-result"), result);
  });
}

/** @param {HTMLElement} section When the likeliest word beats a probe, and any word's chance on a weighted list. */
export function chances(section) {
  const others = Number(section.dataset.words) - 1;
  followSlider("favorite", (percent) => {
    // The other words share the rest evenly.
    const shares = [percent / 100, ...Array(others).fill((1 - percent / 100) / others)];
    const mean = shares.reduce((sum, share, at) => sum + share * (at + 1), 0);
    const places = { chance: roundPercent(shares[0]), bits: fixed(entropy(shares), 3), mean: fixed(mean, 2) };
    const verdicts = [t("The gamble is better."), t("The two tie."), t("The probe is better.")];
    const result = sentences(
      t("At {chance}, the answer holds {bits} bits.", places),
      t("Trying the likeliest first takes {mean} guesses on average, against two for the probe.", places),
      verdicts[Math.sign(Math.round(100 * (mean - 2))) + 1],
    );
    fill(byId("chances-result"), result);
  });
  if (!siteGame.isWeighted) return;
  followWord("likely", (guess) => {
    const [word, odds] = [named(guess), siteGame.weightOf(answers.words) / siteGame.weights[guess]];
    const chance = answers.words.includes(guess)
      ? rich("{word} has a chance of 1 in {odds}, so learning that it is the answer gives {bits} bits.", {
          word,
          // Four digits, or the odds as shown would not give these bits.
          odds: fixed(odds, Math.max(0, 3 - Math.floor(Math.log10(odds)))),
          bits: fixed(Math.log2(odds), 2),
        })
      : rich("{word} is not on the answer list, so it has no chance.", { word });
    fill(byId("likely-result"), sentences(chance, answers.used.has(guess) && t("It has been an answer before.")));
  });
}

/**
 * Looks a form's opener up in the rankings. They are large, so they load only once the section is needed.
 * @param {HTMLElement} section
 * @param {string} name
 * @param {(rankings: Rankings, guess: number) => import("../../ui/dom.js").Child[]} describe
 */
function followRanked(section, name, describe) {
  const [needed, result] = [whenNeeded(section), byId(`${section.id}-result`)];
  // Calls finish in the order that they were made, since all wait for the same file.
  const show = async (/** @type {number} */ guess) => {
    await needed;
    const rankings = await loadRankings(result);
    fill(result, rankings ? describe(rankings, guess) : NOT_LOADED);
  };
  followWord(name, show, { isOpener: true });
}

/** @param {HTMLElement} section The openers with fewer bits than the visitor's that rank higher all the same. */
export function rivals(section) {
  followRanked(section, "rival", (rankings, guess) => {
    const [bits, metric] = [rankings.metric("bits"), rankings.metric("mean", "two_step_bits")];
    const places = { word: named(guess), rank: rankings.rank(bits, guess), other: rankings.rank(metric, guess) };
    if (!places.other)
      return rich("{word} ranks {rank} by bits. This site has not looked further ahead for it.", places);
    const ranks =
      metric.field === "mean"
        ? rich("{word} ranks {rank} by bits and {other} by mean guesses.", places)
        : rich("{word} ranks {rank} by bits and {other} by two-step bits.", places);
    const [byBits, byMetric] = [bits, metric].map((own) => rankings.sortKeys(own).keys);
    const isRival = (/** @type {number} */ own) => byMetric[own] < byMetric[guess] && byBits[own] > byBits[guess];
    const count = lexicon.widest.words.filter(isRival).length;
    if (!count) return sentences(ranks, t("No opener with fewer bits ranks higher."));
    const example = rankings.offered(metric).find(isRival);
    return sentences(
      ranks,
      tn("{count} opener with fewer bits ranks higher.", "{count} openers with fewer bits rank higher.", count),
      example !== undefined && rich("See {word}.", { word: linked(example) }),
    );
  });
}

/** @param {HTMLElement} section Every figure of any opener, beside its definition. */
export function definitions(section) {
  followRanked(section, "measured", (rankings, guess) => {
    const figures = rankings.metrics.map((metric) => {
      const value = rankings.columns[metric.field][guess];
      let text = figureText(metric, value);
      if (value !== null && !siteGame.isWeighted && metric.field.startsWith("mean")) {
        const places = { mean: text };
        text = rankings.flags(metric, guess).proven ? t("{mean}, proven", places) : t("{mean}, best found", places);
      }
      section.querySelector(`[data-field="${metric.field}"]`)?.replaceChildren(text);
      return value;
    });
    const dashes = figures.includes(null) && t("A dash marks one that this site has not worked out.");
    return sentences(rich("The figures below are those of {word}.", { word: linked(guess) }), dashes);
  });
}
