// The advice for several boards: one word for them all, the board that it may win, and each board's words left.
/** @import { Board, Turn } from "../../engine/boards.js" */
/** @import { Child } from "../../ui/dom.js" */
import { leftOnBoard, limitFor } from "../../engine/boards.js";
import { Game } from "../../engine/game.js";
import { chanceText } from "../../engine/numerals.js";
import { listed, t, tn } from "../../engine/text.js";
import { contradiction } from "../../ui/advice.js";
import { headOf } from "../../ui/advice-card.js";
import { element, fill, sentences } from "../../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../../ui/job-worker.js";
import { Progress } from "../../ui/progress.js";
import { lexicon } from "../../ui/this-site.js";
import { wordList } from "../../ui/words.js";

const FIRST_LISTED = 12;

export const worker = new JobWorker();

/** @param {Child | Child[]} text */
const notice = (text) => element("p", { class: "notice" }, text);

export class SeveralBoards {
  /**
   * @param {Board[]} boards
   * @param {number} played The number of guesses.
   * @param {boolean} familiar
   */
  constructor(boards, played, familiar) {
    this.boards = boards.map((board) => ({ ...board, ...leftOnBoard(lexicon, board.rows) }));
    this.played = played;
    this.limit = limitFor(lexicon, boards.length);
    this.open = this.boards.filter(({ isWon }) => !isWon);
    /** @type {import("../../engine/boards-advice.js").BoardsPosition} */
    this.position = { lefts: this.open.map(({ left }) => left), guessesLeft: this.limit - played, familiar };
  }

  /** What the card says when there is nothing to advise: the game is over, or its colors need mending. */
  outcome() {
    const broken = this.boards.find(({ left }) => !left.length);
    if (broken) {
      const [{ at, text }, places] = [contradiction(broken.rows), { board: broken.number }];
      // A row that was just added is still gray, which is no mistake.
      if (at === this.played - 1)
        return [
          element("p", {}, t("No word fits board {board} yet. Color its last row, or check those above.", places)),
        ];
      return [notice(sentences(t("Check board {board}.", places), text))];
    }
    const blank = this.open.find(({ rows }) => rows.length < this.played);
    if (blank)
      return [
        notice(t("Row {row} has no colors on board {board}.", { row: blank.rows.length + 1, board: blank.number })),
      ];
    if (this.open.length) return undefined;
    const guesses = Math.max(...this.boards.map(({ rows }) => rows.length));
    const score = tn("All boards, in {count} guess.", "All boards, in {count} guesses.", guesses);
    const late = tn("The game allows {count} guess.", "The game allows {count} guesses.", this.limit);
    return [
      element("p", { class: "eyebrow" }, t("Solved")),
      element("p", {}, sentences(score, guesses > this.limit && late)),
    ];
  }

  notices() {
    const isLost = this.open.length > this.position.guessesLeft;
    return isLost ? [notice(t("Too few guesses are left to win every board, but you can play on."))] : [];
  }

  /** The open board with the fewest words left, which is the one to give hints on. */
  nearest() {
    const [board] = this.open.toSorted((a, b) => a.left.length - b.left.length);
    return { ...board, game: new Game(lexicon, { weights: null }) };
  }

  /**
   * The boards that a guess could win.
   * @param {number} guess
   */
  winnable(guess) {
    return this.open.filter(({ left }) => left.includes(guess));
  }

  /** @param {number} guess */
  hope(guess) {
    const boards = this.winnable(guess);
    if (!boards.length) return t("It is not among the words left on any board.");
    // Boards that one word fits have had the same colorings, so their chances are the same.
    const places = {
      boards: listed(
        boards.map(({ number }) => String(number)),
        "or",
      ).join(""),
      chance: chanceText(1 / boards[0].left.length),
    };
    return boards[0].left.length === 1
      ? t("It is the last word left on board {boards}.", places)
      : boards.length > 1
        ? t("It may win board {boards}, with a chance of {chance} on each.", places)
        : t("It may win board {boards}, with a chance of {chance}.", places);
  }

  /**
   * Each board's words left, or only how many.
   * @param {boolean} isNamed
   */
  wordsLeft(isNamed) {
    const parts = this.boards.map(({ number, rows, isWon, left, list }) => {
      const places = { board: number, row: rows.length };
      if (isWon) return element("h3", {}, t("Board {board}: won in row {row}", places));
      const wider = t("No word on the answer list fits, so this advice is for {answers}.", { answers: list.described });
      return element(
        "div",
        {},
        element(
          "h3",
          {},
          tn("Board {board}: {count} word left", "Board {board}: {count} words left", left.length, places),
        ),
        list !== lexicon.boardList && left.length > 0 && element("p", { class: "small" }, wider),
        isNamed && wordList(left, lexicon.hidden(left, rows), FIRST_LISTED),
      );
    });
    return this.played ? parts : [];
  }

  /**
   * @param {HTMLElement} card
   * @param {(guess: number, board?: number) => Child} actions Given the board that the guess may win, if there is just one.
   */
  async advise(card, actions) {
    const progress = new Progress(t("Finding the best guess"));
    fill(card, progress.line);
    const guess = await worker.run("boardsGuess", this.position, progress.show).catch((error) => {
      fill(card, notice(WORKER_FAILED));
      throw error;
    });
    const turn = t("This is guess {turn} of {limit}.", { turn: this.played + 1, limit: this.limit });
    const line = sentences(this.hope(guess), this.played < this.limit && turn);
    const winnable = this.winnable(guess);
    const board = winnable.length === 1 ? winnable[0].number : undefined;
    const scope = t("This advice is for {answers}, all equally likely.", { answers: lexicon.boardList.described });
    const head = headOf({ guess, line, reasons: [] }, { isFinal: true });
    fill(card, this.notices(), head, actions(guess, board), element("p", { class: "small" }, scope));
  }
}
