// What each guess cost in expected guesses: from the build's search where it reached, and from a live one elsewhere.
import { builtPlay } from "../../ui/built-play.js";
import { lexicon, site } from "../../ui/current.js";
import { fill } from "../../ui/dom.js";
import { fixed } from "../../ui/numerals.js";
import { loadRankings } from "../../ui/ranking-data.js";
import { named } from "../../ui/words.js";
import { figure } from "./report.js";

/**
 * @typedef {import("../../engine/jobs.js").GameState} GameState
 * @typedef {ReturnType<typeof import("../../engine/jobs.js").cost>} Cost
 */

/**
 * The build has searched every opener already.
 * @param {GameState} game
 * @returns {Promise<Cost>}
 */
async function openerCost({ rows: [{ guess }], list, mode }) {
  const rankings = list === site.builtList && site.isSearched && (await loadRankings(list).catch(() => null));
  if (!rankings) return null;
  const field = mode === "hard" ? "mean_hard" : "mean";
  const [bestGuess] = rankings.sorted(rankings.metric(field)).order;
  const [own, best] = [guess, bestGuess].map((opener) => rankings.columns[field][opener]);
  if (own === null || best === null) return null;
  return {
    own,
    best,
    bestGuess,
    proven: false,
    risksLosing: rankings.flags(field, guess).canLose && !rankings.flags(field, bestGuess).canLose,
  };
}

/**
 * The cost of the last row, had it been the build's advice.
 * @param {GameState} game
 * @returns {Promise<Cost>}
 */
async function adviceCost(game) {
  const rows = game.rows.slice(0, -1);
  const play = await builtPlay({ ...game, rows });
  if (!play) return null;
  const mean = play.total / lexicon.fitting(lexicon.list(game.list).words, rows).length;
  return { own: mean, best: mean, bestGuess: play.guess, proven: play.proven, risksLosing: false };
}

/**
 * @param {Cost} cost
 * @param {boolean} isVeiled
 */
function costFigure(cost, isVeiled) {
  if (!cost) return figure("Cost in guesses", "–", "Too many words were left for the search to settle it.");
  const { own, best, bestGuess, proven, risksLosing } = cost;
  const beside =
    own === best && !risksLosing
      ? [proven ? "; no guess does better" : "; no better guess turned up"]
      : [`, against ${fixed(best, 3)} for `, isVeiled ? "the best" : named(bestGuess)];
  const risk = risksLosing && ` It also risked going past ${lexicon.limit}.`;
  return figure(
    "Cost in guesses",
    fixed(Math.max(0, own - best), 3),
    `${fixed(own, 3)} on average from here`,
    ...beside,
    ` (${proven ? "proven" : "best found"}).`,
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
  for (let turn = slots.length - 1; turn >= 0 && isCurrent(); turn--) {
    const upToHere = { ...game, rows: game.rows.slice(0, turn + 1) };
    const built = await (turn ? adviceCost(upToHere) : openerCost(game));
    if (!isCurrent()) return;
    const isSettled = built && (turn === 0 || built.bestGuess === game.rows[turn].guess);
    let cost = isSettled ? built : await worker.run("cost", upToHere);
    // The build searches wider, and the review should agree with the advice.
    if (cost && built && built.best < cost.best) cost = { ...cost, best: built.best, bestGuess: built.bestGuess };
    fill(slots[turn], costFigure(cost, isVeiled));
  }
}
