// The advice that the build worked out ahead: the best opener, and what follows each coloring of any opener.
import { isWin } from "../engine/rules.js";
import { WordSet } from "../engine/word-set.js";
import { hasFollowUps, loadFollowUps } from "./follow-ups.js";
import { lexicon, site } from "./this-site.js";

/**
 * @typedef {import("../engine/play.js").Result} Result
 * @typedef {import("../engine/jobs.js").GameState} GameState
 */

/** @type {Map<number, import("./follow-ups.js").FollowUps>} */
const arrived = new Map();

/**
 * The build's figures are for its own list and weights.
 * @param {GameState} game
 */
const isBuilt = ({ list, weights, mode }) => site.isSearched && list === site.list && !weights && mode !== "strict";

/**
 * How the games go from an opener, added up from its follow-ups. Null if the build has none.
 * @param {number} guess
 * @param {GameState} game
 * @returns {Promise<Result | null>}
 */
export async function builtOpener(guess, game) {
  if (!isBuilt(game) || !hasFollowUps(guess)) return null;
  const [followUps, { words, weights }] = [await loadFollowUps(guess), lexicon.list(site.list)];
  const set = new WordSet(lexicon, words, weights);
  let [total, weighed, lost, worst] = [words.length, set.weight, 0, 0];
  const losers = [];
  for (const bucket of set.sortedBuckets(guess)) {
    const play = !isWin(bucket.coloring) && followUps.best(bucket, game.mode === "hard" ? "hard" : "normal").quickest;
    if (!play) continue;
    total += play.total;
    weighed += play.mean * bucket.weight;
    lost += play.risk * bucket.weight;
    worst = Math.max(worst, play.worst);
    losers.push(...play.losers);
  }
  return { guess, total, mean: weighed / set.weight, risk: lost / set.weight, worst: worst + 1, losers, proven: false };
}

/**
 * The opener that the home page suggests. Its mean may be proven, but that no other opener does better is not.
 * @param {GameState} game
 */
async function bestOpener(game) {
  const { guess, mean, play, isUnbeaten } = site.bestOpeners[game.mode][game.familiar ? "familiar" : "any"];
  if (!play || mean === null) return null;
  const hasLosers = !lexicon.list(game.list).weights && play.worst > lexicon.limit;
  const found = hasLosers ? await builtOpener(guess, game) : { guess, mean, ...play, losers: [], proven: false };
  return found && { ...found, isSubstitute: !isUnbeaten };
}

/**
 * The game as the job `play` takes it: with the build's follow-up to its first row, if `builtPlay` has fetched that.
 * @param {GameState} game
 */
export function withFollowUp(game) {
  const [row] = game.rows;
  const { words, weights } = lexicon.list(site.list);
  // With equal weights, familiar words bind every guess, and so make another strategy.
  const followUps = row && isBuilt(game) && (weights || !game.familiar) && arrived.get(row.guess);
  if (!followUps) return { ...game, followUp: null };
  const bucket = { coloring: row.coloring, words: lexicon.fitting(words, [row]) };
  return { ...game, followUp: followUps.advised(bucket, game.mode === "hard" ? "hard" : "normal").quickest };
}

/**
 * The advice, if it needs no work in the browser. It fails if the build's data cannot be fetched.
 * @param {GameState} game
 * @returns {Promise<Result | null>}
 */
export async function builtPlay(game) {
  if (!isBuilt(game)) return null;
  if (!game.rows.length) return bestOpener(game);
  const opener = game.rows[0].guess;
  if (hasFollowUps(opener)) arrived.set(opener, await loadFollowUps(opener));
  const play = game.rows.length === 1 ? withFollowUp(game).followUp : null;
  return play && (!game.familiar || lexicon.isFamiliar(play.guess)) ? play : null;
}
