// The advice that the build worked out ahead, with a wider search than a browser can afford.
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
 * Null unless the game has kept to a leading opener's strategy, and its next guess is not an avoided word.
 * @param {GameState} game
 * @returns {Promise<Result | null>}
 */
async function fromStrategy({ rows, mode, list }) {
  const leaders = (list === site.builtList && site.leaders[mode]) || [];
  const opener = rows[0]?.guess ?? leaders[0];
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
  if (!site.atlases[game.list]?.isSearched || game.weights || game.mode === "strict" || game.familiar) return null;
  // Offline, the live search takes over.
  return (await fromFollowUps(game).catch(() => null)) ?? fromStrategy(game).catch(() => null);
}
