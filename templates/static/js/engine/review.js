// What each guess of a finished game was worth, as in generator/atlas/review.py.
/** @import { GameState } from "./game.js" */
/** @import { Lexicon, Row } from "./lexicon.js" */
/** @import { Result } from "./solve.js" */
import { Game } from "./game.js";
import { ALL_STEPS, addUp, followUpBudget, MOST_TABLED_WORDS, solve } from "./solve.js";
import { WordSet } from "./word-set.js";

/** @typedef {ReturnType<typeof review>[number]} RowReview */

const MOST_TABLED_COLORINGS = 60_000_000;

/**
 * What each tile rules out of the words left by itself, read at face value.
 * @type {(set: WordSet, row: Row) => number[]}
 */
function tileBits({ game, words, weight }, { guess, coloring }) {
  const { tiles } = game.lexicon;
  return tiles[guess].map((letter, place) => {
    const isColoredElsewhere = tiles[guess].some((other, at) => other === letter && coloring[at] !== "B");
    const kept = words.filter((word) => {
      if (coloring[place] === "G") return tiles[word][place] === letter;
      const hasLetter = tiles[word].includes(letter);
      return coloring[place] === "Y" ? hasLetter : isColoredElsewhere || !hasLetter;
    });
    return Math.log2(weight / game.weightOf(kept));
  });
}

/**
 * Each row's worth in bits. Some word of the list must fit all the rows.
 * @param {Lexicon} lexicon
 * @param {GameState} state
 */
export function review(lexicon, state) {
  const game = new Game(lexicon, state);
  return state.rows.map((row, turn) => {
    const position = game.position(state.rows.slice(0, turn), state.familiar);
    const [{ left }, guesses] = [position, game.guesses(position)];
    const set = new WordSet(game, left);
    const [own, [best]] = [set.figures(row.guess), set.best(guesses)];
    // Hidden words count towards skill and rank, but are not named.
    const hidden = lexicon.hidden(left, [...position.rows, row]);
    const [named] = hidden.has(best.guess) ? set.best(guesses.filter((guess) => !hidden.has(guess))) : [best];
    const buckets = set.sortedBuckets(row.guess);
    const weightIn = (/** @type {typeof buckets} */ some) => some.reduce((sum, { weight }) => sum + weight, 0);
    const agreeing = (/** @type {number} */ tiles) =>
      weightIn(buckets.filter(({ coloring }) => coloring.startsWith(row.coloring.slice(0, tiles))));
    const kept = agreeing(lexicon.length);
    const bits = Math.log2(set.weight / kept);
    const chances = left.map((word) => game.weights[word] / set.weight);
    return {
      ...row,
      before: left.length,
      after: lexicon.fitting(left, [row]).length,
      /** The bits that finding the answer takes from here, on average. */
      entropy: chances.reduce((sum, chance) => sum - chance * Math.log2(chance), 0),
      /** That of this coloring. */
      chance: kept / set.weight,
      bits,
      expectedBits: own.bits,
      bestGuess: best.guess,
      bestBits: best.bits,
      namedGuess: named.guess,
      namedBits: named.bits,
      /** In bits, as the command's field of this name. The page gives skill and luck in guesses. */
      skill: best.bits ? own.bits / best.bits : 1,
      rank: set.rank(guesses, own),
      choices: guesses.length,
      luck: bits - own.bits,
      shareWorse: weightIn(buckets.filter(({ weight }) => weight > kept)) / set.weight,
      tileBits: tileBits(set, row),
      tileBitsInOrder: [...row.coloring].map((_, place) => Math.log2(agreeing(place) / agreeing(place + 1))),
    };
  });
}

/**
 * How the games go if `guess` is played after the rows, with the best play found after it. Null where the search does
 * not reach. An opener gets the search of one that is not a leader.
 * @param {Lexicon} lexicon
 * @param {{state: GameState, guess: number, known?: Result & {coloring: string}}} input `known` needs no search.
 * @param {(shareDone: number) => void} [onProgress]
 */
export function* cost(lexicon, { state, guess, known }, onProgress) {
  const game = new Game(lexicon, state);
  const position = game.position(state.rows);
  const { length } = position.left;
  // The same limit as `is_openable` in Python.
  if (!game.isWeighted && length > MOST_TABLED_WORDS && length * lexicon.count > MOST_TABLED_COLORINGS) return null;
  const positions = game.after(position, guess);
  const unknown = positions.filter(({ left }) => lexicon.color(guess, left[0]) !== known?.coloring);
  const results = yield* solve(game, unknown, state.rows.length ? ALL_STEPS : followUpBudget(game), { onProgress });
  if (known && unknown.length < positions.length) results?.push(known);
  return results && addUp(results, state.rows.length);
}
