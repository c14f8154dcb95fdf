// The heavy work that pages hand to a worker. Each job takes the lexicon and plain data, and returns plain data.
import { bestPlay } from "./play.js";
import { reviewRow } from "./review.js";
import { decode, isWin } from "./rules.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./word-set.js").SplitStats} SplitStats
 * @typedef {{rows: import("./lexicon.js").Row[], list: string, mode: import("./rules.js").Mode, familiar?: boolean}} GameState
 *   Some word of the list must fit its rows.
 */

const SUGGESTED = 10;
const MOST_COSTED_WORDS = 700;

/**
 * @param {Lexicon} lexicon
 * @param {GameState} game
 */
function positionOf(lexicon, { rows, list, mode, familiar }) {
  const left = lexicon.fitting(lexicon.list(list).words, rows);
  const legal = lexicon.legal(rows, mode);
  return {
    left,
    legal: familiar ? lexicon.familiarAmong(legal, left) : legal,
    hard: mode === "hard",
    guessesLeft: lexicon.limit - rows.length,
  };
}

/**
 * The best guesses by bits: of all, of the familiar, and of those that could win.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 * @returns {{top: SplitStats[], familiar: SplitStats, canWin: SplitStats}}
 */
export function suggest(lexicon, game) {
  const { left, legal } = positionOf(lexicon, game);
  const set = new WordSet(lexicon, left);
  const top = set.best(legal, SUGGESTED);
  /** @param {number[]} guesses */
  const bestOf = (guesses) => top.find(({ guess }) => guesses.includes(guess)) ?? set.best(guesses, 1)[0];
  return {
    top,
    familiar: bestOf(lexicon.familiarAmong(legal, left)),
    canWin: bestOf(legal.filter((guess) => set.members.has(guess))),
  };
}

/**
 * The guess that wins soonest, or null where the search does not reach.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 */
export function play(lexicon, game) {
  const position = positionOf(lexicon, game);
  const legal = new Set(position.legal);
  return game.mode === "strict" || !position.left.every((word) => legal.has(word)) ? null : bestPlay(lexicon, position);
}

/**
 * Each opener's figures and buckets, largest first.
 * @param {Lexicon} lexicon
 * @param {{list: string, openers: number[]}} input
 */
export function split(lexicon, { list, openers }) {
  const set = new WordSet(lexicon, lexicon.list(list).words);
  return openers.map((guess) => ({
    figures: set.figures(guess),
    buckets: set.sortedBuckets(guess).map(({ coloring, words }) => ({ coloring, size: words.length })),
  }));
}

/**
 * @param {Lexicon} lexicon
 * @param {GameState} game
 */
export function review(lexicon, game) {
  return game.rows.map((row, turn) => {
    const { left, legal } = positionOf(lexicon, { ...game, rows: game.rows.slice(0, turn) });
    return reviewRow(lexicon, row, left, legal);
  });
}

/**
 * The mean guesses from the last row's guess on, beside the best choice's. Null where the search does not settle it.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 * @returns {{own: number, best: number, bestGuess: number, proven: boolean, risksLosing: boolean} | null}
 */
export function cost(lexicon, game) {
  const earlier = game.rows.slice(0, -1);
  const { guess } = game.rows[earlier.length];
  const position = positionOf(lexicon, { ...game, rows: earlier });
  const best = position.left.length <= MOST_COSTED_WORDS && bestPlay(lexicon, position);
  if (!best) return null;
  const count = position.left.length;
  let { total, proven } = best;
  let canLose = best.losers.length > 0;
  if (guess !== best.guess) {
    [total, canLose] = [count, false];
    for (const [code, left] of new WordSet(lexicon, position.left).buckets(guess)) {
      const coloring = decode(code, lexicon.length);
      if (isWin(coloring)) continue;
      const legal = lexicon.legal([{ guess, coloring }], game.mode, position.legal);
      const after = bestPlay(lexicon, { ...position, left, legal, guessesLeft: position.guessesLeft - 1 }, 0.2);
      if (!after) return null;
      total += after.total;
      proven &&= after.proven;
      canLose ||= after.losers.length > 0;
    }
  }
  const risksLosing = canLose && !best.losers.length;
  const isBest = total <= best.total && !risksLosing;
  return {
    own: total / count,
    best: (isBest ? total : best.total) / count,
    bestGuess: isBest ? guess : best.guess,
    proven,
    risksLosing,
  };
}
