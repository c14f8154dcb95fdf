// The one word to play, and why.

import { hasFamiliarLeft } from "../engine/game.js";
import { fixed } from "../engine/numerals.js";
import { t, tn } from "../engine/text.js";
import { weightOf } from "../engine/weights.js";
import { isSearched } from "./adviser.js";
import { chanceText } from "./chances.js";
import { lexicon } from "./current.js";
import { busy, element, sentences } from "./dom.js";
import { rich, richn } from "./rich.js";
import { tileRow } from "./tiles.js";
import { named, someOf } from "./words.js";

/**
 * @typedef {import("../engine/play.js").Result} Result
 * @typedef {import("../engine/game.js").Situation} Situation
 * @typedef {import("./adviser.js").Findings} Findings
 * @typedef {import("./adviser.js").Suggested} Suggested
 * @typedef {import("./dom.js").Child} Child
 * @typedef {{guess: number, reason: Child[], notes: Child[]}} Lead
 */

const MOST_NAMED = 8;
/** A smaller chance of losing is told without alarm. */
const ALARMING_RISK = 0.01;

/** @param {(Child | Child[])[]} parts */
const small = (...parts) => element("p", { class: "small" }, sentences(...parts));
/** @param {(Child | Child[])[]} parts */
const notice = (...parts) => element("p", { class: "notice" }, sentences(...parts));

/** @param {Situation} situation */
const listName = ({ game }) => lexicon.list(game.list).described;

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

/** @param {Situation} situation */
const scope = (situation) =>
  situation.game.rows.length
    ? tn(
        "That average is over the {count} left of {answers}.",
        "That average is over the {count} left of {answers}.",
        situation.left.length,
        { answers: listName(situation) },
      )
    : t("That average is over {answers}.", { answers: listName(situation) });

/**
 * @param {Situation} situation
 * @returns {Lead}
 */
function lastWordLead(situation) {
  const { left, others, game, hidden } = situation;
  const [guess] = left;
  if (!others.length) return { guess, reason: [t("It is the only allowed word that fits.")], notes: [] };
  const listed = others.filter((other) => !hidden.has(other) && (!game.familiar || lexicon.isFamiliar(other)));
  const unlisted = new Set(others.filter((other) => !listed.includes(other)));
  const places = { answers: listName(situation), words: someOf(others, unlisted, 4) };
  const reason = listed.length
    ? richn(
        "It is the only one of {answers} that fits, but {words} could be the answer too.",
        "It is the only one of {answers} that fits, but {words} could be the answer too.",
        others.length,
        places,
      )
    : others.some((other) => lexicon.isFamiliar(other))
      ? richn(
          "It is the only one of {answers} that fits, but {count} other word could be the answer too.",
          "It is the only one of {answers} that fits, but {count} other words could be the answer too.",
          others.length,
          places,
        )
      : richn(
          "It is the only one of {answers} that fits, but {count} less familiar word could be the answer too.",
          "It is the only one of {answers} that fits, but {count} less familiar words could be the answer too.",
          others.length,
          places,
        );
  return { guess, reason, notes: [] };
}

/**
 * @param {Result} play
 * @param {Situation} situation
 */
function lossWarning({ losers, proven, isSubstitute }, situation) {
  const { game, left, hidden } = situation;
  if (!losers.length || game.rows.length >= lexicon.limit) return null;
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
  return notice(
    !isSubstitute && cause,
    !isSubstitute && rivals(situation),
    richn(
      "This play runs out of guesses on {losing} of the {count} word left: {words}.",
      "This play runs out of guesses on {losing} of the {count} words left: {words}.",
      left.length,
      { losing: losers.length, words: someOf(losers, hidden, MOST_NAMED) },
    ),
  );
}

/**
 * @param {Result} play
 * @param {Situation} situation
 * @param {boolean} isSettled
 * @returns {Lead}
 */
function quickestLead(play, situation, isSettled) {
  const { guess, worst, proven, isSubstitute } = play;
  const isWidest = situation.game.list === lexicon.widest.name;
  const places = { mean: mean(play), worst, answers: listName(situation) };
  const wins = isWidest
    ? t(
        "It wins in {mean} guesses on average, counting this one, and {worst} at worst, for any allowed answer.",
        places,
      )
    : t(
        "It wins in {mean} guesses on average, counting this one, and {worst} at worst, if the answer is one of {answers}.",
        places,
      );
  if (!isSettled) return { guess, reason: [wins], notes: [] };
  const loss = lossWarning(play, situation);
  if (isSubstitute) return { guess, reason: [wins], notes: [small(scope(situation)), loss] };
  const soonest = isWidest
    ? t(
        "It wins soonest: in {mean} guesses on average, counting this one, and {worst} at worst, for any allowed answer.",
        places,
      )
    : t(
        "It wins soonest: in {mean} guesses on average, counting this one, and {worst} at worst, if the answer is one of {answers}.",
        places,
      );
  const standing = proven ? t("It is proven the least.") : t("It is the best found.");
  return { guess, reason: [soonest], notes: [small(scope(situation), standing, rivals(situation)), loss] };
}

/**
 * @param {number} guess
 * @param {Situation} situation
 */
function chanceOfWinning(guess, { left, weights }) {
  if (!weights) return null;
  if (!left.includes(guess)) return t("It cannot be the answer, but it sorts the words that can.");
  return t("Its chance of being the answer is {chance}.", {
    chance: chanceText(weights[guess] / weightOf(left, weights)),
  });
}

/**
 * With weights, the worst case is some long shot's, so the chance of a loss stands in its place.
 * @param {Result} play
 * @param {Situation} situation
 * @param {boolean} isSettled
 * @returns {Lead}
 */
function weightedLead(play, situation, isSettled) {
  const { guess, risk, proven, isSubstitute } = play;
  const reason = sentences(
    t("It wins in {mean} guesses on average, counting this one.", { mean: mean(play) }),
    chanceOfWinning(guess, situation),
  );
  if (!isSettled) return { guess, reason, notes: [] };
  const standing = isSubstitute
    ? t("That mean weighs each word left by its chance.")
    : sentences(
        proven
          ? t("It is proven best, weighing each word by its chance and a loss heavily.")
          : t("It is the best found, weighing each word by its chance and a loss heavily."),
        rivals(situation),
      );
  const warning =
    risk > 0 &&
    situation.game.rows.length < lexicon.limit &&
    tn(
      "The chance that the game takes more than {count} guess is {chance}.",
      "The chance that the game takes more than {count} guesses is {chance}.",
      lexicon.limit,
      { chance: chanceText(risk) },
    );
  const notes = risk < ALARMING_RISK ? [small(standing, warning)] : [small(standing), warning && notice(warning)];
  return { guess, reason, notes };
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
 * @param {boolean} isSettled
 * @returns {Lead}
 */
function informativeLead({ top: [best], isSubstitute }, situation, isSettled) {
  const places = { bits: fixed(best.bits, 2) };
  const gives = isSubstitute
    ? t("It gives {bits} bits on average.", places)
    : t("It tells the most: {bits} bits on average.", places);
  const basis = [
    !situation.weights && scope(situation),
    !isSubstitute && rivals(situation),
    isSettled && isSearched(situation.game) && whyNotSearched(situation),
  ];
  return {
    guess: best.guess,
    reason: sentences(gives, chanceOfWinning(best.guess, situation)),
    notes: [basis.some(Boolean) && small(...basis)],
  };
}

/**
 * @param {Findings} findings
 * @param {Situation} situation
 */
function asides({ play, isSettled, isDone, atRisk = [], familiar, dissent }, situation) {
  const bold = (/** @type {number} */ guess) => element("b", {}, named(guess));
  return [
    atRisk.length > 0 &&
      notice(
        richn(
          "Outside that list, this advice could run out of guesses on {count} familiar word: {words}.",
          "Outside that list, this advice could run out of guesses on {count} familiar words: {words}.",
          atRisk.length,
          { words: someOf(atRisk, situation.hidden, MOST_NAMED) },
        ),
        t("A wider answer list takes such words into account."),
      ),
    familiar &&
      element(
        "p",
        {},
        sentences(
          familiar.play
            ? rich("The best familiar word is {word}, at {mean} guesses on average.", {
                word: bold(familiar.guess),
                mean: mean(familiar.play),
              })
            : rich("The best familiar word is {word}, going by bits.", { word: bold(familiar.guess) }),
          // Without this, a lower mean would look like the better play.
          situation.weights &&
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
      ),
    dissent &&
      small(
        rich("This site's tables give {word}, which is no better, at {mean} guesses on average.", {
          word: named(dissent.guess),
          mean: mean(dissent),
        }),
      ),
    !isDone && busy(isSettled ? t("Checking the familiar words") : t("Looking for a better guess")),
  ];
}

/**
 * Undefined while there is no word yet.
 * @param {Findings} findings
 * @param {Situation} situation
 * @returns {Lead | undefined}
 */
export function leadOf(findings, situation) {
  const { play, suggested, isSettled = false } = findings;
  let lead;
  if (situation.left.length === 1) lead = lastWordLead(situation);
  else if (play) lead = (situation.weights ? weightedLead : quickestLead)(play, situation, isSettled);
  else if (suggested) lead = informativeLead(suggested, situation, isSettled);
  return lead && { ...lead, notes: [...lead.notes, ...asides(findings, situation)] };
}

/**
 * @param {Lead} lead
 * @param {boolean} isSettled
 * @param {number | undefined} replaced The word that stood here before it.
 */
export function headOf({ guess, reason }, isSettled, replaced) {
  const places = { word: replaced !== undefined && named(replaced) };
  const eyebrow = isSettled
    ? places.word
      ? rich("Play this instead of {word}", places)
      : t("Play")
    : places.word
      ? rich("First pick, instead of {word}", places)
      : t("First pick");
  return [element("p", { class: "eyebrow" }, eyebrow), tileRow(lexicon.show(guess)), element("p", {}, reason)];
}
