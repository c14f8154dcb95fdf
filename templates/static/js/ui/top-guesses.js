// Under the advice: a table of a few good guesses, and a fold with the ten best by bits and the buckets of any of them.
/** @import { Situation } from "../engine/game.js" */
/** @import { Bucket, WordSet } from "../engine/word-set.js" */
/** @import { Findings, Suggested } from "./adviser.js" */
import { chanceText, fixed } from "../engine/numerals.js";
import { listed, t } from "../engine/text.js";
import { busy, element, fill, table } from "./dom.js";
import { readWord, wordText } from "./links.js";
import { richn } from "./rich.js";
import { change, follow } from "./state.js";
import { lexicon } from "./this-site.js";
import { tileRow } from "./tiles.js";
import { named, notShown } from "./words.js";

const MOST_BARS = 6;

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

/** @param {Situation} situation */
function scopeOf({ rows, state }) {
  const played = rows.map(({ guess, coloring }) => `${lexicon.show(guess)} ${coloring}`).join(", ");
  const answers = lexicon.list(state.list).described;
  return played ? t("After {rows}, over {answers}.", { rows: played, answers }) : t("Over {answers}.", { answers });
}

/** The fold. Whether it is open, and what is picked in it, is in the address as `explore`. */
export class TopGuesses {
  #table = element("div");
  #title = element("h3");
  #guide = element("p");
  #chart = element("div");
  #buckets = element("div", {
    class: "bucket-list",
    tabindex: 0,
    role: "group",
    "aria-label": t("The words in each bucket"),
  });
  /** @type {import("./bucket-bars.js").ColoringBars | undefined} */
  #bars;
  /** @type {{set: WordSet, guesses: number[], situation: Situation} | undefined} */
  #shown;
  /** @type {{guess?: number, coloring?: string} | undefined} What the address asks for, while the fold is open. */
  #asked;
  #pickedGuess = 0;

  /** @type {HTMLDetailsElement} */
  box = element(
    "details",
    { toggle: () => this.box.open === !this.#asked && change({ explore: this.box.open ? "" : undefined }) },
    element("summary", {}, t("The top ten, and their buckets")),
    element(
      "p",
      { class: "small" },
      t("A bucket is the words that share a coloring. Pick a guess to see its buckets."),
    ),
    this.#table,
    element("figure", { id: "top-ten" }, element("figcaption", {}, this.#title, this.#guide), this.#chart),
    this.#buckets,
  );

  constructor() {
    follow(["explore"], ({ explore }) => {
      const [word, coloring] = explore?.split(".") ?? [];
      this.#asked = explore === undefined ? undefined : { guess: word ? readWord(word) : undefined, coloring };
      this.box.open = Boolean(this.#asked);
      this.#render();
    });
  }

  /** @type {(set: WordSet, guesses: number[], situation: Situation) => void} */
  show(set, guesses, situation) {
    this.#shown = { set, guesses, situation };
    fill(this.#table);
    this.#render();
  }

  #render() {
    if (!this.#asked || !this.#shown) return;
    const { set, guesses, situation } = this.#shown;
    const guess = guesses.find((own) => own === this.#asked?.guess) ?? guesses[0];
    const picked = guess === this.#asked.guess ? this.#asked.coloring : undefined;
    const button = (/** @type {number} */ own) =>
      element("button", { class: "plain", value: own, click: () => change({ explore: wordText(own) }) }, named(own));
    // A pick leaves the table in place, so that its button keeps the focus.
    if (!this.#table.firstChild) fill(this.#table, guessTable(set, guesses, button));
    for (const own of this.#table.querySelectorAll("button"))
      own.setAttribute("aria-pressed", String(Number(own.value) === guess));
    const buckets = set.sortedBuckets(guess);
    const title = richn(
      "{word} splits the words left into {count} bucket",
      "{word} splits the words left into {count} buckets",
      buckets.length,
      { word: named(guess) },
    );
    fill(this.#title, title);
    const lines = buckets.map((bucket) => bucketLine(lexicon.show(guess), bucket, situation.hidden));
    fill(this.#buckets, lines);
    const selected = lines[buckets.findIndex(({ coloring }) => coloring === picked)];
    selected?.classList.add("selected");
    if (selected) this.#buckets.scrollTop = selected.offsetTop - lines[0].offsetTop;
    this.#showBars(guess, buckets, picked);
  }

  /**
   * Their code loads once the fold is open, since a first look-up does without it.
   * @type {(guess: number, buckets: Bucket[], picked?: string) => Promise<void>}
   */
  async #showBars(guess, buckets, picked) {
    if (!this.#bars) fill(this.#chart, busy(t("Loading the chart")));
    const code = await import("./bucket-bars.js").catch(() => undefined);
    if (!code) {
      const excuse = t("The chart did not load, and is not stored on this device.");
      return fill(this.#chart, element("p", { class: "small" }, excuse));
    }
    if (!this.#bars) {
      this.#bars = new code.ColoringBars(MOST_BARS, (coloring) => {
        change({ explore: `${wordText(this.#pickedGuess)}.${coloring}` });
        this.#buckets.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
      });
      const actions = this.#bars.actions(() => ({ scope: this.#shown && scopeOf(this.#shown.situation) }));
      fill(this.#chart, this.#bars.box, actions);
    }
    this.#pickedGuess = guess;
    fill(this.#guide, code.barGuide(buckets[0].chance !== undefined));
    this.#bars.show(guess, buckets, { picked });
  }
}
