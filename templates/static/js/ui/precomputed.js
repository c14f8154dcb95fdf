// The advice that the build worked out ahead: the best opener, and what follows each coloring of any opener.
// Data that cannot be fetched counts as not worked out.
/** @import { FollowUp } from "../engine/advice.js" */
/** @import { GameState } from "../engine/game.js" */
import { addUp, resultOf } from "../engine/solve.js";
import { hasFollowUps, loadFollowUps } from "./follow-ups.js";
import { lexicon, site, siteGame } from "./this-site.js";

/**
 * @typedef {"guess" | "mean" | "risk" | "worst" | "proven" | "losers" | "isSubstitute"} Shown
 * @typedef {Pick<import("../engine/solve.js").Result, Shown>} Play
 */

/**
 * The build's figures are for its own list and weights.
 * @param {GameState} state
 */
const isBuilt = ({ list, weights, mode }) => site.isSearched && list === site.list && !weights && mode !== "strict";

/** @type {(opener: number, state: GameState) => boolean} */
export const isOpenerBuilt = (opener, state) => isBuilt(state) && hasFollowUps(opener);

/**
 * A function from a position after this opener to the build's follow-up there, or null if the build has none.
 * @param {number} opener
 * @param {GameState} state
 * @param {"best" | "advised"} kind
 */
async function followUpsOf(opener, state, kind) {
  const followUps = isOpenerBuilt(opener, state) && (await loadFollowUps(opener).catch(() => null));
  if (!followUps) return null;
  return (/** @type {import("../engine/game.js").Position} */ { rows: [{ coloring }], left }) =>
    /** @type {FollowUp} */ (
      followUps[kind]({ coloring, words: left }, state.mode === "hard" ? "hard" : "normal").quickest
    );
}

/**
 * How the games go from an opener, added up from its follow-ups.
 * @type {(guess: number, state: GameState) => Promise<Play | null>}
 */
export async function precomputedOpener(guess, state) {
  const followUpAt = await followUpsOf(guess, state, "best");
  if (!followUpAt) return null;
  const results = siteGame
    .after(siteGame.start, guess)
    .map((position) => (position.rows.length ? followUpAt(position) : resultOf(siteGame, position, [[guess]])));
  return { ...addUp(results), guess, losers: results.flatMap(({ losers }) => losers), proven: false };
}

/**
 * The opener that the home page suggests. Its mean may be proven, but that no other opener does better is not.
 * @type {(state: GameState) => Promise<Play | null>}
 */
async function bestOpener(state) {
  const { guess, mean, play, isUnbeaten } = site.bestOpeners[state.mode][state.familiar ? "familiar" : "any"];
  if (!play || mean === null) return null;
  const hasLosers = !siteGame.isWeighted && play.worst > lexicon.limit;
  const found = hasLosers ? await precomputedOpener(guess, state) : { guess, mean, ...play, losers: [], proven: false };
  return found && { ...found, isSubstitute: !isUnbeaten };
}

/**
 * `play` is the advice, if it needs no work in the browser. Otherwise the job `play` finds it, given `followUp`.
 * @type {(state: GameState) => Promise<{play?: Play | null, followUp?: FollowUp}>}
 */
export async function precomputed(state) {
  if (!isBuilt(state)) return {};
  const [row, ...later] = state.rows;
  if (!row) return { play: await bestOpener(state) };
  // With equal weights, familiar words bind every guess, and so make another strategy.
  if (state.familiar && !siteGame.isWeighted) return {};
  const followUp = (await followUpsOf(row.guess, state, "advised"))?.(siteGame.position([row]));
  const isAdvice = followUp && !later.length && (!state.familiar || lexicon.isFamiliar(followUp.guess));
  return { play: isAdvice ? followUp : null, followUp };
}
