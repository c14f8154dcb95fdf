// The fold under the advice: the ten best guesses by bits, and the buckets of whichever is picked.

import { chanceText, fixed } from "../engine/numerals.js";
import { t } from "../engine/text.js";
import { busy, element, fill, table } from "./dom.js";
import { readWord, wordText } from "./links.js";
import { richn } from "./rich.js";
import { change, follow } from "./state.js";
import { lexicon } from "./this-site.js";
import { tileRow } from "./tiles.js";
import { named, notShown } from "./words.js";

/**
 * @typedef {import("../engine/word-set.js").SplitStats} SplitStats
 * @typedef {import("../engine/word-set.js").WordSet} WordSet
 * @typedef {import("../engine/word-set.js").Bucket} Bucket
 */

const MOST_BARS = 6;

/**
 * @param {WordSet} set
 * @param {{figures: SplitStats, label?: string}[]} choices
 * @param {(guess: number) => Node} name
 */
export function choicesTable({ weights }, choices, name = named) {
  const rows = choices.map(({ figures, label }) => [
    [
      name(figures.guess),
      !weights && figures.canWin && " ",
      !weights && figures.canWin && element("span", { class: "dot", role: "img", "aria-label": t("could win") }),
      label && element("small", {}, label),
    ],
    fixed(figures.bits, 3),
    fixed(figures.expectedLeft, 1),
    weights ? chanceText(figures.chance) : fixed(figures.largest),
  ]);
  return table(
    "choices",
    [t("Guess"), t("Bits"), t("Expected left"), weights ? t("Chance to win now") : t("Largest bucket")],
    rows,
  );
}

export class Explorer {
  #choices = element("div");
  #title = element("h3");
  #buckets = element("div", {
    class: "bucket-list",
    tabindex: 0,
    role: "group",
    "aria-label": t("The words in each bucket"),
  });
  #guide = element("p");
  #chart = element("div");
  /** @type {import("./bucket-bars.js").ColoringBars | undefined} */
  #bars;
  /** @type {{guess: number, buckets: Bucket[], picked?: string}} What the bars show, or will once they have loaded. */
  #barred = { guess: 0, buckets: [] };
  /** @type {(() => void) | undefined} */
  #fill;
  /** @type {(() => void) | undefined} */
  #showPicked;
  /** @type {Set<number>} */
  #hidden = new Set();
  #scope = "";
  /** @type {{guess?: number, coloring?: string} | undefined} What is picked, while the fold is open. */
  #picked;

  /** @type {HTMLDetailsElement} */
  box = element(
    "details",
    { toggle: () => this.box.open === !this.#picked && change({ explore: this.box.open ? "" : undefined }) },
    element("summary", {}, t("The top ten, and their buckets")),
    element(
      "p",
      { class: "small" },
      t("A bucket is the words that share a coloring. Pick a guess to see its buckets."),
    ),
    this.#choices,
    element("figure", { id: "top-ten" }, element("figcaption", {}, this.#title, this.#guide), this.#chart),
    this.#buckets,
  );

  constructor() {
    follow(["explore"], ({ explore }) => {
      const [word, coloring] = explore?.split(".") ?? [];
      this.#picked = explore === undefined ? undefined : { guess: word ? readWord(word) : undefined, coloring };
      this.box.open = Boolean(this.#picked);
      this.#render();
    });
  }

  /**
   * @param {WordSet} set
   * @param {SplitStats[]} listed
   * @param {Set<number>} hidden
   * @param {{rows: import("../engine/lexicon.js").Row[], list: string}} game
   */
  show(set, listed, hidden, { rows, list }) {
    const played = rows.map(({ guess, coloring }) => `${lexicon.show(guess)} ${coloring}`).join(", ");
    const answers = lexicon.list(list).described;
    this.#scope = played
      ? t("After {rows}, over {answers}.", { rows: played, answers })
      : t("Over {answers}.", { answers });
    this.#hidden = hidden;
    this.#fill = () => {
      const button = (/** @type {number} */ guess) =>
        element(
          "button",
          { class: "plain", value: guess, click: () => change({ explore: wordText(guess) }) },
          named(guess),
        );
      fill(
        this.#choices,
        choicesTable(
          set,
          listed.map((figures) => ({ figures })),
          button,
        ),
      );
    };
    this.#showPicked = () => {
      const picked = listed.find(({ guess }) => guess === this.#picked?.guess);
      this.#pick(set, (picked ?? listed[0]).guess, picked && this.#picked?.coloring);
    };
    this.#render();
  }

  /** @param {number[]} words */
  #spelled(words) {
    const shown = words.filter((word) => !this.#hidden.has(word)).map((word) => lexicon.show(word));
    return [...shown, ...(shown.length < words.length ? [`(${notShown(words.length - shown.length)})`] : [])].join(" ");
  }

  /** @param {Bucket} bucket */
  #contents({ words, chance }) {
    const amount = chance === undefined ? fixed(words.length) : chanceText(chance);
    return [element("b", {}, amount), ` ${this.#spelled(words)}`];
  }

  #render() {
    if (!this.box.open) return;
    this.#fill?.();
    this.#fill = undefined;
    this.#showPicked?.();
  }

  /**
   * @param {WordSet} set
   * @param {number} guess
   * @param {string} [selected] A coloring.
   */
  #pick(set, guess, selected) {
    for (const button of this.#choices.querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(Number(button.value) === guess));
    const word = lexicon.show(guess);
    const buckets = set.sortedBuckets(guess);
    fill(
      this.#title,
      richn(
        "{word} splits the words left into {count} bucket",
        "{word} splits the words left into {count} buckets",
        buckets.length,
        { word: named(guess) },
      ),
    );
    const lines = buckets.map((bucket) =>
      element(
        "div",
        {},
        tileRow(word, bucket.coloring, "small"),
        element("p", { dir: "auto" }, this.#contents(bucket)),
      ),
    );
    fill(this.#buckets, lines);
    lines.forEach((line, at) => {
      if (line.classList.toggle("selected", buckets[at].coloring === selected))
        this.#buckets.scrollTop = line.offsetTop - lines[0].offsetTop;
    });
    this.#barred = { guess, buckets, picked: selected };
    this.#showBars();
  }

  /** Their code loads once the fold is open, since a first look-up does without it. */
  async #showBars() {
    if (!this.#bars) fill(this.#chart, busy(t("Loading the chart")));
    const code = await import("./bucket-bars.js").catch(() => undefined);
    if (!code) {
      const excuse = t("The chart did not load, and is not stored on this device.");
      return fill(this.#chart, element("p", { class: "small" }, excuse));
    }
    if (!this.#bars) {
      this.#bars = new code.ColoringBars(MOST_BARS, (coloring) => {
        change({ explore: `${wordText(this.#barred.guess)}.${coloring}` });
        this.#buckets.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
      });
      const actions = this.#bars.actions(() => ({ scope: this.#scope }));
      fill(this.#chart, this.#bars.box, actions);
    }
    const { guess, buckets, picked } = this.#barred;
    fill(this.#guide, code.barGuide(buckets[0].chance !== undefined));
    this.#bars.show(guess, buckets, { picked });
  }
}
