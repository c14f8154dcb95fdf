// Measuring a finished game: from the form or a link to the report.

import { InputProblem } from "../../engine/input-problem.js";
import { isWin } from "../../engine/rules.js";
import { t } from "../../engine/text.js";
import { byId, element, field, fill, say } from "../../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../../ui/job-worker.js";
import { fragment, gameLink, readRows, readWord, rowsText, stateIn, unsureText, wordText } from "../../ui/links.js";
import { choicesIn, chosen } from "../../ui/options.js";
import { Progress } from "../../ui/progress.js";
import { takeScreenshots } from "../../ui/screenshot.js";
import { change, follow, start } from "../../ui/state.js";
import { lexicon, site } from "../../ui/this-site.js";
import { addGame } from "./add-game.js";
import { FormProblem, fillForm, listFor, possibleAnswers, problemWith, readForm } from "./form.js";
import { Grader } from "./grades.js";
import { LastGame } from "./last-game.js";
import { fillFromShare, loadParser } from "./pasted.js";
import { checkedDate, dateField, knownOn, pastPuzzleOffer } from "./puzzle-date.js";
import { Report } from "./report.js";
import { RowEditor } from "./row-editor.js";
import { asShown, firstGraded, outcomeOf, scoreOf } from "./score.js";
import { hiddenLink, playedState, revealedState, sharing } from "./sharing.js";

/** @typedef {import("../../engine/lexicon.js").Row} Row */

/** @type {import("./form.js").Played | undefined} */
let played;
let isHidden = false;
/** Whether the visitor has chosen not to keep the game, which may be someone else's. */
let isOnlyOffered = false;
/** @type {string[]} The rows that a screenshot left in doubt, by `rowKey`. They outlast an edit of the other rows. */
let doubts = [];
/** @type {string | undefined} */
let linkedDate;
/** Whether to bring the reader to the next report. */
let isAskedFor = false;
/**
 * A game has choices of its own, from its link or its grid. The next game and the links to other pages go by
 * the visitor's: those of the address that had no game, or else their settings.
 * @type {Record<"game" | "visitor", import("../../ui/links.js").State>}
 */
const choices = { game: {}, visitor: {} };
/** The rows that the visitor last typed, and those that last came by a link or as the example. Only the first are kept unasked. */
let [ownRows, givenRows] = ["", ""];
/** Whether the last game submitted has yet to be shown. It is added only then, so that a deleted one stays deleted. */
let isNew = false;
let turn = 0;

const form = byId("game", HTMLFormElement);
const [message, result] = [byId("message"), byId("result")];
const worker = new JobWorker();
const lastGame = new LastGame(form, message);
const keep = field(form, "keep");
const editor = new RowEditor(editRow);

const keepState = () => ({ keep: keep.checked ? undefined : "0" });

/** @type {(row: Row, at: number) => string} */
const rowKey = (row, at) => `${at} ${rowsText([row])}`;

/** @param {Row[]} rows */
const unsureOf = (rows = []) => rows.flatMap((row, at) => (doubts.includes(rowKey(row, at)) ? at : []));

/** Rows that are open to correction come first, since the report depends on them. */
function toReport() {
  isAskedFor = false;
  const top = editor.box.open && !editor.box.hidden ? editor.box : result;
  top.focus({ preventScroll: true });
  top.scrollIntoView();
  if (editor.hasProblem) editor.message.scrollIntoView({ block: "nearest" });
}

async function show() {
  const own = ++turn;
  isAskedFor = false;
  worker.stop();
  form.hidden = isHidden;
  // Trying each list in turn would tell which has the answer.
  byId("lists").hidden = isHidden;
  dateField(form)?.parentElement?.toggleAttribute("hidden", chosen.list !== "current");
  // Half a date, out of sight, would stop the form from being sent.
  dateField(form)?.toggleAttribute("disabled", chosen.list !== "current");
  say(message);
  const unsure = unsureOf(played?.rows);
  editor.show(played && !isHidden && (isOnlyOffered || unsure.length) ? played.rows : [], unsure);
  if (!played) return fill(result);
  const { mode, familiar } = chosen;
  const problem = problemWith(played, mode, isHidden);
  if (problem) {
    if (!editor.box.hidden) editor.box.open = true;
    say(editor.box.hidden ? message : editor.message, problem, true);
    return fill(result, isHidden && revealButton());
  }
  const [reviewed, possible] = [played, possibleAnswers(played)];
  const { rows, date, answer } = reviewed;
  const measuring = new Progress(t("Measuring each guess"));
  fill(result, measuring.line);
  const origin = { isOwn: rowsText(rows) === ownRows, isNew };
  // Before anything is waited for. The same list and date lead to the same review when the game is opened again.
  const keptAs = { mode, list: chosen.list, familiar };
  const keepGraded = isHidden ? undefined : addGame(reviewed, keptAs, origin);
  isNew = false;
  const thatDay = chosen.list === "current" ? await knownOn(date, possible) : undefined;
  if (own !== turn) return;
  const list = listFor(possible, chosen.list, thatDay?.weights);
  const isMoved = list.name !== chosen.list;
  const moved = t("The answer is not on the chosen list, so words left and bits are counted over {answers}.", {
    answers: list.described,
  });
  const known = isMoved ? undefined : thatDay;
  if (known === null) {
    say(message, t("The past answers did not load. Reload the page, or clear the date."), true);
    return fill(result, isHidden && revealButton());
  }
  const game = { rows, list: list.name, mode, familiar, weights: known?.weights };
  const last = rows[rows.length - 1];
  const secret = isWin(last.coloring) ? last.guess : answer;
  // A review that has been replaced goes no further, and must not end its successor's job.
  /** @type {JobWorker["run"]} */
  const run = (...job) => (own === turn ? worker.run(...job) : new Promise(() => {}));
  try {
    const reviews = await run("review", game, measuring.show);
    if (own !== turn) return;
    const report = new Report(reviews, game, isHidden, (at) => hiddenLink(reviewed, at), known?.assumed);
    fill(
      result,
      isHidden && revealButton(),
      unsure.length > 0 &&
        element("p", { class: "notice" }, t("This review may be wrong until you have checked the marked rows above.")),
      isMoved && !isHidden && element("p", { class: "notice" }, moved),
      known && !date && !isHidden && secret !== undefined && pastPuzzleOffer(secret, setDate),
      report.parts,
      !isHidden && secret !== undefined && hardnessLink(secret),
    );
    if (isAskedFor) toReport();
    const grader = new Grader({ ...game, list: chosen.list, weights: thatDay?.weights }, run);
    const grades = (await grader.grades(report.grading.show)).map((grade) => grade && asShown(grade));
    if (own !== turn) return;
    const score = scoreOf(grades);
    report.showGrades(grades, score);
    if (!isHidden) {
      fill(
        report.actions,
        !unsure.length && sharing(reviewed, reviews, score && { ...score, turn: firstGraded(grades) }, isMoved),
        keepGraded?.(score),
        outcomeOf(rows) === "unfinished" &&
          answer === undefined &&
          element("p", {}, element("a", { href: gameLink("solve", rows, unsure) }, t("Get advice for the next guess"))),
      );
    }
    report.showAtlasGame(secret === undefined ? undefined : await grader.atlasGame(secret, report.playing.show));
  } catch (error) {
    say(message, WORKER_FAILED, true);
    throw error;
  }
}

/** @param {number} answer */
function hardnessLink(answer) {
  const href = `../answers/${fragment({ word: wordText(answer) })}`;
  const isListed = lexicon.lists[0].words.includes(answer);
  return isListed && element("p", {}, element("a", { href }, t("How hard was that word?")));
}

function revealButton() {
  const click = () => {
    result.focus({ preventScroll: true });
    // As a link, so that it opens at the place that the hidden one named.
    location.hash = fragment({ ...stateIn(location.hash), ...playedState(played), hidden: undefined });
  };
  return element(
    "p",
    { class: "actions" },
    t("The words of this game are hidden."),
    element("button", { class: "primary", click }, t("Show the words")),
  );
}

/** @param {string} [date] Without one, the visitor is taken to the field. */
function setDate(date) {
  const input = /** @type {HTMLInputElement} */ (dateField(form));
  if (!date) return input.focus();
  input.value = date;
  submit();
}

/**
 * @param {typeof played} game
 * @param {import("../../ui/links.js").State} changes Of the choices.
 */
function review(game, changes) {
  const before = turn;
  lastGame.note();
  const unsure = unsureText(unsureOf(game?.rows));
  change({ ...playedState(game), hidden: undefined, unsure, ...keepState(), ...changes });
  if (turn === before) show();
  isAskedFor = true;
}

/**
 * Shows rows that were not typed into the form. They are never kept unasked.
 * @param {import("./form.js").Played} game
 * @param {import("../../ui/links.js").State} changes Of the choices.
 */
function offer(game, changes) {
  fillForm(form, game, true);
  keep.checked = false;
  ownRows = "";
  review(game, changes);
  isAskedFor = false;
}

/** @type {(at: number, changes: Partial<Row>) => void} */
function editRow(at, changes) {
  if (!played) return;
  const rows = played.rows.with(at, { ...played.rows[at], ...changes });
  doubts = doubts.filter((key) => key !== rowKey(rows[at], at));
  const { answer, date } = played;
  const isAnswer = answer !== undefined && lexicon.fitting([answer], rows).length;
  offer({ rows, answer: isAnswer ? answer : undefined, date }, {});
}

/** @param {{rows: Row[], unsure: number[]}} read */
function offerScreenshot({ rows, unsure }) {
  doubts = unsure.map((at) => rowKey(rows[at], at));
  // A picture does not tell the mode, except by breaking a rule.
  const isNormal = rows.some(({ guess }, at) => lexicon.brokenRule(guess, rows.slice(0, at)));
  offer({ rows, answer: undefined }, { ...choicesIn(choices.visitor), ...(isNormal && { mode: "normal" }) });
  editor.box.open = true;
  toReport();
}

async function submit(isExample = false) {
  const loading = loadParser();
  if (loading) await loading;
  try {
    const read = readForm(form, linkedDate);
    const rows = rowsText(read.played.rows);
    if (isExample) givenRows = rows;
    ownRows = keep.checked && rows !== givenRows ? rows : "";
    isNew = keep.checked;
    const fromGrid = read.isHard === null ? {} : { mode: read.isHard ? "hard" : "normal" };
    review(read.played, isExample ? choicesIn(choices.visitor) : fromGrid);
    if (editor.hasProblem) toReport();
  } catch (error) {
    if (!(error instanceof InputProblem)) throw error;
    say(message, error instanceof FormProblem ? error.parts : error.message, true);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
// A report never stands under other guesses than its own. Back brings it back.
form.addEventListener("input", ({ target }) => {
  if (target === form.elements.namedItem("screenshot")) return;
  if (target === keep) {
    // A tick is the visitor's word that the game is theirs.
    [ownRows, givenRows] = ["", ""];
    return change(keepState());
  }
  const isShare = target === field(form, "grid") || target === form.querySelector("[name=which]:checked");
  if (isShare) lastGame.afterInput(target);
  const edited = isShare && fillFromShare(target) ? field(form, "guesses") : target;
  const own = lastGame.isSameGame ? choices.game : choicesIn(choices.visitor);
  change({ ...playedState(undefined), unsure: undefined, ...keepState(), ...own }, { isDraft: true });
  lastGame.afterInput(edited);
});
byId("options").addEventListener("change", (event) => {
  const { name, value, type, checked } = /** @type {HTMLInputElement} */ (event.target);
  choices.game[name] = type === "checkbox" ? String(Number(checked)) : value;
  if (keep.checked || !played) choices.visitor[name] = choices.game[name];
  if (keep.checked) return;
  // How someone else played is no setting of the visitor's, so ui/options.js must not remember it.
  event.stopPropagation();
  change({ [name]: choices.game[name] });
});
byId("example").addEventListener("click", () => {
  fillForm(form, undefined);
  field(form, "guesses").value = site.examples.game.map((word) => lexicon.show(word)).join(" ");
  submit(true);
});

follow(
  ["rows", "answer", "date", "hidden", "unsure", "keep", "mode", "list", "familiar"],
  (linked, cause) => {
    const state = revealedState(linked);
    const rows = readRows(state.rows);
    const answer = state.answer ? readWord(state.answer) : undefined;
    if (answer !== undefined && !lexicon.fitting([answer], rows).length)
      throw new InputProblem(t("Its answer does not fit its colors."));
    // What was typed while the page loaded is kept.
    const isTyped = turn === 0 && !rows.length;
    played = rows.length ? { rows, answer, date: checkedDate(state) } : undefined;
    isHidden = Boolean(played) && state !== linked;
    isOnlyOffered = linked.keep === "0";
    const numbers = linked.unsure?.split(",").map(Number);
    if (played) doubts = rows.map(rowKey).filter((_, at) => numbers?.includes(at + 1));
    if (played) choices.game = choicesIn(linked);
    else if (cause === "link" || turn === 0) choices.visitor = choicesIn(linked);
    if (cause !== "control" && !isTyped) {
      fillForm(form, isHidden ? undefined : played, isOnlyOffered);
      lastGame.note();
      [givenRows, linkedDate] = [rowsText(rows), played?.date];
    }
    if (isOnlyOffered) [keep.checked, ownRows] = [false, ""];
    show();
    isAskedFor = cause === "link" && !isHidden && !linked.at;
    if (isAskedFor && editor.hasProblem) toReport();
  },
  (linked) => {
    const { mode, list, familiar } = revealedState(linked);
    return { mode, list, familiar };
  },
);
await start(() => choicesIn(choices.visitor));
takeScreenshots(message, offerScreenshot);
