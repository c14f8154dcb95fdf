// A review must not know its own answer from the past answers.
import { before, currentList, withoutLatest } from "../../engine/current.js";
import { InputProblem } from "../../engine/input-problem.js";
import { dated, t } from "../../engine/text.js";
import { loadData } from "../../site.js";
import { lexicon } from "../../ui/current.js";

const FIRST_PUZZLE = Date.UTC(2021, 5, 19);
const DAY = 86_400_000;

/** @param {number} puzzle */
const dateOf = (puzzle) => new Date(FIRST_PUZZLE + puzzle * DAY).toISOString().slice(0, 10);

/** @param {string} date */
const puzzleOn = (date) => (Date.parse(date) - FIRST_PUZZLE) / DAY;

/** @param {string | undefined} date */
export function checkedDate(date) {
  if (!date) return undefined;
  if (puzzleOn(date) >= 0 && dateOf(puzzleOn(date)) === date) return date;
  throw new InputProblem(t("Its date is not that of a puzzle."));
}

/**
 * Other games count their own puzzles.
 * @param {import("../../engine/share-grid.js").ShareGrid} grid
 */
export const gridDate = ({ puzzle, game }) =>
  puzzle !== null && /(^|[^a-z])wordle$/i.test(game ?? "wordle") ? dateOf(puzzle) : undefined;

/**
 * The weights for a review on the list `current`, where they are not that list's own, and what they assume.
 * @param {Set<number>} possible The words that the answer can be.
 * @param {string | undefined} date
 * @returns {Promise<{weights?: Float64Array, assumed: string} | null>} Null if the past answers did not load.
 */
export async function withoutHindsight(possible, date) {
  const list = lexicon.list("current");
  const isUnknown = ![...possible].some((word) => list.used.has(word));
  /** @param {string | null} through */
  const assumed = (through) => {
    if (!date)
      return t(
        "With no date, this review uses all the past answers that it knows, less the latest puzzle of its own answer if there was one. Give the date to use only what came before.",
      );
    const puzzle = dated(date);
    return through
      ? t("This is the puzzle of {puzzle}, so the review uses the past answers to {day}.", {
          puzzle,
          day: dated(through),
        })
      : t("No past answers are known to have come before the puzzle of {puzzle}, so this review uses none.", {
          puzzle,
        });
  };
  const asItIs = { assumed: assumed(list.through) };
  if (!date && isUnknown) return asItIs;
  const model = await loadData("history").catch(() => null);
  if (!model) return isUnknown && date && date > (list.through ?? "") ? asItIs : null;
  const { weights, through } = currentList(date ? before(model, puzzleOn(date)) : withoutLatest(model, possible));
  if (weights.every((weight, word) => weight === list.weights?.[word])) return asItIs;
  return { weights, assumed: assumed(through < 0 ? null : dateOf(through)) };
}
