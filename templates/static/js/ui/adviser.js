// Finds the advice: from the build where it reached, from a live search elsewhere, and by bits until either answers.
/** @import { GameState, Situation } from "../engine/game.js" */
/** @import { Play } from "./precomputed.js" */
/** @import { OnShare } from "./progress.js" */
import { JobWorker } from "./job-worker.js";
import { pause } from "./pause.js";
import { precomputed } from "./precomputed.js";
import { forPart } from "./progress.js";
import { lexicon, site } from "./this-site.js";

/**
 * @typedef {ReturnType<typeof import("../engine/advice.js").suggest>} Suggested
 * @typedef {{suggested?: Suggested, play?: Play | null, isFinal?: boolean}} Findings
 *   They come in one by one. Until they are final, the word is only a first pick.
 */

/** The build's advice mostly comes this soon, and nothing competes with it until then. */
const HEAD_START_MS = 150;
/** A connection can hang without failing, so after this long the browser searches for itself. */
const MOST_FETCHING_MS = 2000;

const [suggester, searcher] = [new JobWorker(), new JobWorker()];

/** Call it when a game is about to begin. */
export const warmUp = () => suggester.start();

/**
 * A site built without the search advises the first two guesses by bits, as its tables do.
 * @param {GameState} state
 */
export const isSearched = (state) => site.isSearched || state.rows.length > 1;

/**
 * Calls `report` with each new finding. Some word must be left.
 * @type {(situation: Situation, signal: AbortSignal, onShare: OnShare, report: (news: Findings) => void) => Promise<void>}
 */
export async function findAdvice({ state, left }, signal, onShare, report) {
  signal.addEventListener("abort", () => searcher.stop());
  if (left.length === 1) return report({ isFinal: true });
  const built = precomputed(state);
  await Promise.race([built, pause(HEAD_START_MS)]);
  if (signal.aborted) return;
  const suggesting = suggester.run("suggest", state).then((suggested) => report({ suggested }));
  const play = await findPlay(state, built, signal, onShare, (soFar) => report({ play: soFar }));
  if (!play) await suggesting;
  report({ play, isFinal: true });
  // However late the build's advice is, it has the last word, so that the card agrees with the tables.
  const [{ play: late }] = await Promise.all([built, suggesting]);
  if (late && late !== play) report({ play: late, isFinal: true });
}

/**
 * The build's play, or else the live search's.
 * @param {GameState} state
 * @param {ReturnType<typeof precomputed>} built
 * @param {AbortSignal} signal
 * @param {OnShare} onShare
 * @param {(soFar: Play) => void} [onBetter]
 */
export async function findPlay(state, built, signal, onShare, onBetter, worker = searcher) {
  onShare(0);
  const { play = null, followUp } = (await Promise.race([built, pause(MOST_FETCHING_MS)])) ?? {};
  if (play || signal.aborted || !isSearched(state)) return play;
  return worker.run("play", { ...state, followUp }, onShare, onBetter);
}

/**
 * Two further searches, for the card's fold. `atRisk` has the familiar words outside the list that the advised guess
 * could lose. If that guess is a rare word, `familiar` is what the switch for familiar words would give in its place.
 * @param {Situation} situation
 * @param {number} guess
 * @param {AbortSignal} signal
 * @param {OnShare} onShare
 */
export async function checkFamiliarWords({ state, rows, left, others }, guess, signal, onShare) {
  const isForeseeable =
    state.mode !== "strict" && rows.length < lexicon.limit && left.length <= lexicon.data.search.mostLiveWords;
  const mayLose = isForeseeable && others.some((word) => lexicon.isFamiliar(word));
  const isRare = !state.familiar && left.length > 1 && !lexicon.isFamiliar(guess);
  const searches = Number(mayLose) + Number(isRare);
  const atRisk = mayLose ? await searcher.run("atRisk", { state, guess }, forPart(onShare, 0, searches)) : [];
  if (!isRare) return { atRisk };
  const switched = { ...state, familiar: true };
  const play = await findPlay(switched, precomputed(switched), signal, forPart(onShare, searches - 1, searches));
  if (signal.aborted) return { atRisk };
  const other = play ?? (await searcher.run("suggest", switched)).top[0];
  return { atRisk, familiar: lexicon.isFamiliar(other.guess) ? { guess: other.guess, play } : undefined };
}
