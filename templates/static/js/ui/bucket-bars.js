// A guess's likeliest colorings, each as its tiles and a bar that a thumb can pick.

import { chanceText, fixed } from "../engine/numerals.js";
import { listed, t, tn } from "../engine/text.js";
import { pictureActions, svgOf } from "./charts/chart.js";
import { label, rect, shape, tiles } from "./charts/shapes.js";
import { element, fill, sentences } from "./dom.js";
import { chosen } from "./options.js";
import { richn } from "./rich.js";
import { lexicon } from "./this-site.js";
import { tileRow } from "./tiles.js";
import { named } from "./words.js";

/**
 * @typedef {{coloring: string, size: number, chance?: number}} Bucket It has a chance where words have weights.
 * @typedef {{coloring: string, share: number, label: string}} Bar Its share is of the longest that there is room for.
 */

const MOST_NAMED = 5;

/** @param {boolean} isWeighted */
const barKey = (isWeighted) =>
  isWeighted ? t("A bar is the chance of a coloring.") : t("A bar counts the words that a coloring leaves.");

/** @param {boolean} isWeighted */
export const barGuide = (isWeighted) =>
  sentences(barKey(isWeighted), t("The shorter it is, the more the coloring tells. Pick one to see its words."));

/** @param {number[]} chances Those of the colorings that have no bar. */
function restText(chances) {
  if (!chances.length) return "";
  return tn(
    "{count} less likely coloring comes in the other {chance} of games.",
    "{count} less likely colorings come in the other {chance} of games.",
    chances.length,
    { chance: chanceText(chances.reduce((sum, chance) => sum + chance, 0)) },
  );
}

/** @param {number[]} words A bucket's, likeliest first. */
export function wordsText(words) {
  const isShown = (/** @type {number} */ word) =>
    !lexicon.avoided.has(word) && (!chosen.familiar || lexicon.isFamiliar(word));
  const [some, size] = [words.filter(isShown).slice(0, MOST_NAMED), words.length];
  const places = { words: listed(some.map(named)) };
  if (!some.length) return tn("{count} word is left.", "{count} words are left.", size);
  return some.length < size
    ? richn("{count} word is left, such as {words}.", "{count} words are left, such as {words}.", size, places)
    : richn("{count} word is left: {words}.", "{count} words are left: {words}.", size, places);
}

/**
 * The bars are buttons on the page, so a saved file has them drawn anew.
 * @param {string} word As shown.
 * @param {Bar[]} bars
 * @param {number} width
 * @param {string} [strip] A path in a square of side 1, which is stretched to a row above the bars.
 */
function barsPicture(word, bars, width, strip) {
  const [top, left, color] = [strip ? 50 : 0, lexicon.length * 33 + 10, "var(--series-1)"];
  const rows = bars.map((bar, at) => {
    const [y, length] = [top + at * 40, Math.max(1, bar.share * (width - left - 70))];
    const parts = [rect(left, y + 4, length, 22, color), label(left + length + 8, y + 21, bar.label, "ink")];
    return shape("g", { "font-size": 16 }, ...tiles(word, bar.coloring, y, 33), ...parts);
  });
  const above = strip ? [shape("path", { d: strip, transform: `scale(${width} 30)`, fill: color })] : [];
  return svgOf(width, top + bars.length * 40, [...rows, ...above]);
}

export class ColoringBars {
  #rows = element("div", { class: "bucket-bars" });
  #rest = element("p", { class: "small" });
  /** @type {{word: string, bars: Bar[]}} */
  #drawn = { word: "", bars: [] };
  #isWeighted = false;
  #most;
  #onPick;

  box = element("div", {}, this.#rows, this.#rest);

  /**
   * @param {number} most How many of the likeliest colorings have a bar.
   * @param {(coloring: string) => void} onPick
   */
  constructor(most, onPick) {
    this.#most = most;
    this.#onPick = onPick;
  }

  /**
   * @param {number} guess
   * @param {Bucket[]} buckets All of them, likeliest first.
   * @param {object} how
   * @param {string} [how.picked] A coloring, which has a bar however unlikely it is.
   * @param {string} [how.kept] Another that has one.
   * @param {number} [how.scale] The chance that a whole bar stands for, where several guesses are compared.
   */
  show(guess, buckets, { picked, kept, scale }) {
    const [word, total] = [lexicon.show(guess), buckets.reduce((sum, { size }) => sum + size, 0)];
    const chances = buckets.map(({ size, chance }) => chance ?? size / total);
    const hasBar = buckets.map(({ coloring }, at) => at < this.#most || coloring === picked || coloring === kept);
    const bars = buckets.flatMap(({ coloring, size, chance }, at) => {
      if (!hasBar[at]) return [];
      const label = chance === undefined ? fixed(size) : chanceText(chance);
      return { coloring, share: chances[at] / (scale ?? chances[0]), label };
    });
    this.#isWeighted = buckets[0].chance !== undefined;
    fill(this.#rest, restText(chances.filter((_, at) => !hasBar[at])));
    if (JSON.stringify({ word, bars }) !== JSON.stringify(this.#drawn)) this.#draw(word, bars);
    for (const button of this.#rows.querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === picked));
  }

  /**
   * @param {string} word As shown.
   * @param {Bar[]} bars
   */
  #draw(word, bars) {
    this.#drawn = { word, bars };
    const focused = /** @type {HTMLButtonElement | null} */ (this.#rows.querySelector(":focus"))?.value;
    const buttons = bars.map(({ coloring, share, label }) =>
      element(
        "button",
        { value: coloring, click: () => this.#onPick(coloring) },
        tileRow(word, coloring, "small"),
        element("span", { class: "bar", style: `--share:${share}` }),
        element("span", {}, label),
      ),
    );
    fill(this.#rows, buttons);
    // A pick takes away the bar of an unlikely coloring that was picked before, and the keyboard must keep its place.
    buttons.find(({ value }) => value === focused)?.focus({ preventScroll: true });
  }

  /**
   * The row that saves the bars, or links to them.
   * @param {() => {title?: string, scope?: string, strip?: string}} describe The scope says which words they are over.
   *   A strip is a path to go above them, in a square of side 1.
   */
  actions(describe) {
    return pictureActions((width) => {
      const [{ word, bars }, { title, scope, strip }] = [this.#drawn, describe()];
      const note = `${barKey(this.#isWeighted)} ${this.#rest.textContent}`.trim();
      return { svg: barsPicture(word, bars, width, strip), title, note, scope };
    });
  }
}
