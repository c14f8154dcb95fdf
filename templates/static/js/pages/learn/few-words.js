// The two lessons on a handful of words left: what a guess tells, and how long its games then take.

import { fixed } from "../../engine/numerals.js";
import { listed, t } from "../../engine/text.js";
import { byId, element, fill, sentences, table } from "../../ui/dom.js";
import { rich, richn } from "../../ui/rich.js";
import { follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";
import { exampleIn, wordField } from "./controls.js";

/** @param {HTMLElement} section */
export function luckLesson(section) {
  const { guess: fallback, answers } = exampleIn(section);
  const guessOf = wordField("shot");
  follow(["shot"], (state) => {
    const guess = guessOf(state, fallback);
    const colorings = answers.map((answer) => lexicon.color(guess, answer));
    const buckets = [...new Set(colorings)].map((coloring) => {
      const words = answers.filter((_, at) => colorings[at] === coloring);
      return { coloring, words, bits: Math.log2(answers.length / words.length) };
    });
    const rows = buckets.map(({ coloring, words, bits }) => [
      [tileRow(lexicon.show(guess), coloring, "small"), element("div", {}, listed(words.map(named), "plain"))],
      `${words.length}/${answers.length}`,
      fixed(bits, 3),
    ]);
    const mean = buckets.reduce((sum, { words, bits }) => sum + (words.length / answers.length) * bits, 0);
    const verdict =
      buckets.length === answers.length
        ? t("Every word has a bucket of its own, so no guess can tell more.")
        : t("A bucket for each word would give {bits}.", { bits: Math.log2(answers.length) });
    fill(byId("luck-table"), table("", [t("Bucket"), t("Chance"), t("Bits")], rows));
    const average = rich("{word} averages {bits} bits.", { word: named(guess), bits: fixed(mean, 3) });
    fill(byId("luck-result"), sentences(average, verdict));
  });
}

/**
 * The game of playing `guess`, then always the first of the words that still fit.
 * @param {number} guess
 * @param {number} answer
 * @param {number[]} left
 * @returns {number[]}
 */
function gameFrom(guess, answer, left) {
  if (guess === answer) return [guess];
  const fitting = lexicon.fitting(left, [{ guess, coloring: lexicon.color(guess, answer) }]);
  return [guess, ...gameFrom(fitting[0], answer, fitting)];
}

/** @param {HTMLElement} section */
export function probeLesson(section) {
  const { guess: fallback, answers } = exampleIn(section);
  const guessOf = wordField("probe");
  follow(["probe"], (state) => {
    const guess = guessOf(state, fallback);
    const games = answers.map((answer) => gameFrom(guess, answer, answers));
    const rows = games.map((game, at) => [named(answers[at]), listed(game.map(named), "plain"), fixed(game.length)]);
    const total = games.flat().length;
    fill(byId("probe-table"), table("", [t("Answer"), t("You play"), t("Guesses")], rows));
    fill(
      byId("probe-result"),
      richn(
        "{word} takes {count} guess in all, or {mean} a game.",
        "{word} takes {count} guesses in all, or {mean} a game.",
        total,
        { word: named(guess), mean: fixed(total / games.length, 2) },
      ),
    );
  });
}
