// Every game of an opener, for its page: the advice, followed to the end for each answer.
/** @import { FollowUp } from "./advice.js" */
/** @import { Position } from "./game.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Work } from "./progress.js" */
import { plannedResult, planOf, stillPossible, unplannedGuess } from "./advice.js";
import { Game } from "./game.js";
import { part } from "./progress.js";
import { ALL_STEPS } from "./solve.js";

/**
 * For each answer in the list's order, its guesses from the opener to itself.
 * @param {Lexicon} lexicon
 * @param {object} input
 * @param {number} input.opener
 * @param {"normal" | "hard"} input.mode
 * @param {Record<string, {mostBits: number, quickest: FollowUp | null}>} input.followUps The table's, by coloring.
 */
export function* wholeStrategy(lexicon, { opener, mode, followUps }) {
  const game = new Game(lexicon, { mode });
  /** @type {Map<number, number[]>} */
  const paths = new Map();
  const done = () => paths.size / game.words.length;

  /**
   * The plan is null on a site built without the search, which goes by bits.
   * @type {(position: Position, guess: number, plan: number[][] | null) => Work<void>}
   */
  function* follow(position, guess, plan) {
    for (const { rows, left } of game.after(position, guess)) {
      const next = { rows, left, hidden: left.length > 1 ? lexicon.hidden(left, rows) : undefined };
      if (left.length === 1) paths.set(left[0], [...rows.map((row) => row.guess), ...left]);
      else if (rows.length === 1) {
        const { mostBits, quickest } = followUps[rows[0].coloring];
        yield* follow(next, quickest?.guess ?? mostBits, quickest && planOf(game, next, quickest));
      } else {
        const rest = plan && stillPossible(plan, next);
        const planned = rest && plannedResult(game, next, rest);
        const own = planned?.guess ?? (yield* part(done(), done(), unplannedGuess(game, next, plan && ALL_STEPS)));
        yield* follow(next, own, rest);
      }
      if (rows.length <= 2) yield done();
    }
  }

  yield* follow(game.start, opener, null);
  return game.words.map((answer) => paths.get(answer) ?? []);
}
