// What to play at any point of a game: one word first, then the other good guesses and the words left.
/** @import { GameState, Situation } from "../engine/game.js" */
/** @import { Findings } from "./adviser.js" */
/** @import { Child } from "./dom.js" */
import { situationOf } from "../engine/game.js";
import { chanceText } from "../engine/numerals.js";
import { patternsOf } from "../engine/patterns.js";
import { canOccur, isWin } from "../engine/rules.js";
import { t, tn } from "../engine/text.js";
import { WordSet } from "../engine/word-set.js";
import { familiarNotes, headOf, noticesOf, verdictOf } from "./advice-card.js";
import { checkFamiliarWords, findAdvice } from "./adviser.js";
import { busy, element, fill, sentences } from "./dom.js";
import { WORKER_FAILED } from "./job-worker.js";
import { pause } from "./pause.js";
import { Progress } from "./progress.js";
import { rich, richn } from "./rich.js";
import { lexicon } from "./this-site.js";
import { goodGuesses, TopGuesses } from "./top-guesses.js";
import { named, unshownOthers, wordList } from "./words.js";

/** Most advice is final this soon, and a first pick would only flash by. */
const FIRST_PICK_DELAY_MS = 250;
/** For this long after the word changes its buttons are off, since a finger may be on its way to the old word's. */
const REACTION_MS = 800;
const FIRST_LISTED = 12;

/**
 * Names the row where the words ran out. No allowed word may fit all the rows.
 * @param {GameState["rows"]} rows
 */
export function contradiction(rows) {
  const at = rows.findIndex((_, turn) => !lexicon.fitting(lexicon.widest.words, rows.slice(0, turn + 1)).length);
  const { guess, coloring } = rows[at];
  const places = { row: at + 1, word: named(guess) };
  const isOnly = rows.length === 1;
  const text = canOccur(lexicon.tiles[guess], coloring)
    ? sentences(
        isOnly
          ? rich("No allowed word is left after {word}.", places)
          : rich("No allowed word is left after row {row}, {word}.", places),
        at ? t("Check its colors and those above it.") : t("Check its colors."),
      )
    : sentences(
        isOnly
          ? rich("No answer could give these colors to {word}.", places)
          : rich("No answer could give these colors to row {row}, {word}.", places),
        t("A tile is probably mis-tapped."),
      );
  return { at, text };
}

/**
 * The words left on a list with weights: likeliest first, each with its chance.
 * @param {Situation} situation
 */
function chancesLeft({ state, game, left, hidden }) {
  const [{ used }, weight] = [lexicon.list(state.list), game.weightOf(left)];
  const list = wordList(game.likeliestFirst(left), hidden, FIRST_LISTED, (word) => [
    named(word),
    " ",
    element("span", {}, chanceText(game.weights[word] / weight)),
    ...(used.has(word) ? [" ", element("small", {}, t("used"))] : []),
  ]);
  list.classList.add("chances");
  const key = element("p", { class: "small" }, t("A used word has been the answer before, and can be again."));
  return [list, left.some((word) => used.has(word)) && key];
}

/** @param {Situation} situation */
function wordsLeft(situation) {
  const { game, left, others, hidden } = situation;
  const alsoFit = tn(
    "{count} word outside the answer list also fits",
    "{count} words outside the answer list also fit",
    others.length,
  );
  const otherWords = wordList(others, unshownOthers(situation), FIRST_LISTED);
  return [
    element("h3", {}, tn("{count} word left", "{count} words left", left.length)),
    ...(game.isWeighted ? chancesLeft(situation) : [wordList(left, hidden)]),
    others.length > 0 && element("div", { class: "wider" }, element("h3", {}, alsoFit), otherWords),
  ];
}

export class Advice {
  #card = element("div", { class: "advice-card", role: "status", tabindex: -1 });
  #actions = element("div");
  /** @type {HTMLDetailsElement} It stays open from one guess to the next. */
  #fold = element("details");
  #details = element("div", { class: "advice-details" });
  #topGuesses = new TopGuesses();
  /** Ends the work for the game on show. */
  #work = new AbortController();
  /** @type {{guess?: number, replaced?: number}} The word on show for this game, and the one before it. */
  #shown = {};

  /**
   * @param {HTMLElement} box For the word to play; its content stands until there is a game. The details go at the end
   *   of its parent, so that the options can come between.
   * @param {(state: GameState, guess: number | undefined) => Child | Child[]} onward The links and buttons that lead on
   *   from the advised word, which is undefined once the game is won.
   */
  constructor(box, onward) {
    this.box = box;
    this.onward = onward;
    this.invitation = [...box.childNodes];
    box.parentElement?.append(this.#details);
  }

  clear() {
    this.#work.abort();
    fill(this.box, this.invitation);
    fill(this.#details);
    document.documentElement.classList.remove("resuming");
  }

  /** @param {GameState} chosen */
  async show(chosen) {
    this.#work.abort();
    [this.#work, this.#shown] = [new AbortController(), {}];
    const [card, { signal }, height] = [this.#card, this.#work, this.#card.offsetHeight];
    card.style.minHeight = "";
    if (!card.isConnected) fill(this.box, element("h2", { class: "unseen" }, t("Advice")), card);
    fill(this.#details);
    const situation = situationOf(lexicon, chosen);
    const { game, rows, left } = situation;
    const last = rows.at(-1);
    if (!left.length) return fill(card, element("p", { class: "notice" }, contradiction(rows).text));
    const showFold = (/** @type {number[]} */ guesses = []) => {
      this.#topGuesses.show(situation, guesses);
      if (!this.#topGuesses.box.isConnected) this.#details.append(this.#topGuesses.box);
    };
    if (last && isWin(last.coloring)) {
      if (rows.length > 1) showFold();
      const places = { word: named(last.guess) };
      const score = richn("{word}, in {count} guess.", "{word}, in {count} guesses.", rows.length, places);
      const eyebrow = element("p", { class: "eyebrow" }, t("Solved"));
      return fill(card, eyebrow, element("p", {}, score), this.onward(chosen, undefined));
    }

    const comparison = element("div", {}, left.length > 1 && busy(t("Comparing the guesses")));
    fill(this.#details, rows.length > 0 && wordsLeft(situation), comparison);
    if (rows.length > 1 && left.length === 1) showFold();
    const progress = new Progress(t("Finding the best guess"));
    fill(card, progress.line);
    // The card keeps its height meanwhile, or the options below it would jump from under the finger.
    if (height) card.style.minHeight = `${height}px`;
    // The comparison needs this table, so it is made while the worker is busy.
    pause(0).then(() => patternsOf(lexicon));

    /** @type {Findings} */
    const findings = {};
    let isDue = false;
    pause(FIRST_PICK_DELAY_MS).then(() => {
      isDue = true;
      if (!signal.aborted && !findings.isFinal) this.#showWord(chosen, situation, findings, progress);
    });
    try {
      await findAdvice(situation, signal, progress.show, (news) => {
        if (signal.aborted) return;
        const { suggested, play, isFinal } = Object.assign(findings, news);
        const isAboutTheWord = !news.suggested || !play;
        if (isAboutTheWord && (isDue || isFinal)) this.#showWord(chosen, situation, findings, progress);
        if (!suggested || !(news.suggested || (isFinal && play))) return;
        const { guesses, view } = goodGuesses(new WordSet(game, left), suggested, isFinal ? play : null);
        fill(comparison, view);
        showFold([...new Set([...suggested.top.map(({ guess }) => guess), ...guesses])]);
      });
    } catch (error) {
      if (!signal.aborted) {
        this.#work.abort();
        fill(comparison);
        fill(findings.isFinal ? comparison : card, element("p", { class: "notice" }, WORKER_FAILED));
      }
      throw error;
    }
  }

  /** @type {(chosen: GameState, situation: Situation, findings: Findings, progress: Progress) => void} */
  #showWord(chosen, situation, findings, progress) {
    const [card, verdict] = [this.#card, verdictOf(findings, situation)];
    if (!verdict) return;
    if (verdict.guess !== this.#shown.guess) this.#offer(chosen, verdict.guess);
    // The buttons stay where they are, so that a tap or the focus on one is not lost. The bar stays, or it would blink.
    for (const child of [...card.children]) if (child !== this.#actions && child !== progress.line) child.remove();
    if (!card.contains(this.#actions)) card.prepend(this.#actions);
    this.#actions.before(...noticesOf(chosen, situation), ...headOf(verdict, findings, this.#shown.replaced));
    if (!findings.isFinal) return progress.say(t("Looking for a better guess"));
    progress.line.remove();
    card.style.minHeight = "";
    // With one word left and no other that fits, there is nothing to explain.
    if (situation.left.length === 1 && !situation.others.length) return;

    const [fold, notes, { signal }] = [this.#fold, element("div"), this.#work];
    fill(fold, element("summary", {}, t("Why this word?")), element("p", {}, sentences(...verdict.reasons)), notes);
    card.append(fold);
    // The notes take two searches, which wait until the fold is open.
    const showNotes = async () => {
      if (!fold.open || signal.aborted) return;
      fold.ontoggle = null;
      const checking = new Progress(t("Checking the familiar words"));
      fill(notes, checking.line);
      const found = await checkFamiliarWords(situation, verdict.guess, signal, checking.show).catch(() => undefined);
      fill(notes, found ? familiarNotes(found, findings, situation) : WORKER_FAILED);
    };
    fold.ontoggle = showNotes;
    showNotes();
  }

  /** @type {(chosen: GameState, guess: number) => Promise<void>} */
  async #offer(chosen, guess) {
    this.#shown = { guess, replaced: this.#shown.guess };
    if (this.#actions.contains(document.activeElement)) this.#card.focus({ preventScroll: true });
    fill(this.#actions, this.onward(chosen, guess));
    if (this.#shown.replaced === undefined) return;
    const buttons = this.#actions.querySelectorAll("button");
    for (const button of buttons) button.disabled = true;
    await pause(REACTION_MS);
    for (const button of buttons) button.disabled = false;
  }
}
