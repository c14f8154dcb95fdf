// From what was typed and pasted to a game that can be reviewed.

import { Game } from "../../engine/game.js";
import { InputProblem } from "../../engine/input-problem.js";
import { isWin } from "../../engine/rules.js";
import { parseShareGrid } from "../../engine/share-grid.js";
import { t, tn } from "../../engine/text.js";
import { contradiction } from "../../ui/advice.js";
import { field, sentences } from "../../ui/dom.js";
import { MOST_ROWS } from "../../ui/links.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named, notAWord, typedWords } from "../../ui/words.js";
import { gridDate } from "./puzzle-date.js";

/**
 * @typedef {{rows: import("../../engine/lexicon.js").Row[], answer: number | undefined, date?: string}} Played
 * @typedef {import("../../ui/dom.js").Child} Child
 */

export class FormProblem extends InputProblem {
  /** @param {Child[]} parts */
  constructor(parts) {
    super();
    this.parts = parts;
  }
}

/**
 * Only a site that knows past answers asks for the date.
 * @param {HTMLFormElement} form
 * @returns {HTMLInputElement | null}
 */
export const dateField = (form) => form.querySelector("[name=date]");

/**
 * Takes the date from the share text, as soon as that gives one.
 * @param {HTMLFormElement} form
 */
export function fillDate(form) {
  const input = dateField(form);
  try {
    if (input) input.value = gridDate(parseShareGrid(field(form, "grid").value, lexicon.length)) ?? input.value;
  } catch (error) {
    if (!(error instanceof InputProblem)) throw error;
  }
}

/** @param {string} text */
function typedWord(text) {
  const word = lexicon.find(text);
  if (word === undefined) throw new FormProblem(notAWord(text));
  return word;
}

/**
 * @param {HTMLFormElement} form
 * @returns {{played: Played, isHard: boolean | null}} Only a grid's header tells the mode.
 */
export function readForm(form) {
  const [typed, answerText, gridText] = ["guesses", "answer", "grid"].map((name) => field(form, name).value.trim());
  const guesses = typedWords(typed).map(typedWord);
  if (!guesses.length) throw new InputProblem(t("Type your guesses, with a space between them."));
  if (guesses.length > MOST_ROWS)
    throw new InputProblem(
      tn("A review takes at most {count} guess.", "A review takes at most {count} guesses.", MOST_ROWS),
    );
  const given = answerText ? typedWord(answerText) : undefined;
  if (!dateField(form)?.value) fillDate(form);
  const date = dateField(form)?.value || undefined;
  if (!gridText) {
    const rows = guesses.map((guess) => ({
      guess,
      coloring: lexicon.color(guess, given ?? guesses[guesses.length - 1]),
    }));
    return { played: { rows, answer: given, date }, isHard: null };
  }
  const { colorings, hard } = parseShareGrid(gridText, lexicon.length);
  if (colorings.length !== guesses.length) {
    throw new InputProblem(
      tn(
        "The grid has {count} row. Give one guess a row, the last included.",
        "The grid has {count} rows. Give one guess a row, the last included.",
        colorings.length,
      ),
    );
  }
  const rows = guesses.map((guess, turn) => ({ guess, coloring: colorings[turn] }));
  if (given !== undefined && !lexicon.fitting([given], rows).length)
    throw new FormProblem(
      rich("{word} would not give that grid. Clear the answer or the grid.", { word: named(given) }),
    );
  return { played: { rows, answer: given, date }, isHard: hard };
}

/**
 * @param {HTMLFormElement} form
 * @param {Played | undefined} played
 */
export function fillForm(form, played) {
  form.reset();
  if (!played) return;
  const { rows, answer, date = "" } = played;
  const input = dateField(form);
  if (input) input.value = date;
  field(form, "guesses").value = rows.map(({ guess }) => lexicon.show(guess)).join(" ");
  if (answer !== undefined) field(form, "answer").value = lexicon.show(answer);
  else if (!isWin(rows[rows.length - 1].coloring))
    field(form, "grid").value = rows.map(({ coloring }) => coloring).join("\n");
}

/**
 * Why no game could have had these rows, if none could.
 * @param {Played} played
 * @param {string} mode
 * @param {boolean} isHidden
 * @returns {Child[] | null}
 */
export function problemWith({ rows }, mode, isHidden) {
  const won = rows.findIndex(({ coloring }) => isWin(coloring));
  if (won >= 0 && won < rows.length - 1)
    return [t("The game was won in row {row}. Leave out the guesses after it.", { row: won + 1 })];
  if (!lexicon.fitting(lexicon.widest.words, rows).length)
    return isHidden ? [t("No word fits this game.")] : contradiction(rows).text;
  for (const [turn, { guess }] of rows.entries()) {
    const rule = mode === "hard" && lexicon.brokenRule(guess, rows.slice(0, turn));
    if (rule)
      return sentences(
        isHidden ? t("Row {row} is not legal in hard mode.", { row: turn + 1 }) : rule,
        t("Choose normal mode to review it."),
      );
  }
  return null;
}

/**
 * The words that the answer can be.
 * @param {Played} played
 */
export const possibleAnswers = ({ rows, answer }) =>
  new Set(answer === undefined ? lexicon.fitting(lexicon.widest.words, rows) : [answer]);

/**
 * The chosen list if it has the answer, and otherwise the narrowest that does.
 * @param {Set<number>} possible
 * @param {string} chosen
 * @param {Float64Array} [weights] Those of the chosen list on the puzzle's day.
 */
export const listFor = (possible, chosen, weights) =>
  new Game(lexicon, { list: chosen, weights }).words.some((word) => possible.has(word))
    ? lexicon.list(chosen)
    : (lexicon.fallbackLists.find(({ words }) => words.some((word) => possible.has(word))) ?? lexicon.widest);
