// What the advice card says: the one word to play, a line of figures, any real danger of losing, and the reasons.
/** @import { GameState, Situation } from "../engine/game.js" */
/** @import { checkFamiliarWords, Findings, Suggested } from "./adviser.js" */
/** @import { Child } from "./dom.js" */
/** @import { Play } from "./precomputed.js" */
import { chanceText, fixed } from "../engine/numerals.js";
import { t, tn } from "../engine/text.js";
import { isSearched } from "./adviser.js";
import { element, sentences } from "./dom.js";
import { rich, richn } from "./rich.js";
import { lexicon } from "./this-site.js";
import { tileRow } from "./tiles.js";
import { named, someOf, unshownOthers } from "./words.js";

/**
 * @typedef {Child | Child[]} Text
 * @typedef {{guess: number, line: Text, danger?: Text, reasons: Text[]}} Verdict
 */

const MOST_NAMED = 8;
/** A smaller chance of losing is told in the fold. */
const ALARMING_RISK = 0.01;

/**
 * Undefined while there is no word yet.
 * @type {(findings: Findings, situation: Situation) => Verdict | undefined}
 */
export function verdictOf({ play, suggested }, situation) {
  const { game, left } = situation;
  if (left.length === 1) return lastWordVerdict(situation);
  const searched = play && (game.isWeighted ? weightedVerdict : quickestVerdict)(play, situation);
  const verdict = searched ?? (suggested && bitsVerdict(suggested, situation));
  if (!verdict) return undefined;
  const chance = chanceText(game.weights[verdict.guess] / game.weightOf(left));
  const hope = left.includes(verdict.guess)
    ? t("Its chance of being the answer is {chance}.", { chance })
    : t("It is not one of the words left, but it helps to tell them apart.");
  return { ...verdict, reasons: [hope, ...verdict.reasons] };
}

/**
 * Which guesses a claim to be best holds among, unless that is all of them.
 * @param {Situation} situation
 */
const rivals = (situation) =>
  situation.familiar &&
  (situation.game.hasFamiliarLeft(situation)
    ? t("Only familiar words were considered.")
    : t("Only familiar words and the words left were considered."));

/** @type {(situation: Situation) => Verdict} */
function lastWordVerdict(situation) {
  const [[guess], { others }] = [situation.left, situation];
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

/** @type {(play: Play, situation: Situation) => Verdict} */
function quickestVerdict({ guess, mean, worst, proven, losers, isSubstitute }, situation) {
  const [{ rows, left, hidden }, { limit }] = [situation, lexicon];
  const figures = { mean: fixed(mean, 2), worst };
  const line = t("Wins in {mean} guesses on average and {worst} at worst, counting this one.", figures);
  const danger =
    losers.length > 0 &&
    rows.length < limit &&
    richn(
      "This play runs out of guesses on {losing} of the {count} word left: {words}.",
      "This play runs out of guesses on {losing} of the {count} words left: {words}.",
      left.length,
      { losing: losers.length, words: someOf(losers, hidden, MOST_NAMED) },
    );
  const standing = proven ? t("It is proven that no guess wins sooner.") : t("No guess was found that wins sooner.");
  const cause = proven
    ? tn("No play is sure to win within {count} guess.", "No play is sure to win within {count} guesses.", limit)
    : tn(
        "No play found is sure to win within {count} guess.",
        "No play found is sure to win within {count} guesses.",
        limit,
      );
  return { guess, line, danger, reasons: isSubstitute ? [] : [standing, danger && cause, rivals(situation)] };
}

/**
 * With weights, the worst case is some unlikely word's, so the chance of a loss stands in its place.
 * @type {(play: Play, situation: Situation) => Verdict}
 */
function weightedVerdict({ guess, mean, risk }, situation) {
  const warning =
    risk > 0 &&
    situation.rows.length < lexicon.limit &&
    tn(
      "The chance that the game takes more than {count} guess is {chance}.",
      "The chance that the game takes more than {count} guesses is {chance}.",
      lexicon.limit,
      { chance: chanceText(risk) },
    );
  return {
    guess,
    line: t("Wins in {mean} guesses on average, counting this one.", { mean: fixed(mean, 2) }),
    danger: risk >= ALARMING_RISK && warning,
    reasons: [
      t("The advice aims to win soon and to avoid a loss, and takes a familiar word when that costs next to nothing."),
      rivals(situation),
      risk < ALARMING_RISK && warning,
    ],
  };
}

/** @type {(suggested: Suggested, situation: Situation) => Verdict} */
function bitsVerdict({ top: [{ guess, bits }], isSubstitute }, situation) {
  const claims = isSubstitute ? [] : [t("No guess tells more."), rivals(situation)];
  const line = t("Gives {bits} bits on average.", { bits: fixed(bits, 2) });
  return { guess, line, reasons: [...claims, isSearched(situation.state) && whyNotSearched(situation)] };
}

/** @param {Situation} situation */
function whyNotSearched(situation) {
  const { game, left, familiar } = situation;
  if (game.mode === "strict") return t("Strict mode is not searched, so this advice falls back on bits.");
  const hasRareLeft = left.some((word) => !lexicon.isFamiliar(word));
  return familiar && !game.isWeighted && hasRareLeft && game.hasFamiliarLeft(situation)
    ? t("Familiar words alone cannot finish every game, so this advice falls back on bits.")
    : t("This position is too big to search, so this advice falls back on bits.");
}

/**
 * What stands above the word when the advice is not for the usual game.
 * @type {(chosen: GameState, situation: Situation) => HTMLElement[]}
 */
export function noticesOf(chosen, situation) {
  const { state, game, rows, familiar } = situation;
  const places = { answers: lexicon.list(state.list).described };
  return [
    state.list !== chosen.list
      ? t("No word on the answer list fits, so this advice is for {answers}.", places)
      : state.list !== lexicon.lists[0].name && t("This advice is for {answers}.", places),
    familiar &&
      !game.hasFamiliarLeft(situation) &&
      t("No familiar word is left to suggest, so this advice may name a less familiar one."),
    rows.length >= game.limit &&
      tn(
        "The game's {count} guess is used up, but you can play on.",
        "The game's {count} guesses are used up, but you can play on.",
        game.limit,
      ),
  ].flatMap((text) => (text ? [element("p", { class: "notice" }, text)] : []));
}

/**
 * The word and its figures. `replaced` is the word that stood here before it.
 * @type {(verdict: Verdict, findings: Findings, replaced?: number) => HTMLElement[]}
 */
export function headOf({ guess, line, danger }, { isFinal }, replaced) {
  const word = replaced !== undefined && named(replaced);
  const final = word ? rich("Play this instead of {word}", { word }) : t("Play");
  const firstPick = () => (word ? rich("First pick, instead of {word}", { word }) : t("First pick"));
  const tiles = tileRow(lexicon.show(guess));
  // Outside scripts rely on this mark.
  if (isFinal) tiles.dataset.advice = "word";
  const head = [element("p", { class: "eyebrow" }, isFinal ? final : firstPick()), tiles, element("p", {}, line)];
  return isFinal && danger ? [...head, element("p", { class: "notice" }, danger)] : head;
}

/** @type {(found: Awaited<ReturnType<typeof checkFamiliarWords>>, findings: Findings, situation: Situation) => Text} */
export function familiarNotes({ atRisk, familiar }, { play }, { game, hidden }) {
  const [word, other] = [familiar && element("b", {}, named(familiar.guess)), familiar?.play];
  const best = other
    ? rich("The best familiar word is {word}, at {mean} guesses on average.", { word, mean: fixed(other.mean, 2) })
    : word && rich("The best familiar word is {word}, going by bits.", { word });
  // Without this, a lower mean would look like the better play.
  const isRiskier = game.isWeighted && play && other && other.mean < play.mean && other.risk > play.risk;
  const risk =
    isRiskier &&
    tn(
      "Its chance of taking more than {count} guess is higher, at {chance}.",
      "Its chance of taking more than {count} guesses is higher, at {chance}.",
      game.limit,
      { chance: chanceText(other.risk) },
    );
  const losses = richn(
    "Outside the answer list, this advice could run out of guesses on {count} familiar word: {words}.",
    "Outside the answer list, this advice could run out of guesses on {count} familiar words: {words}.",
    atRisk.length,
    { words: someOf(atRisk, hidden, MOST_NAMED) },
  );
  return [best && element("p", {}, sentences(best, risk)), atRisk.length > 0 && element("p", {}, losses)];
}
