// Whether the word that a player has in mind is a good guess, without naming a better one.
// It is measured as a review would measure it, against the advice.
/** @import { GameState, Situation } from "../../engine/game.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { OnShare } from "../../ui/progress.js" */
import { situationOf } from "../../engine/game.js";
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { findPlay } from "../../ui/adviser.js";
import { clueText, ignoredClues } from "../../ui/clues.js";
import { sentences } from "../../ui/dom.js";
import { JobWorker } from "../../ui/job-worker.js";
import { precomputed, precomputedOpener } from "../../ui/precomputed.js";
import { forPart } from "../../ui/progress.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";

/** A guess is wasteful if it costs this many guesses on average, or adds this much to the chance of losing. */
const WASTEFUL_COST = 0.2;
const WASTEFUL_RISK = 0.02;
/** Where the advice goes by bits, a good guess has this share of the advised word's. */
const GOOD_SHARE_OF_BITS = 0.85;

export const judge = new JobWorker();

/**
 * What is wrong with a guess that costs this much, if anything.
 * @param {number} cost
 */
const wasteOf = (cost) =>
  cost >= WASTEFUL_COST &&
  t("It costs {cost} guesses on average, compared with the best play.", { cost: fixed(cost, 2) });

/** @type {(situation: Situation, guess: number, signal: AbortSignal, onShare: OnShare) => Promise<string | false>} */
async function wasteOnOneBoard({ state, game, rows, left }, guess, signal, onShare) {
  if (left.length === 1) return wasteOf(guess === left[0] ? 0 : 1);
  // A search that has been replaced must not end its successor's.
  /** @type {JobWorker["run"]} */
  const run = (...job) => (signal.aborted ? new Promise(() => {}) : judge.run(...job));
  const best = await findPlay(state, precomputed(state), signal, forPart(onShare, 0, 2), undefined, judge);
  if (best?.guess === guess) return false;
  const built = best && !rows.length ? await precomputedOpener(guess, state) : null;
  const own = best && (built ?? (await run("cost", { state, guess }, forPart(onShare, 1, 2))));
  if (best && own) {
    const isRisky = rows.length < game.limit && own.risk - best.risk >= WASTEFUL_RISK;
    return wasteOf(own.mean - best.mean) || (isRisky && t("It adds to the risk of running out of guesses."));
  }
  const [most] = (await run("suggest", state)).top;
  const isWeak = new WordSet(game, left).figures(guess).bits < GOOD_SHARE_OF_BITS * most.bits;
  return isWeak && t("It tells much less than the best guess would.");
}

/**
 * @param {number} guess
 * @param {string | false} waste
 * @param {Child[] | false} clash The clue that it goes against, in words.
 */
function verdictText(guess, waste, clash) {
  const places = { word: named(guess) };
  if (!clash)
    return waste ? sentences(rich("{word} is wasteful.", places), waste) : rich("{word} is a good guess.", places);
  return sentences(
    rich("{word} goes against a clue, so it cannot win.", places),
    clash,
    waste || t("It is still a good guess, since it tells the words left apart."),
  );
}

/** @type {(chosen: GameState, guess: number, signal: AbortSignal, onShare: OnShare) => Promise<Child[]>} */
export async function verdictOnOneBoard(chosen, guess, signal, onShare) {
  const situation = situationOf(lexicon, chosen);
  const [{ game, rows, left }, waste] = [situation, await wasteOnOneBoard(situation, guess, signal, onShare)];
  const [clue] = ignoredClues(guess, rows);
  // Without this, two words that split the rest alike would get different verdicts for no visible reason.
  const isUnlikely = !left.includes(guess) || 2 * game.weights[guess] * left.length < game.weightOf(left);
  const why = waste && !clue && rows.length > 0 && isUnlikely && t("It fits every clue, but is an unlikely answer.");
  return sentences(verdictText(guess, waste, clue ? clueText(clue) : false), why);
}

/** @type {(several: import("./several.js").SeveralBoards, guess: number, onShare: OnShare) => Promise<Child[]>} */
export async function verdictOnBoards({ open, position }, guess, onShare) {
  const fitsNone = open.every(({ rows }) => ignoredClues(guess, rows).length);
  const cost = await judge.run("boardsCost", { ...position, guess }, onShare);
  return verdictText(guess, wasteOf(cost), fitsNone && [t("That is so on every open board.")]);
}
