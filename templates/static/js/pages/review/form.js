// From what was typed and pasted to a game that can be reviewed.

import { Game } from "../../engine/game.js";
import { InputProblem } from "../../engine/input-problem.js";
import { isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { contradiction } from "../../ui/advice.js";
import { field, sentences } from "../../ui/dom.js";
import { MOST_ROWS } from "../../ui/links.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named, notAWord, typedWords } from "../../ui/words.js";
import { pickedShare, readShares } from "./pasted.js";
import { dateField, formDate } from "./puzzle-date.js";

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

/** @param {string} text */
function typedWord(text) {
  const word = lexicon.find(text);
  if (word === undefined) throw new FormProblem(notAWord(text));
  return word;
}

/**
 * @param {HTMLFormElement} form
 * @param {string | undefined} linkedDate That of the last link.
 * @returns {{played: Played, isHard: boolean | null}} Only a grid's header tells the mode.
 */
export function readForm(form, linkedDate) {
  const [typed, answerText, gridText] = ["guesses", "answer", "grid"].map((name) => field(form, name).value.trim());
  const share = gridText ? pickedShare() : undefined;
  const guesses = typedWords(typed.replace(/>!|!<|\|\|/g, " ") || (share?.words.join(" ") ?? "")).map(typedWord);
  if (!guesses.length)
    throw new InputProblem(
      share
        ? t("A grid has only colors, so the words are needed too. Type the guesses, with a space between them.")
        : t("Type your guesses, with a space between them."),
    );
  if (guesses.length > MOST_ROWS)
    throw new InputProblem(
      tn("A review takes at most {count} guess.", "A review takes at most {count} guesses.", MOST_ROWS),
    );
  const given = answerText ? typedWord(answerText) : undefined;
  const date = formDate(form, share, linkedDate);
  if (!share) {
    const rows = guesses.map((guess) => ({
      guess,
      coloring: lexicon.color(guess, given ?? guesses[guesses.length - 1]),
    }));
    return { played: { rows, answer: given, date }, isHard: null };
  }
  const { colorings, hard } = share;
  if (share.words.length === guesses.length && guesses.length < colorings.length) {
    if (given === undefined) throw new InputProblem(t("The text leaves out the winning word. Add it to the guesses."));
    guesses.push(given);
  }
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
 * @param {boolean} hasGrid Whether to give the colors even if the guesses and the answer tell them.
 */
export function fillForm(form, played, hasGrid = false) {
  form.reset();
  if (played) {
    const { rows, answer, date = "" } = played;
    const input = dateField(form);
    if (input) input.value = date;
    field(form, "guesses").value = rows.map(({ guess }) => lexicon.show(guess)).join(" ");
    if (answer !== undefined) field(form, "answer").value = lexicon.show(answer);
    if (hasGrid || !lexicon.fitting([answer ?? rows[rows.length - 1].guess], rows).length)
      field(form, "grid").value = rows.map(({ coloring }) => coloring).join("\n");
  }
  readShares();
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
