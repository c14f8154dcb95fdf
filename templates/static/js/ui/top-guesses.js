// Under the advice: a table of a few good guesses, and a fold with the ten best by bits and the buckets of any of them.
// The fold also has the buckets of the guesses played, which is what review/ uses it for.
/** @import { Situation } from "../engine/game.js" */
/** @import { Bucket } from "../engine/word-set.js" */
/** @import { Findings, Suggested } from "./adviser.js" */
import { chanceText, fixed } from "../engine/numerals.js";
import { listed, t } from "../engine/text.js";
import { WordSet } from "../engine/word-set.js";
import { busy, element, fill, table } from "./dom.js";
import { readWord, wordText } from "./links.js";
import { change, follow } from "./state.js";
import { lexicon } from "./this-site.js";
import { tileRow } from "./tiles.js";
import { named, notShown } from "./words.js";

/**
 * @typedef {{guess?: number, row?: number, coloring?: string}} Explored A row counts from 1.
 * @typedef {object} Telling What a review does otherwise.
 * @property {string} [id] Of the chart.
 * @property {boolean} [isHidden]
 * @property {string} [scope] A sentence for a saved picture.
 * @property {import("./charts/chart.js").Linker} [link]
 */

/**
 * @param {WordSet} set
 * @param {number[]} guesses
 * @param {(guess: number) => Node} name
 * @param {(guess: number) => Node} [label]
 */
function guessTable(set, guesses, name, label) {
  const { isWeighted } = set.game;
  const rows = guesses.map((guess) => {
    const { bits, expectedLeft, largest, canWin, chance } = set.figures(guess);
    const dot = element("span", { class: "dot", role: "img", "aria-label": t("could win") });
    return [
      [name(guess), ...(canWin && !isWeighted ? [" ", dot] : []), label?.(guess)],
      fixed(bits, 3),
      fixed(expectedLeft, 1),
      isWeighted ? chanceText(chance) : fixed(largest),
    ];
  });
  const last = isWeighted ? t("Chance to win now") : t("Largest bucket");
  return table("choices", [t("Guess"), t("Bits"), t("Expected left"), last], rows);
}

/**
 * The guesses worth comparing, and their table, which says what each is good for.
 * @param {WordSet} set
 * @param {Suggested} suggested
 * @param {Findings["play"]} play
 */
export function goodGuesses(set, { top, canWin, isSubstitute }, play) {
  const { isWeighted } = set.game;
  const roles = [
    ...(play ? [{ guess: play.guess, label: play.isSubstitute || isWeighted ? t("advised") : t("wins soonest") }] : []),
    { guess: top[0].guess, label: isSubstitute ? t("many bits") : t("most bits") },
    { guess: canWin.guess, label: isWeighted ? t("most bits of the likely words") : t("best that could win") },
  ];
  const guesses = [...new Set(roles.map(({ guess }) => guess))];
  const label = (/** @type {number} */ guess) => {
    const labels = roles.filter((role) => role.guess === guess).map((role) => role.label);
    return element("small", {}, listed(labels, "plain"));
  };
  const key = isWeighted
    ? t("Each bit halves the doubt about the answer.")
    : t("Each bit halves the words left. A dot marks a word that could win.");
  const heading = element("h3", {}, t("Good guesses"));
  return { guesses, view: [heading, guessTable(set, guesses, named, label), element("p", { class: "small" }, key)] };
}

/** @type {(word: string, bucket: Bucket, hidden: Set<number>) => HTMLElement} */
function bucketLine(word, { coloring, words, chance }, hidden) {
  const shown = words.filter((own) => !hidden.has(own)).map((own) => lexicon.show(own));
  if (shown.length < words.length) shown.push(`(${notShown(words.length - shown.length)})`);
  const amount = element("b", {}, chance === undefined ? fixed(words.length) : chanceText(chance));
  const contents = element("p", { dir: "auto" }, amount, ` ${shown.join(" ")}`);
  return element("div", {}, tileRow(word, coloring, "small"), contents);
}

/** The fold. Whether it is open, and what is picked in it, is in the address as `explore`. */
export class TopGuesses {
  #summary = element("summary");
  #table = element("div");
  #chart = element("div");
  #buckets = element("div", {
    class: "bucket-list",
    tabindex: 0,
    role: "group",
    "aria-label": t("The words in each bucket"),
  });
  /** @type {import("./buckets/game.js").GameBuckets | undefined} */
  #view;
  /** @type {{situation: Situation, guesses: number[], telling: Telling} | undefined} */
  #shown;
  /** @type {Explored | undefined} What the address asks for, while the fold is open. */
  #asked;

  /** @type {HTMLDetailsElement} */
  box = element(
    "details",
    { toggle: () => this.box.open === !this.#asked && change({ explore: this.box.open ? "" : undefined }) },
    this.#summary,
    this.#table,
    this.#chart,
    this.#buckets,
  );

  constructor() {
    follow(["explore"], ({ explore }) => {
      const [word = "", coloring] = explore?.split(".") ?? [];
      const row = Number(word.match(/^row-(\d+)$/)?.[1]) || undefined;
      this.#asked =
        explore === undefined ? explore : { guess: word && !row ? readWord(word) : undefined, row, coloring };
      this.box.open = Boolean(this.#asked);
      this.#render();
    });
  }

  /**
   * @param {Situation} situation
   * @param {number[]} guesses Those that might come next. Without any, the fold has only the guesses played.
   * @param {Telling} telling
   */
  show(situation, guesses = [], telling = {}) {
    if (situation !== this.#shown?.situation) {
      this.#view = undefined;
      fill(this.#chart);
    }
    this.#shown = { situation, guesses, telling };
    fill(this.#summary, guesses.length ? t("The top ten, and their buckets") : t("The buckets of each guess"));
    fill(this.#table);
    fill(this.#buckets);
    this.#render();
  }

  async #render() {
    const [asked, shown] = [this.#asked, this.#shown];
    if (!asked || !shown) return;
    const { situation, guesses, telling } = shown;
    const { game, left, rows, hidden } = situation;
    const set = new WordSet(game, left);
    const isPlayed = Number(asked.row) <= rows.length;
    const guess = isPlayed ? undefined : (guesses.find((own) => own === asked.guess) ?? guesses.at(0));
    const coloring = isPlayed || guess === asked.guess ? asked.coloring : undefined;
    const button = (/** @type {number} */ own) =>
      element("button", { class: "plain", value: own, click: () => change({ explore: wordText(own) }) }, named(own));
    const guide = element(
      "p",
      { class: "small" },
      t("A bucket is the words that share a coloring. Pick a guess to see its buckets."),
    );
    // A pick leaves the table in place, so that its button keeps the focus.
    if (!this.#table.firstChild) fill(this.#table, guide, guesses.length > 0 && guessTable(set, guesses, button));
    for (const own of this.#table.querySelectorAll("button"))
      own.setAttribute("aria-pressed", String(Number(own.value) === guess));
    const buckets = guess === undefined ? [] : set.sortedBuckets(guess);
    const lines = buckets.map((bucket) => bucketLine(lexicon.show(Number(guess)), bucket, hidden));
    fill(this.#buckets, lines);
    this.#buckets.hidden = !lines.length;
    const selected = lines[buckets.findIndex((bucket) => bucket.coloring === coloring)];
    selected?.classList.add("selected");
    if (selected) this.#buckets.scrollTop = selected.offsetTop - lines[0].offsetTop;

    // The chart's code loads once the fold is open, since a first look-up does without it.
    if (!this.#view) fill(this.#chart, busy(t("Loading the chart")));
    const code = await import("./buckets/game.js").catch(() => undefined);
    if (shown !== this.#shown) return;
    if (!code) {
      const excuse = t("The chart did not load, and is not stored on this device.");
      return fill(this.#chart, element("p", { class: "small" }, excuse));
    }
    if (!this.#view) {
      this.#view = new code.GameBuckets(situation, telling);
      fill(this.#chart, this.#view.parts);
    }
    this.#view.show({ guess, row: asked.row, coloring });
  }
}
