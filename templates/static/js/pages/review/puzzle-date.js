// Which past answers a review knows: those before its puzzle. A game with no date knows them all.
import { before, currentList } from "../../engine/current-list.js";
import { InputProblem } from "../../engine/input-problem.js";
import { dated, listed, t } from "../../engine/text.js";
import { loadData } from "../../site.js";
import { element, fill, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { keptGames } from "./store.js";

/** @typedef {import("../../engine/share-grid.js").Share} Share */

const FIRST_PUZZLE = Date.UTC(2021, 5, 19);
const DAY = 86_400_000;
const FIRST_TIME_ZONE = 14 * 60;

/** @param {number} puzzle */
const dateOf = (puzzle) => new Date(FIRST_PUZZLE + puzzle * DAY).toISOString().slice(0, 10);

/** @param {string} date */
const puzzleOn = (date) => (Date.parse(date) - FIRST_PUZZLE) / DAY;

/** @param {number} minutes How far the time zone is ahead of UTC. By default it is the visitor's. */
export const today = (minutes = -new Date().getTimezoneOffset()) =>
  new Date(Date.now() + minutes * 60_000).toISOString().slice(0, 10);

/** @param {string} date A link or a share may come from a friend whose day is ahead. */
const isFutureForAll = (date) => puzzleOn(date) > puzzleOn(today()) + 1 && date > today(FIRST_TIME_ZONE);

/**
 * Only a site that knows past answers asks for the date.
 * @param {HTMLFormElement} form
 * @returns {HTMLInputElement | null}
 */
export const dateField = (form) => form.querySelector("[name=date]");

/**
 * A link's date.
 * @param {import("../../ui/links.js").State} state
 */
export function checkedDate({ date, rows }) {
  if (!date) return undefined;
  if (!(puzzleOn(date) >= 0 && dateOf(puzzleOn(date)) === date))
    throw new InputProblem(t("Its date is not that of a puzzle."));
  // A kept game opens whatever its date.
  if (isFutureForAll(date) && !keptGames().games.some((game) => game.day === date && game.rows === rows))
    throw new InputProblem(t("Its date is in the future."));
  return date;
}

/**
 * @param {HTMLFormElement} form
 * @param {Share | undefined} share
 * @param {string | undefined} linked The date of the last link, which has been checked.
 */
export function formDate(form, share, linked) {
  const [input, shared] = [dateField(form), share && gridDate(share)];
  if (!input) return undefined;
  input.value ||= shared ?? "";
  const date = input.value;
  if (date <= today() || date === linked || (date === shared && !isFutureForAll(date))) return date || undefined;
  const places = { puzzle: puzzleOn(date), date: dated(date) };
  if (date === shared)
    throw new InputProblem(t("Puzzle {puzzle} is in the future, on {date}. Check its number.", places));
  // Out of sight, it could not be corrected.
  if (input.disabled) return undefined;
  throw new InputProblem(t("{date} is in the future. Give the day of the puzzle, or clear the date.", places));
}

/**
 * Other games count their own puzzles.
 * @param {Share} share
 */
export const gridDate = ({ puzzle, game }) =>
  puzzle !== null && /(^|[^a-z])wordle$/i.test(game ?? "wordle") ? dateOf(puzzle) : undefined;

/**
 * The weights for a review on the list `current`, where they are not that list's own, and what they assume.
 * @param {string | undefined} date
 * @param {Set<number>} possible The words that the answer can be.
 * @returns {Promise<{weights?: Float64Array, assumed: string} | null>} Null if the past answers did not load.
 */
export async function knownOn(date, possible) {
  if (!date) return { assumed: t("With no date, this review uses every past answer that the site knows.") };
  const [list, puzzle] = [lexicon.list("current"), dated(date)];
  /** @param {string | null} through */
  const assumed = (through) =>
    through
      ? t("This is the puzzle of {puzzle}, so the review uses the past answers to {day}.", {
          puzzle,
          day: dated(through),
        })
      : t("No past answers are known to have come before the puzzle of {puzzle}, so this review uses none.", {
          puzzle,
        });
  const [asItIs, isLater] = [{ assumed: assumed(list.through) }, date > (list.through ?? "")];
  // A puzzle after the history's end was played on the list as it is, unless the list already has its answer.
  if (isLater && ![...possible].some((word) => list.used.has(word))) return asItIs;
  const model = await loadData("history").catch(() => null);
  if (!model) return isLater ? asItIs : null;
  const { weights, through } = currentList(before(model, puzzleOn(date)));
  if (weights.every((weight, word) => weight === list.weights?.[word])) return asItIs;
  return { weights, assumed: assumed(through < 0 ? null : dateOf(through)) };
}

/**
 * A game with no date may be an old puzzle, if its answer has been used. This line then offers that puzzle's date.
 * @param {number} answer
 * @param {(date?: string) => void} onPick Without a date where the history does not have one.
 */
export function pastPuzzleOffer(answer, onPick) {
  if (!lexicon.list("current").used.has(answer)) return undefined;
  const line = element("p", { class: "notice", id: "past-puzzle" });
  /** @type {(date: string | undefined, text?: string) => HTMLElement} */
  const button = (date, text) => element("button", { class: "plain", click: () => onPick(date) }, text);
  /** @param {string[]} dates */
  function offer(dates) {
    const buttons = dates.map((date) => button(date, dated(date)));
    fill(
      line,
      sentences(
        rich("{word} has been the answer before, so this review counts it as a repeat.", { word: named(answer) }),
        dates.length
          ? rich("Was it the puzzle of {dates}?", { dates: listed(buttons, "or") })
          : rich("<ask>Give its date</ask> if it was an earlier puzzle.", { ask: button(undefined) }),
      ),
    );
  }
  offer([]);
  loadData("history").then(
    (/** @type {import("../../engine/current-list.js").Model} */ { dated }) =>
      offer(dated.filter(([, word]) => word === answer).map(([day]) => dateOf(day))),
    () => {},
  );
  return line;
}
