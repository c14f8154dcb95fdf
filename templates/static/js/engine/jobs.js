// The heavy work that pages hand to a worker. Each job takes the lexicon and plain data, and returns plain data.
// A long job is a generator: it pauses now and then, and may yield the best that it has so far.
import { positionOf, situationOf } from "./game.js";
import { bestPlay } from "./play.js";
import { reviewRow } from "./review.js";
import { decode, isWin } from "./rules.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./word-set.js").SplitStats} SplitStats
 * @typedef {import("./game.js").GameState} GameState
 * @typedef {object} Cost
 * @property {number} own
 * @property {number} best
 * @property {number} bestGuess
 * @property {boolean} proven
 * @property {boolean} risksLosing
 * @property {boolean} [isSubstitute] Whether `bestGuess` stands in for a hidden word.
 */

const SUGGESTED = 10;
const MOST_COSTED_WORDS = 700;
// The shares of the wider searches' nodes, for jobs that search many positions.
const EFFORT = { cost: 0.2, atRisk: 0.02 };

/**
 * The best guesses by bits: of all, and of those that could win.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 * @returns {{top: SplitStats[], canWin: SplitStats, isSubstitute: boolean}} Whether a hidden word has more bits.
 */
export function suggest(lexicon, game) {
  const { left, legal, hidden } = positionOf(lexicon, game);
  const set = new WordSet(lexicon, left);
  const shown = legal.filter((guess) => !hidden.has(guess));
  const top = set.best(shown, SUGGESTED);
  const [passedOver] = set.best(
    legal.filter((guess) => hidden.has(guess)),
    1,
  );
  return {
    top,
    canWin:
      top.find(({ canWin }) => canWin) ??
      set.best(
        shown.filter((guess) => set.members.has(guess)),
        1,
      )[0],
    isSubstitute: passedOver !== undefined && passedOver.spread < top[0].spread,
  };
}

/**
 * The guess that wins soonest, or null where the search does not reach.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 */
export const play = (lexicon, game) => bestPlay(lexicon, positionOf(lexicon, game));

/**
 * The familiar words outside the game's list that playing `guess`, and following the advice from then on, would not
 * reach within the limit. The advice is foreseen with little of the wider searches, so it can turn out otherwise.
 * @param {Lexicon} lexicon
 * @param {{game: GameState, guess: number}} advised
 * @returns {Generator<unknown, number[]>}
 */
export function* atRisk(lexicon, { game, guess }) {
  /** @type {(rows: GameState["rows"], guess: number, words: number[]) => Generator<unknown, number[]>} */
  function* lost(rows, guess, words) {
    const missed = words.filter((word) => word !== guess);
    if (!missed.length || rows.length + 1 >= lexicon.limit) return missed;
    const found = [];
    for (const { coloring, words } of new WordSet(lexicon, missed).sortedBuckets(guess)) {
      const next = situationOf(lexicon, { ...game, rows: [...rows, { guess, coloring }] }, fitting).game;
      const advised =
        (yield* bestPlay(lexicon, positionOf(lexicon, next), EFFORT.atRisk)) ?? suggest(lexicon, next).top[0];
      found.push(...(yield* lost(next.rows, advised.guess, words)));
    }
    return found;
  }
  const { left, others } = situationOf(lexicon, game);
  const fitting = [...left, ...others].sort((a, b) => a - b);
  const familiar = others.filter((word) => lexicon.isFamiliar(word));
  return (yield* lost(game.rows, guess, familiar)).sort((a, b) => a - b);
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
    return reviewRow(lexicon, row, left, legal, lexicon.hidden(left, game.rows.slice(0, turn + 1)));
  });
}

/**
 * The mean guesses from the last row's guess on, beside the best choice's. Null where the search does not settle it.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 * @returns {Generator<unknown, Cost | null>}
 */
export function* cost(lexicon, game) {
  const earlier = game.rows.slice(0, -1);
  const { guess } = game.rows[earlier.length];
  const position = positionOf(lexicon, { ...game, rows: earlier });
  const hidden = lexicon.hidden(position.left, game.rows);
  const best = position.left.length <= MOST_COSTED_WORDS && (yield* bestPlay(lexicon, { ...position, hidden }));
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
      const later = { left, legal, mode: game.mode, guessesLeft: position.guessesLeft - 1, hidden: new Set() };
      const after = yield* bestPlay(lexicon, later, EFFORT.cost);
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
    isSubstitute: best.isSubstitute,
  };
}
