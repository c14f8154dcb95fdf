// What each guess cost in expected guesses: from the build's search where it reached, and from a live one elsewhere.

import { fixed } from "../../engine/numerals.js";
import { builtPlay } from "../../ui/built-play.js";
import { chanceText } from "../../ui/chances.js";
import { lexicon, site } from "../../ui/current.js";
import { fill } from "../../ui/dom.js";
import { BUILT_PATIENCE, pause } from "../../ui/patience.js";
import { loadRankings } from "../../ui/ranking-data.js";
import { named } from "../../ui/words.js";
import { figure } from "./report.js";

/**
 * @typedef {import("../../engine/game.js").GameState} GameState
 * @typedef {import("../../engine/jobs.js").Cost | null} Cost
 */

const ROUNDING = 0.00005;
const NOT_LOADED = "The figures for this guess have not loaded yet.";

/**
 * Null for an opener that the build has not searched on this list.
 * @param {GameState} game
 * @returns {Promise<Cost>}
 */
async function openerCost({ rows: [{ guess }], list, mode }) {
  const rankings = site.atlases[list]?.isSearched && (await loadRankings(list).catch(() => null));
  if (!rankings) return null;
  const field = mode === "hard" ? "mean_hard" : "mean";
  const { order } = rankings.sorted(rankings.metric(field));
  const bestGuess = order.find((opener) => opener === guess || !lexicon.avoided.has(opener)) ?? guess;
  const [own, best] = [guess, bestGuess].map((opener) => rankings.columns[field][opener]);
  if (own === null || best === null) return null;
  return {
    own,
    best,
    bestGuess,
    proven: false,
    isSubstitute: bestGuess !== order[0],
    risksLosing:
      !lexicon.list(list).weights && rankings.flags(field, guess).canLose && !rankings.flags(field, bestGuess).canLose,
  };
}

/**
 * The cost of the last row, had it been the build's advice.
 * @param {GameState} game
 * @returns {Promise<Cost>}
 */
async function adviceCost(game) {
  const rows = game.rows.slice(0, -1);
  const play = await builtPlay({ ...game, rows }).catch(() => null);
  if (!play) return null;
  const { guess, mean, proven, isSubstitute } = play;
  return { own: mean, best: mean, bestGuess: guess, proven, isSubstitute, risksLosing: false };
}

/**
 * @param {Cost} cost
 * @param {boolean} isVeiled
 */
function costFigure(cost, isVeiled) {
  if (!cost) return figure("Cost in guesses", "–", "Too many words were left for the search to settle it.");
  const { own, best, bestGuess, proven, risksLosing, risks, isSubstitute } = cost;
  const verdict = proven ? "; no guess does better" : "; no better guess turned up";
  const other = isSubstitute ? "another guess" : "the best";
  const beside =
    own === best && !risksLosing
      ? [!isSubstitute && verdict]
      : [`, against ${fixed(best, 3)} for `, isVeiled ? other : named(bestGuess)];
  const risk =
    risksLosing &&
    (risks
      ? ` Its chance of going past ${lexicon.limit} was ${chanceText(risks[0])}, against ${chanceText(risks[1])}.`
      : ` It also risked going past ${lexicon.limit}.`);
  return figure(
    "Cost in guesses",
    fixed(Math.max(0, own - best), 3),
    `${fixed(own, 3)} on average from here`,
    ...beside,
    isSubstitute ? "." : ` (${proven ? "proven" : "best found"}).`,
    risk,
  );
}

/**
 * Fills in what each guess cost, the late and quick ones first.
 * @param {HTMLElement} box Holds the report.
 * @param {GameState} game
 * @param {boolean} isVeiled
 * @param {import("../../ui/job-worker.js").JobWorker} worker
 * @param {() => boolean} isCurrent
 */
export async function showCosts(box, game, isVeiled, worker, isCurrent) {
  const slots = [...box.querySelectorAll(".cost")];
  const deadline = pause(BUILT_PATIENCE);
  for (let turn = slots.length - 1; turn >= 0 && isCurrent(); turn--) {
    const upToHere = { ...game, rows: game.rows.slice(0, turn + 1) };
    // The build's figures are for its own weights, which may know the answer.
    const loading = game.weights ? Promise.resolve(null) : turn ? adviceCost(upToHere) : openerCost(game);
    const isWhole = (/** @type {Cost | undefined} */ built) =>
      built && (turn === 0 || built.bestGuess === game.rows[turn].guess);
    const prompt = await Promise.race([loading, deadline]);
    if (!isCurrent()) return;
    const live = isWhole(prompt) ? null : await worker.run("cost", upToHere);
    /** @param {Cost | undefined} built Undefined while it has not come. */
    const show = (built) => {
      let cost = built && isWhole(built) ? built : live;
      // The build searches wider, and the review should agree with the advice.
      if (cost && built && built.best < cost.best - ROUNDING)
        cost = { ...cost, best: built.best, bestGuess: built.bestGuess, isSubstitute: built.isSubstitute };
      fill(
        slots[turn],
        !cost && built === undefined ? figure("Cost in guesses", "–", NOT_LOADED) : costFigure(cost, isVeiled),
      );
    };
    show(prompt);
    // A late result fills a gap, but changes no figure that has been read.
    if (!live && prompt === undefined) loading.then(show);
  }
}
