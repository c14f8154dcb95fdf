// Every game of an opener, for the explorer on its page: the advice, followed to the end for each answer.
import { plannedGames, plannedResult } from "./plan.js";
import { bestPlay } from "./play.js";
import { isWin } from "./rules.js";
import { likeliestFirst } from "./weights.js";
import { WordSet } from "./word-set.js";

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./lexicon.js").Row} Row
 * @typedef {import("./game.js").Position} Position
 * @typedef {object} Request
 * @property {number} opener
 * @property {string} list
 * @property {"normal" | "hard"} mode
 * @property {Record<string, {mostBits: number, quickest: import("./plan.js").FollowUp | null}>} followUps The table's.
 */

/**
 * For each answer in the list's order, its guesses from the opener to itself. It yields the share done.
 * @param {Lexicon} lexicon
 * @param {Request} request
 * @returns {Generator<number | undefined, number[][]>}
 */
export function* wholeStrategy(lexicon, { opener, list, mode, followUps }) {
  const { words: answers, weights } = lexicon.list(list);
  /** @type {Map<number, number[]>} */
  const games = new Map();

  /** @type {(rows: Row[], left: number[]) => Position} */
  function positionAt(rows, left) {
    const legal = left.length > 2 ? lexicon.legal(rows, mode) : left;
    return { left, weights, legal, hidden: lexicon.hidden(left, rows), mode, guessesLeft: lexicon.limit - rows.length };
  }

  /** @type {(position: Position, isSearched: boolean) => Generator<undefined, number>} */
  function* unplanned(position, isSearched) {
    const { left, legal, hidden } = position;
    const search = bestPlay(lexicon, position);
    while (isSearched) {
      const step = search.next();
      if (step.done && step.value) return step.value.guess;
      if (step.done) break;
      yield;
    }
    const shown = legal.filter((guess) => !hidden.has(guess));
    return left.length > 2
      ? new WordSet(lexicon, left, weights).best(shown, 1)[0].guess
      : likeliestFirst(shown, weights)[0];
  }

  /**
   * @param {Row[]} earlier
   * @param {number} guess
   * @param {number[]} left
   * @param {number[][] | null} plan Its games from this guess on. Null on a site without the search, which goes by bits.
   * @returns {Generator<number | undefined, void>}
   */
  function* play(earlier, guess, left, plan) {
    /** @type {Map<string, number[]>} */
    const buckets = new Map();
    for (const word of left) {
      const coloring = lexicon.color(guess, word);
      if (!buckets.get(coloring)?.push(word)) buckets.set(coloring, [word]);
    }
    for (const [coloring, words] of buckets) {
      const rows = [...earlier, { guess, coloring }];
      if (words.length === 1) {
        games.set(words[0], [...rows.map((row) => row.guess), ...(isWin(coloring) ? [] : words)]);
        continue;
      }
      const position = positionAt(rows, words);
      if (!earlier.length) {
        const { mostBits, quickest } = followUps[coloring];
        yield* play(rows, quickest?.guess ?? mostBits, words, quickest && plannedGames(lexicon, position, quickest));
        yield games.size / answers.length;
        continue;
      }
      const rest = plan?.filter((game) => words.includes(game[game.length - 1])).map((game) => game.slice(1));
      const planned = rest?.length ? plannedResult(rest, position) : null;
      const advised = planned?.guess ?? (yield* unplanned(position, Boolean(plan)));
      yield* play(rows, advised, words, rest?.filter((game) => game[0] === advised) ?? null);
    }
  }

  yield* play([], opener, answers, null);
  return answers.map((answer) => games.get(answer) ?? []);
}
