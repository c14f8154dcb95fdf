// The advice that the build worked out ahead, with a wider search than a browser can afford.
import { isWin } from "../engine/rules.js";
import { WordSet } from "../engine/word-set.js";
import { loadData } from "../site.js";
import { slug } from "../urls.js";
import { lexicon, site } from "./current.js";
import { hasFollowUps, loadFollowUps } from "./follow-ups.js";

/**
 * @typedef {import("../engine/play.js").Result} Result
 * @typedef {import("../engine/jobs.js").GameState} GameState
 */

/**
 * @param {GameState} game
 * @returns {Promise<Result | null>}
 */
async function fromFollowUps({ rows, mode, list }) {
  if (rows.length !== 1 || !hasFollowUps(rows[0].guess, list)) return null;
  const bucket = { coloring: rows[0].coloring, words: lexicon.fitting(lexicon.list(list).words, rows) };
  return (await loadFollowUps(rows[0].guess, list)).advised(bucket, mode === "hard" ? "hard" : "normal").quickest;
}

/**
 * How the games go from an opener, added up from its follow-ups. Null if the build has none.
 * @param {number} guess
 * @param {GameState} game
 * @returns {Promise<Result | null>}
 */
export async function builtOpener(guess, { mode, list, weights }) {
  // The build's figures are for its own weights, which may know the answer.
  if (weights || !site.isSearched || !hasFollowUps(guess, list)) return null;
  const followUps = await loadFollowUps(guess, list);
  const set = new WordSet(lexicon, lexicon.list(list).words, lexicon.list(list).weights);
  let [total, weighed, lost, worst] = [set.words.length, set.weight, 0, 0];
  const losers = [];
  for (const bucket of set.sortedBuckets(guess)) {
    const play = !isWin(bucket.coloring) && followUps.best(bucket, mode === "hard" ? mode : "normal").quickest;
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
 * Null unless the game has kept to a leading opener's strategy, and its next guess is not an avoided word.
 * @param {GameState} game
 * @returns {Promise<Result | null>}
 */
async function fromStrategy({ rows, mode, list }) {
  const leaders = (list === site.list && site.leaders[mode]) || [];
  const opener = rows[0].guess;
  if (!leaders.includes(opener)) return null;
  /** @type {{proven: boolean, games: number[][]}} */
  const strategy = await loadData(`strategies/${mode}/${slug(lexicon.words[opener])}`);
  const answers = lexicon.list(list).words;
  const left = new Set(lexicon.fitting(answers, rows));
  const games = answers.flatMap((answer, at) =>
    left.has(answer) ? [answer === opener ? [opener] : [opener, ...strategy.games[at], answer]] : [],
  );
  if (!games.every((game) => rows.every((row, turn) => game[turn] === row.guess))) return null;
  if (lexicon.avoided.has(games[0][rows.length])) return null;
  const total = games.reduce((sum, game) => sum + game.length - rows.length, 0);
  const losers = games.filter((game) => game.length > lexicon.limit).map((game) => game[game.length - 1]);
  const worst = games.reduce((most, game) => Math.max(most, game.length), 0) - rows.length;
  return {
    guess: games[0][rows.length],
    total,
    mean: total / games.length,
    risk: losers.length / games.length,
    worst,
    losers,
    proven: strategy.proven || total < 2 * games.length,
  };
}

/**
 * @param {GameState} game
 * @returns {Promise<Result | null>}
 */
export async function builtPlay(game) {
  if (!site.isSearched || game.list !== site.list || game.weights || game.mode === "strict") return null;
  // With weights, familiar words bind the next guess alone.
  if (!game.rows.length && (!game.familiar || lexicon.list(game.list).weights))
    return bestOpener(game).catch(() => null);
  if (game.familiar) return null;
  // Offline, the live search takes over.
  return (await fromFollowUps(game).catch(() => null)) ?? fromStrategy(game).catch(() => null);
}
