// The one word to play, and why.
import { hasFamiliarLeft } from "../engine/game.js";
import { counted, fixed } from "../engine/numerals.js";
import { weightOf } from "../engine/weights.js";
import { isSearched } from "./adviser.js";
import { chanceText } from "./chances.js";
import { lexicon } from "./current.js";
import { busy, element } from "./dom.js";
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
const small = (...parts) => element("p", { class: "small" }, ...parts);
/** @param {(Child | Child[])[]} parts */
const notice = (...parts) => element("p", { class: "notice" }, ...parts);

/** @param {Situation} situation */
const listName = ({ game }) => lexicon.list(game.list).described;

/** @param {Situation} situation */
const scope = (situation) =>
  situation.game.rows.length
    ? `the ${fixed(situation.left.length)} left of ${listName(situation)}`
    : listName(situation);

/** @param {Result} play */
const mean = (play) => fixed(play.mean, 2);

/**
 * The guesses that a claim to be best holds among, unless that is all of them.
 * @param {Situation} situation
 */
const rivals = (situation) =>
  situation.game.familiar &&
  (hasFamiliarLeft(lexicon, situation) ? "familiar words" : "familiar words and the words left");

/** @param {Situation} situation */
const subject = (situation) => (rivals(situation) ? `Of the ${rivals(situation)}, it` : "It");

/**
 * @param {Situation} situation
 * @returns {Lead}
 */
function lastWordLead(situation) {
  const { left, others, game, hidden } = situation;
  const [guess] = left;
  if (!others.length) return { guess, reason: ["It is the only allowed word that fits."], notes: [] };
  const listed = others.filter((other) => !hidden.has(other) && (!game.familiar || lexicon.isFamiliar(other)));
  const unlisted = new Set(others.filter((other) => !listed.includes(other)));
  const wider = listed.length
    ? someOf(others, unlisted, 4)
    : [counted(others.length, others.some((other) => lexicon.isFamiliar(other)) ? "other word" : "less familiar word")];
  const reason = [
    `It is the only one of ${listName(situation)} that fits, but `,
    ...wider,
    " could be the answer too.",
  ];
  return { guess, reason, notes: [] };
}

/**
 * @param {Result} play
 * @param {Situation} situation
 */
function lossWarning({ losers, proven, isSubstitute }, situation) {
  const { game, left, hidden } = situation;
  if (!losers.length || game.rows.length >= lexicon.limit) return null;
  const among = rivals(situation) ? ` among ${rivals(situation)}` : "";
  return notice(
    !isSubstitute && `No play${proven ? "" : " found"}${among} is sure to win within ${lexicon.limit} guesses. `,
    `This play runs out of guesses on ${fixed(losers.length)} of the ${fixed(left.length)} words left: `,
    someOf(losers, hidden, MOST_NAMED),
    ".",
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
  const cover = isWidest ? "for any allowed answer" : `if the answer is one of ${listName(situation)}`;
  const figures = `in ${mean(play)} guesses on average, counting this one, and ${worst} at worst, ${cover}.`;
  if (!isSettled) return { guess, reason: [`It wins ${figures}`], notes: [] };
  const among = rivals(situation) ? ` among ${rivals(situation)}` : "";
  const standing = isSubstitute
    ? `That mean is over ${scope(situation)}.`
    : `That mean is ${proven ? "proven" : "the best found"}${among}, over ${scope(situation)}.`;
  return {
    guess,
    reason: [isSubstitute ? `It wins ${figures}` : `${subject(situation)} wins soonest: ${figures}`],
    notes: [small(standing), lossWarning(play, situation)],
  };
}

/**
 * @param {number} guess
 * @param {Situation} situation
 */
function chanceOfWinning(guess, { left, weights }) {
  if (!weights) return null;
  if (!left.includes(guess)) return " It cannot be the answer, but it sorts the words that can.";
  return ` Its chance of being the answer is ${chanceText(weights[guess] / weightOf(left, weights))}.`;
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
  const reason = [`It wins in ${mean(play)} guesses on average, counting this one.`, chanceOfWinning(guess, situation)];
  if (!isSettled) return { guess, reason, notes: [] };
  const among = rivals(situation) ? ` among ${rivals(situation)}` : "";
  const standing = isSubstitute
    ? "That mean weighs each word left by its chance."
    : `It is ${proven ? "proven best" : "the best found"}${among}, weighing each word by its chance and a loss heavily.`;
  const warning =
    risk > 0 &&
    situation.game.rows.length < lexicon.limit &&
    `The chance that the game takes more than ${lexicon.limit} guesses is ${chanceText(risk)}.`;
  const notes =
    risk < ALARMING_RISK ? [small(standing, warning && ` ${warning}`)] : [small(standing), warning && notice(warning)];
  return { guess, reason, notes };
}

/** @param {Situation} situation */
function whyNotSearched(situation) {
  const { game, left } = situation;
  if (game.mode === "strict") return "Strict mode is not searched, so this advice falls back on bits.";
  if (
    !situation.weights &&
    game.familiar &&
    hasFamiliarLeft(lexicon, situation) &&
    !left.every((word) => lexicon.isFamiliar(word))
  )
    return "Familiar words alone cannot finish every game, so this advice falls back on bits.";
  return "This position is too big to search, so this advice falls back on bits.";
}

/**
 * @param {Suggested} suggested
 * @param {Situation} situation
 * @param {boolean} isSettled
 * @returns {Lead}
 */
function informativeLead({ top: [best], isSubstitute }, situation, isSettled) {
  const over = situation.weights ? "" : ` over ${scope(situation)}`;
  const figures = `${fixed(best.bits, 2)} bits on average${over}.`;
  return {
    guess: best.guess,
    reason: [
      isSubstitute ? `It gives ${figures}` : `${subject(situation)} tells the most: ${figures}`,
      chanceOfWinning(best.guess, situation),
    ],
    notes: [isSettled && isSearched(situation.game) && small(whyNotSearched(situation))],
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
        `Outside that list, this advice could run out of guesses on ${counted(atRisk.length, "familiar word")}: `,
        someOf(atRisk, situation.hidden, MOST_NAMED),
        ". A wider answer list takes such words into account.",
      ),
    familiar &&
      element(
        "p",
        {},
        "The best familiar word is ",
        bold(familiar.guess),
        familiar.play ? `, at ${mean(familiar.play)} guesses on average.` : ", going by bits.",
        // Without this, a lower mean would look like the better play.
        situation.weights &&
          play &&
          familiar.play &&
          familiar.play.mean < play.mean &&
          familiar.play.risk > play.risk &&
          ` Its chance of taking more than ${lexicon.limit} guesses is higher, at ${chanceText(familiar.play.risk)}.`,
      ),
    dissent &&
      small(
        "This site's tables give ",
        named(dissent.guess),
        `, which is no better, at ${mean(dissent)} guesses on average.`,
      ),
    !isDone && busy(isSettled ? "Checking the familiar words" : "Looking for a better guess"),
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
  const eyebrow =
    replaced === undefined
      ? [isSettled ? "Play" : "First pick"]
      : [isSettled ? "Play this instead of " : "First pick, instead of ", named(replaced)];
  return [element("p", { class: "eyebrow" }, eyebrow), tileRow(lexicon.show(guess)), element("p", {}, reason)];
}
