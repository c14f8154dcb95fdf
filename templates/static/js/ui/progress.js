// A line that says what is being waited for. If the wait lasts, it gains a bar and the percentage done.
import { roundPercent } from "../engine/numerals.js";
import { busy, element } from "./dom.js";

/** @typedef {(shareDone: number) => void} OnShare */

/** A shorter wait would only flash its bar. */
const BAR_DELAY_MS = 700;

export class Progress {
  #label = new Text();
  /** The line is often in a live region, which would speak every step. The bar has the same figure. */
  #figure = element("span", { "aria-hidden": "true" });
  #bar = element("span", { role: "progressbar" }, this.#figure);
  /** Below 0 until the work has begun. */
  #percent = -1;

  /** @param {string} text */
  constructor(text, tag = /** @type {"p" | "span"} */ ("p")) {
    this.line = busy(this.#label, tag);
    this.say(text);
  }

  /** @param {string} text */
  say(text) {
    if (text !== this.#label.data) this.#label.data = text;
    this.#bar.setAttribute("aria-label", text);
  }

  /** @type {OnShare} The bar never goes back, and is never full while the line is there. */
  show = (share) => {
    const percent = Math.min(99, Math.floor(100 * share));
    if (percent <= this.#percent) return;
    if (this.#percent < 0) setTimeout(() => this.line.append(" ", this.#bar), BAR_DELAY_MS);
    this.#percent = percent;
    this.#figure.textContent = roundPercent(percent / 100);
    this.#bar.setAttribute("aria-valuenow", String(percent));
    this.#bar.style.setProperty("--done", String(percent / 100));
  };
}

/**
 * For one of several equal parts of a wait, counted from 0.
 * @type {(onShare: OnShare, at: number, count: number) => OnShare}
 */
export const forPart = (onShare, at, count) => (share) => onShare((at + share) / count);
