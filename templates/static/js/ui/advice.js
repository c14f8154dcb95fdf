// What to play at any point of a game: one word first, then the other good guesses and the words left.
import { canOccur, isWin } from "../engine/rules.js";
import { WordSet } from "../engine/word-set.js";
import { builtPlay } from "./built-play.js";
import { lexicon, site } from "./current.js";
import { busy, element, fill } from "./dom.js";
import { choicesTable, Explorer } from "./explorer.js";
import { JobWorker, WORKER_FAILED } from "./job-worker.js";
import { informativeLead, lastWordLead, quickestLead } from "./lead.js";
import { counted, fixed } from "./numerals.js";
import { named, wordList } from "./words.js";

/**
 * @typedef {import("../engine/jobs.js").GameState} GameState
 * @typedef {import("./dom.js").Child} Child
 * @typedef {object} Situation
 * @property {GameState} game Its list is the chosen one, or the narrowest that has a word left.
 * @property {number[]} left
 * @property {number[]} others The allowed words outside that list that fit too.
 */

/**
 * @param {GameState} game
 * @returns {Situation}
 */
export function situationOf(game) {
  const fitting = lexicon.fitting(lexicon.widest.words, game.rows);
  const fits = new Set(fitting);
  const list = [lexicon.list(game.list), ...lexicon.lists].find(({ words }) => words.some((word) => fits.has(word)));
  const left = new Set(list?.words.filter((word) => fits.has(word)));
  return {
    game: { ...game, list: list?.name ?? game.list },
    left: [...left],
    others: fitting.filter((word) => !left.has(word)),
  };
}

/**
 * Names the row where the words ran out. No allowed word may fit all the rows.
 * @param {GameState["rows"]} rows
 */
export function contradiction(rows) {
  const at = rows.findIndex((_, turn) => !lexicon.fitting(lexicon.widest.words, rows.slice(0, turn + 1)).length);
  const { guess, coloring } = rows[at];
  const row = rows.length > 1 ? [`row ${at + 1}, `, named(guess)] : [named(guess)];
  const text = canOccur(lexicon.tiles[guess], coloring)
    ? ["No allowed word is left after ", ...row, `. Check its colors${at ? " and those above it" : ""}.`]
    : ["No answer could give these colors to ", ...row, ". A tile is probably mis-tapped."];
  return { at, text };
}

/** @param {Situation} situation */
function wordsLeft({ game, left, others }) {
  const wider = lexicon.lists.flatMap((list) => {
    const listed = new Set(list.words);
    const words = others.filter((word) => listed.has(word));
    others = others.filter((word) => !listed.has(word));
    if (!words.length) return [];
    const heading = element(
      "h3",
      {},
      `${fixed(words.length)} more of ${list.described} also fit${words.length === 1 ? "s" : ""}`,
    );
    // The widest list has words that a classroom would rather not see.
    const isKeptBack = game.familiar && words.some((word) => !lexicon.isFamiliar(word));
    return element(
      "div",
      { class: "wider" },
      heading,
      isKeptBack ? element("p", { class: "small" }, "Hidden, as not familiar.") : wordList(words, 12),
    );
  });
  return [
    element("h3", {}, `${fixed(left.length)} left of ${lexicon.list(game.list).described}`),
    wordList(left),
    ...wider,
  ];
}

export class Advice {
  #suggester = new JobWorker();
  #searcher = new JobWorker();
  #explorer = new Explorer();
  #lead = element("div", { class: "lead", role: "status" });
  #rest = element("div", { class: "advice-details" });
  #turn = 0;

  /**
   * @param {HTMLElement} box For the word to play; its content stands until there is a game. The details go at the end
   *   of its parent, so that the options can come between.
   * @param {(game: GameState, guess: number | undefined) => Child | Child[]} onward What leads on from the advised word.
   */
  constructor(box, onward) {
    this.box = box;
    this.onward = onward;
    this.invitation = [...box.childNodes];
    box.parentElement?.append(this.#rest);
  }

  /** Call it when a game is about to begin. */
  warmUp() {
    this.#suggester.start();
  }

  clear() {
    this.#turn++;
    this.#searcher.stop();
    fill(this.box, this.invitation);
    fill(this.#rest);
    document.documentElement.classList.remove("resuming");
  }

  /** @param {GameState} chosen */
  async show(chosen) {
    const turn = ++this.#turn;
    this.#searcher.stop();
    if (!this.#lead.isConnected) fill(this.box, element("h2", { class: "unseen" }, "Advice"), this.#lead);
    const situation = situationOf(chosen);
    const { game, left } = situation;
    const last = game.rows[game.rows.length - 1];
    fill(this.#rest);
    if (!left.length) return fill(this.#lead, element("p", { class: "notice" }, contradiction(game.rows).text));
    if (last && isWin(last.coloring)) {
      const solved = [
        element("p", { class: "eyebrow" }, "Solved"),
        element("p", {}, named(last.guess), `, in ${counted(game.rows.length, "guess", "guesses")}.`),
      ];
      return fill(this.#lead, solved, this.onward(chosen, undefined));
    }

    const preface = [
      game.list !== chosen.list &&
        `None of ${lexicon.list(chosen.list).described} fits, so this advice is for ${lexicon.list(game.list).described}.`,
      game.rows.length >= lexicon.limit && `The game's ${lexicon.limit} guesses are used up, but you can play on.`,
    ].map((text) => text && element("p", { class: "notice" }, text));
    const choices = element("div");
    fill(this.#rest, game.rows.length > 0 && wordsLeft(situation), choices);
    /** @type {(guess: number, parts: Child[]) => void} */
    const lead = (guess, parts) => fill(this.#lead, preface, parts, this.onward(chosen, guess));
    if (left.length === 1) return lead(left[0], lastWordLead(situation));

    // The box keeps its height meanwhile, or the options below it would jump from under the finger.
    const waiting = busy("Finding the best guess");
    waiting.style.minHeight = `${this.#contentHeight()}px`;
    fill(this.#lead, waiting);
    const isCurrent = () => turn === this.#turn;
    // A site built without the search leads its colorings by bits, as its tables do.
    const isSearched = site.isSearched || game.rows.length > 1;
    const playing = isSearched
      ? builtPlay(game).then((play) => play ?? (isCurrent() ? this.#searcher.run("play", game) : null))
      : null;
    try {
      const suggested = await this.#suggester.run("suggest", game);
      if (!isCurrent()) return;
      const set = new WordSet(lexicon, left);
      this.#showChoices(choices, set, suggested, undefined);
      const play = await playing;
      if (!isCurrent()) return;
      if (!play) return lead(suggested.top[0].guess, informativeLead(suggested, situation, isSearched));
      lead(play.guess, quickestLead(play, suggested.familiar, situation));
      this.#showChoices(choices, set, suggested, play.guess);
    } catch (error) {
      if (isCurrent()) fill(this.#lead, element("p", { class: "notice" }, WORKER_FAILED));
      throw error;
    }
  }

  #contentHeight() {
    const { paddingTop, paddingBottom } = getComputedStyle(this.#lead);
    return this.#lead.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  }

  /**
   * @param {HTMLElement} box
   * @param {WordSet} set
   * @param {ReturnType<typeof import("../engine/jobs.js").suggest>} suggested
   * @param {number | undefined} quickest
   */
  #showChoices(box, set, { top, familiar, canWin }, quickest) {
    const roles = [
      ...(quickest === undefined ? [] : [{ figures: set.figures(quickest), label: "wins soonest" }]),
      { figures: top[0], label: "most bits" },
      ...(lexicon.data.familiarCount < lexicon.count ? [{ figures: familiar, label: "best familiar" }] : []),
      { figures: canWin, label: "best that could win" },
    ];
    const once = (/** @type {typeof top} */ all) =>
      all.filter(({ guess }, at) => all.findIndex((other) => other.guess === guess) === at);
    const choices = once(roles.map(({ figures }) => figures)).map((figures) => ({
      figures,
      label: roles
        .filter((role) => role.figures.guess === figures.guess)
        .map(({ label }) => label)
        .join(", "),
    }));
    const key =
      "Each bit halves the words left. A bucket is the words that share a coloring; expected left is how many remain on average. A dot marks a word that could win.";
    fill(box, element("h3", {}, "Good guesses"), choicesTable(choices), element("p", { class: "small" }, key));
    this.#explorer.show(set, once([...top, ...choices.map(({ figures }) => figures)]));
    if (!this.#explorer.box.isConnected) this.#rest.append(this.#explorer.box);
  }
}
