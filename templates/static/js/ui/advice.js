// What to play at any point of a game: one word first, then the other good guesses and the words left.

import { hasFamiliarLeft, situationOf as situationIn } from "../engine/game.js";
import { chanceText } from "../engine/numerals.js";
import { patternsOf } from "../engine/patterns.js";
import { canOccur, isWin } from "../engine/rules.js";
import { listed, t, tn } from "../engine/text.js";
import { likeliestFirst, weightOf } from "../engine/weights.js";
import { WordSet } from "../engine/word-set.js";
import { asidesOf, headOf, leadOf } from "./advice-card.js";
import { Adviser } from "./adviser.js";
import { busy, element, fill, sentences } from "./dom.js";
import { WORKER_FAILED } from "./job-worker.js";
import { giveWay, pause } from "./pause.js";
import { rich, richn } from "./rich.js";
import { lexicon } from "./this-site.js";
import { choicesTable, Explorer } from "./top-guesses.js";
import { named, unshownOthers, wordList } from "./words.js";

/**
 * @typedef {import("../engine/game.js").GameState} GameState
 * @typedef {import("../engine/game.js").Situation} Situation
 * @typedef {import("./adviser.js").Findings} Findings
 * @typedef {import("./dom.js").Child} Child
 */

/** Most advice settles within this many milliseconds, and a first pick would only flash by. */
const FIRST_PICK_DELAY = 250;
/** For this long after the word changes its buttons are off, since a finger may be on its way to the old word's. */
const REACTION_TIME = 800;

/** @param {GameState} game */
export const situationOf = (game) => situationIn(lexicon, game);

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

/** @param {Situation} situation */
function wordsLeft(situation) {
  const { left, others, weights, hidden } = situation;
  const alsoFit = tn(
    "{count} word outside the answer list also fits",
    "{count} words outside the answer list also fit",
    others.length,
  );
  return [
    element("h3", {}, tn("{count} word left", "{count} words left", left.length)),
    ...(weights ? chancesLeft(situation, weights) : [wordList(left, hidden)]),
    others.length > 0 &&
      element("div", { class: "wider" }, element("h3", {}, alsoFit), wordList(others, unshownOthers(situation), 12)),
  ];
}

/**
 * @param {GameState} chosen
 * @param {Situation} situation
 */
function preface(chosen, situation) {
  const { game } = situation;
  const places = { answers: lexicon.list(game.list).described };
  return [
    game.list !== chosen.list
      ? t("No word on the answer list fits, so this advice is for {answers}.", places)
      : game.list !== lexicon.lists[0].name && t("This advice is for {answers}.", places),
    game.familiar &&
      !hasFamiliarLeft(lexicon, situation) &&
      t("No familiar word is left to suggest, so this advice may name a less familiar one."),
    game.rows.length >= lexicon.limit &&
      tn(
        "The game's {count} guess is used up, but you can play on.",
        "The game's {count} guesses are used up, but you can play on.",
        lexicon.limit,
      ),
  ].flatMap((text) => (text ? [element("p", { class: "notice" }, text)] : []));
}

/**
 * The guesses worth comparing, and what each is good for.
 * @param {Findings} findings
 * @param {Situation} situation
 */
function rolesOf({ suggested, play, isSettled }, { weights }) {
  if (!suggested) return [];
  return [
    ...(play && isSettled
      ? [{ guess: play.guess, label: play.isSubstitute || weights ? t("advised") : t("wins soonest") }]
      : []),
    { guess: suggested.top[0].guess, label: suggested.isSubstitute ? t("many bits") : t("most bits") },
    { guess: suggested.canWin.guess, label: weights ? t("most bits of the likely words") : t("best that could win") },
  ];
}

export class Advice {
  #adviser = new Adviser();
  #explorer = new Explorer();
  #lead = element("div", { class: "advice-card", role: "status", tabindex: -1 });
  #rest = element("div", { class: "advice-details" });
  #actions = element("div");
  #reasons = element("p");
  #asides = element("div");
  /** @type {HTMLDetailsElement} */
  #fold = element(
    "details",
    { toggle: () => this.#showAsides() },
    element("summary", {}, t("Why this word?")),
    this.#reasons,
    this.#asides,
  );
  /** @type {(() => Promise<void>) | undefined} Fills in the asides, whose searches wait for the fold to be opened. */
  #findAsides;
  /** @type {{guess?: number, replaced?: number}} The word on show for this game, and the one before it. */
  #shown = {};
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
    this.#adviser.warmUp();
  }

  clear() {
    this.#turn++;
    this.#adviser.stop();
    fill(this.box, this.invitation);
    fill(this.#rest);
    document.documentElement.classList.remove("resuming");
  }

  /** @param {GameState} chosen */
  async show(chosen) {
    const turn = ++this.#turn;
    this.#adviser.stop();
    this.#shown = {};
    this.#findAsides = undefined;
    const height = this.#lead.offsetHeight;
    this.#lead.style.minHeight = "";
    if (!this.#lead.isConnected) fill(this.box, element("h2", { class: "unseen" }, t("Advice")), this.#lead);
    const situation = situationOf(chosen);
    const { game, left } = situation;
    const last = game.rows[game.rows.length - 1];
    fill(this.#rest);
    if (!left.length) return fill(this.#lead, element("p", { class: "notice" }, contradiction(game.rows).text));
    if (last && isWin(last.coloring)) {
      const solved = [
        element("p", { class: "eyebrow" }, t("Solved")),
        element(
          "p",
          {},
          richn("{word}, in {count} guess.", "{word}, in {count} guesses.", game.rows.length, {
            word: named(last.guess),
          }),
        ),
      ];
      return fill(this.#lead, solved, this.onward(chosen, undefined));
    }

    const choices = element("div", {}, left.length > 1 && busy(t("Comparing the guesses")));
    fill(this.#rest, game.rows.length > 0 && wordsLeft(situation), choices);
    fill(this.#lead, busy(t("Finding the best guess")));
    // The box keeps its height meanwhile, or the options below it would jump from under the finger.
    if (height) this.#lead.style.minHeight = `${height}px`;

    /** @type {Findings} */
    let findings = {};
    let isDue = false;
    const showLead = () =>
      turn === this.#turn && (isDue || findings.isSettled) && this.#showLead(chosen, situation, findings);
    pause(FIRST_PICK_DELAY).then(() => {
      isDue = true;
      if (!findings.isSettled) showLead();
    });
    /** @type {WordSet | undefined} */
    let set;
    const setOfWords = () => {
      set ??= new WordSet(lexicon, left, situation.weights);
      return set;
    };
    let shownRoles = "";
    // The set and its tables are made while the worker is busy, a task each.
    pause(0)
      .then(() => patternsOf(lexicon))
      .then(giveWay)
      .then(() => turn === this.#turn && left.length > 1 && setOfWords());
    try {
      await this.#adviser.advise(situation, (news) => {
        const isNew = news.play !== findings.play || news.isSettled !== findings.isSettled || !news.play;
        findings = news;
        if (isNew) showLead();
        const roles = rolesOf(findings, situation);
        if (!findings.suggested || shownRoles === JSON.stringify(roles)) return;
        shownRoles = JSON.stringify(roles);
        this.#showChoices(choices, setOfWords(), roles, findings.suggested.top, situation);
      });
    } catch (error) {
      if (turn === this.#turn) {
        this.#turn++;
        this.#adviser.stop();
        fill(choices);
        fill(findings.isSettled ? choices : this.#lead, element("p", { class: "notice" }, WORKER_FAILED));
      }
      throw error;
    }
  }

  /**
   * @param {GameState} chosen
   * @param {Situation} situation
   * @param {Findings} findings
   */
  #showLead(chosen, situation, findings) {
    const lead = leadOf(findings, situation);
    if (!lead) return;
    if (lead.guess !== this.#shown.guess) this.#offer(chosen, lead.guess);
    // The buttons stay where they are, so that a tap or the focus on one is not lost.
    for (const child of [...this.#lead.children]) if (child !== this.#actions) child.remove();
    if (!this.#lead.contains(this.#actions)) this.#lead.append(this.#actions);
    this.#actions.before(
      ...preface(chosen, situation),
      ...headOf(lead, Boolean(findings.isSettled), this.#shown.replaced),
    );
    if (!findings.isSettled) return this.#lead.append(busy(t("Looking for a better guess")));
    this.#lead.style.minHeight = "";
    // With one word left and no other that fits, there is nothing to explain.
    if (situation.left.length === 1 && !situation.others.length) return;
    const turn = this.#turn;
    fill(this.#reasons, sentences(...lead.reasons));
    fill(this.#asides);
    this.#lead.append(this.#fold);
    this.#findAsides = async () => {
      fill(this.#asides, busy(t("Checking the familiar words")));
      const asides = await this.#adviser.asides(situation, lead.guess).catch(() => undefined);
      if (turn === this.#turn) fill(this.#asides, asides ? asidesOf(asides, findings, situation) : WORKER_FAILED);
    };
    this.#showAsides();
  }

  #showAsides() {
    if (!this.#fold.open) return;
    this.#findAsides?.();
    this.#findAsides = undefined;
  }

  /**
   * @param {GameState} chosen
   * @param {number} guess
   */
  async #offer(chosen, guess) {
    this.#shown = { guess, replaced: this.#shown.guess };
    if (this.#actions.contains(document.activeElement)) this.#lead.focus({ preventScroll: true });
    fill(this.#actions, this.onward(chosen, guess));
    if (this.#shown.replaced === undefined) return;
    const buttons = this.#actions.querySelectorAll("button");
    for (const button of buttons) button.disabled = true;
    await pause(REACTION_TIME);
    for (const button of buttons) button.disabled = false;
  }

  /**
   * @param {HTMLElement} box
   * @param {WordSet} set
   * @param {ReturnType<typeof rolesOf>} roles
   * @param {import("../engine/word-set.js").SplitStats[]} top
   * @param {Situation} situation
   */
  #showChoices(box, set, roles, top, { hidden, game }) {
    const choices = [...new Set(roles.map(({ guess }) => guess))].map((guess) => ({
      figures: set.figures(guess),
      label: listed(
        roles.flatMap((role) => (role.guess === guess ? [role.label] : [])),
        "plain",
      ).join(""),
    }));
    const key = set.weights
      ? t("Each bit halves the doubt about the answer.")
      : t("Each bit halves the words left. A dot marks a word that could win.");
    fill(box, element("h3", {}, t("Good guesses")), choicesTable(set, choices), element("p", { class: "small" }, key));
    const beyond = choices
      .map(({ figures }) => figures)
      .filter(({ guess }) => !top.some((other) => other.guess === guess));
    this.#explorer.show(set, [...top, ...beyond], hidden, game);
    if (!this.#explorer.box.isConnected) this.#rest.append(this.#explorer.box);
  }
}

const FIRST_SHOWN = 12;

/**
 * @param {import("../engine/game.js").Situation} situation
 * @param {Float64Array} weights
 */
function chancesLeft({ game, left, hidden }, weights) {
  const { used } = lexicon.list(game.list);
  const weight = weightOf(left, weights);
  const entry = (/** @type {number} */ word) => [
    named(word),
    " ",
    element("span", {}, chanceText(weights[word] / weight)),
    used.has(word) && " ",
    used.has(word) && element("small", {}, t("used")),
  ];
  const list = wordList(likeliestFirst(left, weights), hidden, FIRST_SHOWN, entry);
  list.classList.add("chances");
  return [
    list,
    left.some((word) => used.has(word)) &&
      element("p", { class: "small" }, t("A used word has been the answer before, and can be again.")),
  ];
}
