// The advice card: the one word to play, a line of figures, any real danger of losing, and for its fold the reasons.

import { hasFamiliarLeft } from "../engine/game.js";
import { chanceText, fixed } from "../engine/numerals.js";
import { t, tn } from "../engine/text.js";
import { weightOf } from "../engine/weights.js";
import { isSearched } from "./adviser.js";
import { element, sentences } from "./dom.js";
import { rich, richn } from "./rich.js";
import { lexicon } from "./this-site.js";
import { tileRow } from "./tiles.js";
import { named, someOf, unshownOthers } from "./words.js";

/**
 * @typedef {import("../engine/play.js").Result} Result
 * @typedef {import("../engine/game.js").Situation} Situation
 * @typedef {import("./adviser.js").Findings} Findings
 * @typedef {import("./adviser.js").Suggested} Suggested
 * @typedef {import("./dom.js").Child | import("./dom.js").Child[]} Text
 * @typedef {{guess: number, line: Text, danger?: Text, reasons: Text[]}} Lead
 */

const MOST_NAMED = 8;
/** A smaller chance of losing is told in the fold. */
const ALARMING_RISK = 0.01;

/** @param {Result} play */
const mean = (play) => fixed(play.mean, 2);

/**
 * Which guesses a claim to be best holds among, unless that is all of them.
 * @param {Situation} situation
 */
const rivals = (situation) =>
  situation.game.familiar &&
  (hasFamiliarLeft(lexicon, situation)
    ? t("Only familiar words were considered.")
    : t("Only familiar words and the words left were considered."));

/**
 * @param {number} guess
 * @param {Situation} situation
 */
function chanceOfWinning(guess, { left, weights }) {
  if (!left.includes(guess)) return t("It is not one of the words left, but it helps to tell them apart.");
  return t("Its chance of being the answer is {chance}.", {
    chance: chanceText(weightOf([guess], weights) / weightOf(left, weights)),
  });
}

/**
 * @param {Situation} situation
 * @returns {Lead}
 */
function lastWordLead(situation) {
  const { left, others } = situation;
  const [guess] = left;
  if (!others.length) return { guess, line: t("It is the only allowed word that fits."), reasons: [] };
  const unshown = unshownOthers(situation);
  const line = others.every((word) => unshown.has(word))
    ? t("It is the last word left on the answer list.")
    : richn(
        "It is the last word left on the answer list, but {words} could be the answer too.",
        "It is the last word left on the answer list, but {words} could be the answer too.",
        others.length,
        { words: someOf(others, unshown, 4) },
      );
  return { guess, line, reasons: [t("The advice turns to other words once no word on the answer list fits.")] };
}

/**
 * @param {Result} play
 * @param {Situation} situation
 * @returns {Lead}
 */
function quickestLead(play, situation) {
  const { guess, worst, proven, losers, isSubstitute } = play;
  const { game, left, hidden } = situation;
  const canLose = losers.length > 0 && game.rows.length < lexicon.limit;
  const standing = proven ? t("It is proven that no guess wins sooner.") : t("No guess was found that wins sooner.");
  const cause = proven
    ? tn(
        "No play is sure to win within {count} guess.",
        "No play is sure to win within {count} guesses.",
        lexicon.limit,
      )
    : tn(
        "No play found is sure to win within {count} guess.",
        "No play found is sure to win within {count} guesses.",
        lexicon.limit,
      );
  return {
    guess,
    line: t("Wins in {mean} guesses on average and {worst} at worst, counting this one.", { mean: mean(play), worst }),
    danger:
      canLose &&
      richn(
        "This play runs out of guesses on {losing} of the {count} word left: {words}.",
        "This play runs out of guesses on {losing} of the {count} words left: {words}.",
        left.length,
        { losing: losers.length, words: someOf(losers, hidden, MOST_NAMED) },
      ),
    reasons: [
      chanceOfWinning(guess, situation),
      ...(isSubstitute ? [] : [standing, canLose && cause, rivals(situation)]),
    ],
  };
}

/**
 * With weights, the worst case is some unlikely word's, so the chance of a loss stands in its place.
 * @param {Result} play
 * @param {Situation} situation
 * @returns {Lead}
 */
function weightedLead(play, situation) {
  const { guess, risk } = play;
  const warning =
    risk > 0 &&
    situation.game.rows.length < lexicon.limit &&
    tn(
      "The chance that the game takes more than {count} guess is {chance}.",
      "The chance that the game takes more than {count} guesses is {chance}.",
      lexicon.limit,
      { chance: chanceText(risk) },
    );
  return {
    guess,
    line: t("Wins in {mean} guesses on average, counting this one.", { mean: mean(play) }),
    danger: risk >= ALARMING_RISK && warning,
    reasons: [
      chanceOfWinning(guess, situation),
      t("The advice aims to win soon and to avoid a loss, and takes a familiar word when that costs next to nothing."),
      rivals(situation),
      risk < ALARMING_RISK && warning,
    ],
  };
}

/** @param {Situation} situation */
function whyNotSearched(situation) {
  const { game, left } = situation;
  if (game.mode === "strict") return t("Strict mode is not searched, so this advice falls back on bits.");
  if (
    !situation.weights &&
    game.familiar &&
    hasFamiliarLeft(lexicon, situation) &&
    !left.every((word) => lexicon.isFamiliar(word))
  )
    return t("Familiar words alone cannot finish every game, so this advice falls back on bits.");
  return t("This position is too big to search, so this advice falls back on bits.");
}

/**
 * @param {Suggested} suggested
 * @param {Situation} situation
 * @returns {Lead}
 */
function informativeLead({ top: [{ guess, bits }], isSubstitute }, situation) {
  return {
    guess,
    line: t("Gives {bits} bits on average.", { bits: fixed(bits, 2) }),
    reasons: [
      chanceOfWinning(guess, situation),
      ...(isSubstitute ? [] : [t("No guess tells more."), rivals(situation)]),
      isSearched(situation.game) && whyNotSearched(situation),
    ],
  };
}

/**
 * Undefined while there is no word yet.
 * @param {Findings} findings
 * @param {Situation} situation
 * @returns {Lead | undefined}
 */
export function leadOf({ play, suggested }, situation) {
  if (situation.left.length === 1) return lastWordLead(situation);
  if (play) return (situation.weights ? weightedLead : quickestLead)(play, situation);
  return suggested && informativeLead(suggested, situation);
}

/**
 * @param {Lead} lead
 * @param {boolean} isSettled
 * @param {number | undefined} replaced The word that stood here before it.
 */
export function headOf({ guess, line, danger }, isSettled, replaced) {
  const places = { word: replaced !== undefined && named(replaced) };
  const eyebrow = isSettled
    ? places.word
      ? rich("Play this instead of {word}", places)
      : t("Play")
    : places.word
      ? rich("First pick, instead of {word}", places)
      : t("First pick");
  const word = tileRow(lexicon.show(guess));
  // Outside scripts rely on this mark.
  if (isSettled) word.dataset.advice = "word";
  return [
    element("p", { class: "eyebrow" }, eyebrow),
    word,
    element("p", {}, line),
    ...(isSettled && danger ? [element("p", { class: "notice" }, danger)] : []),
  ];
}

/**
 * @param {import("./adviser.js").Asides} asides
 * @param {Findings} findings
 * @param {Situation} situation
 */
export function asidesOf({ atRisk, familiar }, { play }, { hidden, weights }) {
  const word = familiar && element("b", {}, named(familiar.guess));
  return [
    familiar &&
      sentences(
        familiar.play
          ? rich("The best familiar word is {word}, at {mean} guesses on average.", { word, mean: mean(familiar.play) })
          : rich("The best familiar word is {word}, going by bits.", { word }),
        // Without this, a lower mean would look like the better play.
        weights &&
          play &&
          familiar.play &&
          familiar.play.mean < play.mean &&
          familiar.play.risk > play.risk &&
          tn(
            "Its chance of taking more than {count} guess is higher, at {chance}.",
            "Its chance of taking more than {count} guesses is higher, at {chance}.",
            lexicon.limit,
            { chance: chanceText(familiar.play.risk) },
          ),
      ),
    atRisk.length > 0 &&
      richn(
        "Outside the answer list, this advice could run out of guesses on {count} familiar word: {words}.",
        "Outside the answer list, this advice could run out of guesses on {count} familiar words: {words}.",
        atRisk.length,
        { words: someOf(atRisk, hidden, MOST_NAMED) },
      ),
  ].map((text) => text && element("p", {}, text));
}
