// What solve/ shows in place of the plain advice: hints, and the advice for several boards.
// Most visitors want neither, so main.js loads this when one is chosen.
/** @import { Board } from "../../engine/boards.js" */
/** @import { Advice } from "../../ui/advice.js" */
/** @import { Child } from "../../ui/dom.js" */
import { situationOf } from "../../engine/game.js";
import { t } from "../../engine/text.js";
import { noticesOf } from "../../ui/advice-card.js";
import { element, fill, say, sentences } from "../../ui/dom.js";
import { WORKER_FAILED } from "../../ui/job-worker.js";
import { chosen } from "../../ui/options.js";
import { Progress } from "../../ui/progress.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { showHints } from "./hints.js";
import { SeveralBoards, worker } from "./several.js";
import { judge, verdictOnBoards, verdictOnOneBoard } from "./verdict.js";

/** @typedef {{boards: Board[], played: number, isHinting: boolean}} Coached `played` is the number of guesses. */

export class Coach {
  #card = element("div", { class: "advice-card", role: "status", tabindex: -1 });
  #details = element("div", { class: "advice-details" });
  /** Ends the work on the typed word. */
  #judging = new AbortController();

  /**
   * @param {Advice} advice The plain advice, whose place this takes.
   * @param {(guess: number, board?: number) => Child} actions The buttons under a word that may win this board.
   */
  constructor(advice, actions) {
    this.advice = advice;
    this.actions = actions;
    advice.box.parentElement?.append(this.#details);
  }

  clear() {
    worker.stop();
    this.#card.remove();
    fill(this.#details);
  }

  /** The card stays on the page from one guess to the next, so that screen readers speak its changes. */
  #takePlace() {
    worker.stop();
    if (this.#card.isConnected) return;
    this.advice.clear();
    fill(this.advice.box, element("h2", { class: "unseen" }, t("Advice")), this.#card);
  }

  /** @param {Coached} game */
  show(game) {
    const reveal = () => {
      this.show({ ...game, isHinting: false });
      /** @type {HTMLElement} */ (this.advice.box.lastElementChild).focus({ preventScroll: true });
    };
    if (game.boards.length > 1) return this.#showSeveral(game, reveal);
    const [{ rows, isWon }] = game.boards;
    const state = { ...chosen, rows };
    const situation = situationOf(lexicon, state);
    if (!game.isHinting || isWon || !situation.left.length) {
      this.clear();
      return this.advice.show(state);
    }
    this.#takePlace();
    fill(this.#details);
    showHints(this.#card, situation, noticesOf(state, situation), reveal);
  }

  /** @type {(game: Coached, reveal: () => void) => void} */
  #showSeveral({ boards, played, isHinting }, reveal) {
    const several = new SeveralBoards(boards, played, chosen.familiar);
    const outcome = several.outcome();
    this.#takePlace();
    fill(this.#details, several.wordsLeft(!isHinting));
    if (outcome) return fill(this.#card, outcome);
    if (!isHinting) return void several.advise(this.#card, this.actions);
    const board = several.nearest();
    const which = t("Board {board} has the fewest words left", { board: board.number });
    const above = [...several.notices(), played > 0 && element("p", { class: "eyebrow" }, which)];
    showHints(this.#card, board, above, reveal);
  }

  stopJudging() {
    this.#judging.abort();
    judge.stop();
  }

  /**
   * Says in `line` what a typed word would do. With hints, that is whether it is a good guess.
   * @type {(guess: number, game: Coached, line: HTMLElement) => Promise<void>}
   */
  async judge(guess, { boards, played, isHinting }, line) {
    const several = boards.length > 1 && new SeveralBoards(boards, played, chosen.familiar);
    const state = { ...chosen, rows: boards[0].rows };
    if (several ? several.outcome() : boards[0].isWon || !situationOf(lexicon, state).left.length) return;
    if (several && !isHinting) return say(line, sentences([named(guess), ":"], several.hope(guess)));
    this.#judging = new AbortController();
    const [{ signal }, progress] = [this.#judging, new Progress(t("Measuring your word"), "span")];
    say(line, progress.line);
    try {
      const verdict = await (several
        ? verdictOnBoards(several, guess, progress.show)
        : verdictOnOneBoard(state, guess, signal, progress.show));
      if (signal.aborted) return;
      say(line, verdict);
      line.scrollIntoView({ block: "nearest" });
    } catch (error) {
      say(line, WORKER_FAILED, true);
      throw error;
    }
  }
}
