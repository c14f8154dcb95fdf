// The heavy work that pages hand to a worker. Each job takes the lexicon and plain data, and returns plain data.
// A long job is a generator: it pauses now and then, and may yield the best that it has so far.
import { positionOf, situationOf } from "./game.js";
import { plannedPlay } from "./plan.js";
import { bestPlay, isWidened } from "./play.js";
import { reviewRow } from "./review.js";
import { isWin } from "./rules.js";
import { weightOf } from "./weights.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./word-set.js").SplitStats} SplitStats
 * @typedef {import("./game.js").GameState} GameState
 * @typedef {{mean: number, risk: number}} Outlook The guesses still needed, and the chance of passing the limit.
 */

const SUGGESTED = 10;
const [MOST_TABLED_WORDS, MOST_TABLED_COLORINGS] = [4000, 60_000_000];

/** @type {(lexicon: Lexicon, words: number[]) => boolean} As `is_openable` in generator/search/reach.py. */
const isOpenable = ({ count }, { length }) => length <= MOST_TABLED_WORDS || length * count <= MOST_TABLED_COLORINGS;

/**
 * The best guesses by bits: of all, and of those that could win and have at least an average chance.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 * @returns {{top: SplitStats[], canWin: SplitStats, isSubstitute: boolean}} Whether a hidden word has more bits.
 */
export function suggest(lexicon, game) {
  const { left, weights, legal, hidden } = positionOf(lexicon, game);
  const set = new WordSet(lexicon, left, weights);
  const shown = legal.filter((guess) => !hidden.has(guess));
  const top = set.best(shown, SUGGESTED);
  const [passedOver] = set.best(
    legal.filter((guess) => hidden.has(guess)),
    1,
  );
  const winners = shown.filter((guess) => set.marks[guess]);
  const whole = weightOf(winners, weights);
  const likely = new Set(winners.filter((word) => weightOf([word], weights) * winners.length >= whole));
  return {
    top,
    canWin:
      top.find(({ guess }) => likely.has(guess)) ??
      set.best(
        winners.filter((guess) => likely.has(guess)),
        1,
      )[0],
    isSubstitute: passedOver !== undefined && passedOver.spread < top[0].spread,
  };
}

/**
 * The guess that wins soonest, or null where the search does not reach.
 * @param {Lexicon} lexicon
 * @param {GameState & {followUp?: import("./plan.js").FollowUp | null}} game With the build's follow-up to its first row.
 */
export function* play(lexicon, { followUp, ...game }) {
  const position = positionOf(lexicon, game);
  // A familiar word in the follow-up's place gets the search that the follow-up had.
  if (followUp && game.rows.length === 1)
    return yield* bestPlay(lexicon, position, isWidened(lexicon, position, followUp.isLeader));
  return (followUp && plannedPlay(lexicon, game, followUp)) || (yield* bestPlay(lexicon, position));
}

/**
 * The familiar words outside the game's list that playing `guess`, and following the advice from then on, would not
 * reach within the limit. The advice is foreseen by the narrow search alone, so it can turn out otherwise.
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
      const advised = (yield* bestPlay(lexicon, positionOf(lexicon, next), false)) ?? suggest(lexicon, next).top[0];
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
 * Each opener's figures and buckets, likeliest first.
 * @param {Lexicon} lexicon
 * @param {{list: string, openers: number[]}} input
 */
export function split(lexicon, { list, openers }) {
  const set = new WordSet(lexicon, lexicon.list(list).words, lexicon.list(list).weights);
  return openers.map((guess) => ({
    figures: set.figures(guess),
    buckets: set.sortedBuckets(guess).map(({ coloring, size, chance }) => ({ coloring, size, chance })),
  }));
}

/**
 * @param {Lexicon} lexicon
 * @param {GameState} game
 */
export function review(lexicon, game) {
  return game.rows.map((row, turn) => {
    const position = positionOf(lexicon, { ...game, rows: game.rows.slice(0, turn) });
    return reviewRow(lexicon, row, position, lexicon.hidden(position.left, game.rows.slice(0, turn + 1)));
  });
}

/**
 * What playing `guess` after the game's rows comes to, with the best play found after it. Null where the search does not
 * reach. An opener is searched as one that does not lead. It yields the share of the words that are done.
 * @param {Lexicon} lexicon
 * @param {{game: GameState, guess: number, known?: Outlook & {coloring: string}}} input `known` needs no search.
 * @returns {Generator<number | undefined, Outlook | null>}
 */
export function* cost(lexicon, { game, guess, known }) {
  const { left, weights, legal, mode, guessesLeft } = positionOf(lexicon, { ...game, familiar: false });
  const isOpener = !game.rows.length;
  if (!weights && !isOpenable(lexicon, left)) return null;
  const set = new WordSet(lexicon, left, weights);
  let [total, lost, done] = [set.weight, 0, 0];
  for (const { coloring, words, weight } of set.sortedBuckets(guess)) {
    if (isWin(coloring)) {
      if (guessesLeft < 1) lost += weight;
      continue;
    }
    const later = {
      left: words.toSorted((a, b) => a - b),
      weights,
      legal: lexicon.legal([{ guess, coloring }], mode, legal),
      mode,
      guessesLeft: guessesLeft - 1,
      hidden: new Set(),
    };
    /** @type {Outlook | null | undefined} */
    let after = known;
    if (coloring !== known?.coloring) {
      const search = isOpener
        ? bestPlay(lexicon, later, isWidened(lexicon, later), MOST_TABLED_WORDS)
        : bestPlay(lexicon, later);
      let step = search.next();
      for (; !step.done; step = search.next()) yield;
      after = step.value;
    }
    if (!after) return null;
    total += Math.round(after.mean * weight);
    lost += Math.round(after.risk * weight);
    done += words.length;
    yield done / left.length;
  }
  return { mean: total / set.weight, risk: lost / set.weight };
}
