// A whole game on one board or several: rows to enter, color, edit and remove, with advice or hints after each.

import { boardsOf, leftOnBoard } from "../../engine/boards.js";
import { InputProblem } from "../../engine/input-problem.js";
import { t, tn } from "../../engine/text.js";
import { reportLoadFailure } from "../../site.js";
import { Advice, contradiction } from "../../ui/advice.js";
import { busy, byId, element, fill, say, sentences } from "../../ui/dom.js";
import { gameLink, MOST_ROWS, readTurns, turnsText, unsureText } from "../../ui/links.js";
import { CHOICES, chosen, setSwitch } from "../../ui/options.js";
import { rich } from "../../ui/rich.js";
import { takeScreenshots } from "../../ui/screenshot.js";
import { remember, settings } from "../../ui/settings.js";
import { change, follow, start } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { openingOffer } from "../../ui/typed-opening.js";
import { named, notAWord, whyNotAWord } from "../../ui/words.js";
import { colorKeys, input, type, worthOf } from "./entry.js";
import { keepInView } from "./in-view.js";
import { ALL_GREEN, RowView } from "./rows.js";

/** @typedef {import("../../engine/boards.js").Turn & {isUnsure?: boolean}} Turn A screenshot may leave one in doubt. */

const BOARD_COUNTS = ["1", "2", "4", "8"];

/** @type {Turn[]} */
let turns = [];
let boardCount = 1;
let isHinting = false;
/** @type {number | undefined} The row whose word is being retyped. */
let editing;
/** @type {RowView[]} */
let rowViews = [];
/** @type {import("./coach.js").Coach | undefined} */
let coach;

const [message, hints] = [byId("message"), byId("hints", HTMLInputElement)];
const advice = new Advice(byId("advice"), onward);
const isPlain = () => boardCount === 1 && !isHinting;

/** @param {Turn[]} own */
const unsureOf = (own) => own.flatMap(({ isUnsure }, turn) => (isUnsure ? turn : []));

/** The game before a turn, or the whole of it. */
function gameBefore(turn = turns.length) {
  return { boards: boardsOf(turns.slice(0, turn), boardCount), played: turn, isHinting };
}

/**
 * @param {import("../../engine/game.js").GameState} advised
 * @param {number | undefined} guess Undefined once the game is won.
 */
function onward({ rows }, guess) {
  if (guess !== undefined) return buttons(guess, rows.length && lexicon.fitting([guess], rows).length ? 1 : undefined);
  return element(
    "p",
    {},
    element("a", { href: gameLink("review", rows, unsureOf(turns)) }, t("See what each guess was worth")),
  );
}

/**
 * @param {number} guess
 * @param {number} [board] The one that it may win.
 */
function buttons(guess, board) {
  const usual = turns.length ? undefined : lexicon.index.get(settings.opener);
  const won = board !== undefined && (boardCount > 1 ? t("It won board {board}", { board }) : t("It won"));
  return element(
    "p",
    { class: "actions" },
    element("button", { class: "primary", click: () => add(guess) }, t("I played it")),
    won && element("button", { click: () => add(guess, board) }, won),
    usual !== undefined &&
      usual !== guess &&
      element("button", { click: () => add(usual) }, rich("I played {word}", { word: named(usual) })),
  );
}

/**
 * Several boards have no hard mode.
 * @param {number} guess
 */
const brokenRule = (guess, turn = turns.length) =>
  boardCount === 1 && chosen.mode !== "normal" && lexicon.brokenRule(guess, gameBefore(turn).boards[0].rows);

/** Says how the typed word would do. Returns it if it can be played. */
function preview(isEntered = false) {
  coach?.stopJudging();
  const [text, game] = [input.value, gameBefore(editing)];
  const guess = lexicon.find(text);
  const isWhole = isEntered ? text.trim() !== "" : lexicon.fold(text).length >= lexicon.length;
  // The nearest words could include the answer.
  const whyNot = () => (isHinting ? whyNotAWord(text) : notAWord(text, (word) => type(lexicon.tiles[word])));
  const problem = guess === undefined ? isWhole && whyNot() : brokenRule(guess, editing);
  const offer = !game.played && openingOffer(text);
  say(message, offer || problem, !offer);
  if (problem) message.scrollIntoView({ block: "nearest" });
  if (guess === undefined || problem) return undefined;
  if (isPlain()) say(message, worthOf(guess, game.boards[0].rows));
  else coach?.judge(guess, game, message);
  return guess;
}

/**
 * A new row starts gray, but for the greens already known.
 * @param {number} guess
 * @param {import("../../engine/lexicon.js").Row[]} rows
 */
function knownColors(guess, rows) {
  const isKnown = (/** @type {string} */ tile, /** @type {number} */ place) =>
    rows.some((row) => row.coloring[place] === "G" && lexicon.tiles[row.guess][place] === tile);
  return lexicon.tiles[guess].map((tile, place) => (isKnown(tile, place) ? "G" : "B")).join("");
}

/**
 * @param {number} guess
 * @param {number} [wonBoard]
 */
function add(guess, wonBoard) {
  if (turns.length === MOST_ROWS)
    return say(
      message,
      tn("{count} row is the most. Remove one first.", "{count} rows is the most. Remove one first.", MOST_ROWS),
      true,
    );
  if (!turns.length) remember({ opener: lexicon.words[guess] });
  input.value = "";
  const colorings = gameBefore().boards.map(({ number, rows, isWon }) =>
    isWon && boardCount > 1 ? undefined : number === wonBoard ? ALL_GREEN : knownColors(guess, rows),
  );
  setTurns([...turns, { guess, colorings }]);
  rowViews[turns.length - 1].focus();
}

/** @param {number | undefined} turn */
function edit(turn) {
  editing = turn;
  input.value = turn === undefined ? "" : lexicon.show(turns[turn].guess);
  fill(byId("enter"), turn === undefined ? t("Enter") : t("Replace row {row}", { row: turn + 1 }));
  for (const [at, view] of rowViews.entries()) view.edit.setAttribute("aria-pressed", String(at === turn));
  preview();
}

/**
 * A row that the visitor has changed or confirmed is no longer in doubt.
 * @param {number} turn
 * @param {Partial<Turn>} changes
 */
const setTurn = (turn, changes) => setTurns(turns.with(turn, { ...turns[turn], ...changes, isUnsure: false }));

/** @param {Turn[]} changed */
function setTurns(changed, boards = boardCount) {
  change({
    boards: boards > 1 ? `${boards}` : undefined,
    rows: turnsText(changed) || undefined,
    unsure: unsureText(unsureOf(changed)),
  });
}

/** @param {number} turn */
const rowView = (turn) =>
  new RowView(turn, boardCount, {
    color: (board, coloring) => setTurn(turn, { colorings: turns[turn].colorings.with(board, coloring) }),
    retype() {
      edit(editing === turn ? undefined : turn);
      input.select();
    },
    remove() {
      setTurns(turns.toSpliced(turn, 1));
      (rowViews.at(-1)?.edit ?? byId("enter")).focus();
    },
  });

/** @param {number} turn */
function doubt(turn) {
  const click = () => {
    setTurn(turn, {});
    rowViews[turn].focus();
  };
  const confirm = element("button", { class: "plain", click }, t("It is right"));
  return sentences(
    t("The picture left this row in doubt. Check its letters and colors, and that no row is missing."),
    confirm,
  );
}

function showRows() {
  if (rowViews.length !== turns.length || rowViews.some(({ lines }) => lines.length !== boardCount)) {
    rowViews = turns.map((_, turn) => rowView(turn));
    rowViews.at(-1)?.fold?.setAttribute("open", "");
    byId("rows").replaceChildren(...rowViews.map(({ item }) => item));
    if (editing !== undefined) edit(undefined);
  }
  const { boards } = gameBefore();
  const [{ rows }] = boards;
  const ranOutAt = boardCount > 1 || lexicon.fitting(lexicon.widest.words, rows).length ? -1 : contradiction(rows).at;
  turns.forEach((own, turn) => {
    const problem = brokenRule(own.guess, turn) || (turn === ranOutAt && t("No word fits these colors yet."));
    rowViews[turn].show(own, boards, sentences(problem, own.isUnsure && doubt(turn)));
  });
  if (boardCount > 1)
    rowViews
      .at(-1)
      ?.showCounts(boards.map(({ rows, isWon }) => (isWon ? undefined : leftOnBoard(lexicon, rows).left.length)));
  colorKeys(boards.flatMap(({ rows, isWon }) => (isWon && boardCount > 1 ? [] : rows)));
}

async function showAdvice() {
  if (!isPlain() && !coach) {
    advice.clear();
    fill(advice.box, element("div", { class: "advice-card" }, busy(t("Loading the page"))));
    const code = await import("./coach.js").catch(() => void reportLoadFailure());
    if (code) coach ??= new code.Coach(advice, buttons);
    const excuse = t("Hints and several boards did not load, and are not stored on this device.");
    if (!coach && !isPlain()) return fill(advice.box, element("p", { class: "notice" }, excuse));
  }
  preview();
  const game = gameBefore();
  if (coach) coach.show(game);
  else advice.show({ ...chosen, rows: game.boards[0].rows });
}

input.addEventListener("input", () => preview());
byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const [guess, turn] = [preview(true), editing];
  if (guess === undefined) return;
  if (turn === undefined) return add(guess);
  edit(undefined);
  setTurn(turn, { guess });
});

function restart(boards = boardCount) {
  edit(undefined);
  setTurns([], boards);
  scrollTo(0, 0);
}
byId("restart").addEventListener("click", () => restart());
byId("boards").addEventListener("change", ({ target }) =>
  restart(Number(/** @type {HTMLInputElement} */ (target).value)),
);
hints.addEventListener("change", () => {
  remember({ hints: hints.checked });
  change({ hints: hints.checked ? "1" : undefined });
});
keepInView(advice.box);

follow(
  ["boards", "rows", "unsure", "hints", ...CHOICES],
  (state, cause) => {
    const boards = state.boards || "1";
    if (!BOARD_COUNTS.includes(boards)) throw new InputProblem(t("A game has 1, 2, 4 or 8 boards."));
    const unsure = state.unsure?.split(",") ?? [];
    turns = readTurns(state.rows, Number(boards)).map((own, turn) => ({
      ...own,
      isUnsure: unsure.includes(`${turn + 1}`),
    }));
    [boardCount, isHinting] = [Number(boards), state.hints === "1"];
    hints.checked = isHinting;
    setSwitch("boards", boards);
    if (boardCount > 1) byId("boards").setAttribute("open", "");
    document.body.classList.toggle("several", boardCount > 1);
    if (editing !== undefined && cause !== "control") edit(undefined);
    showRows();
    showAdvice();
  },
  () => ({ hints: settings.hints ? "1" : undefined }),
);
await start();

takeScreenshots(message, ({ rows, unsure }) => {
  if (boardCount > 1) return say(message, t("A screenshot can be read only for a game on one board."), true);
  edit(undefined);
  const read = rows.map(({ guess, coloring }, at) => ({ guess, colorings: [coloring], isUnsure: unsure.includes(at) }));
  setTurns(read);
  say(message, tn("{count} row was read from the picture.", "{count} rows were read from the picture.", rows.length));
  rowViews[unsure[0] ?? rows.length - 1].focus();
});
