// One bucket in words: its tiles, its figures, some of its words and its follow-up, between buttons to its neighbors.
/** @import { Split } from "./split.js" */
import { chanceText, fixed } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { t } from "../../engine/text.js";
import { element, fill } from "../dom.js";
import { WORKER_FAILED } from "../job-worker.js";
import { pause } from "../pause.js";
import { Progress } from "../progress.js";
import { rich } from "../rich.js";
import { lexicon } from "../this-site.js";
import { tileRow } from "../tiles.js";
import { named, someOf } from "../words.js";
import { builtFollowUp, searchedFollowUp } from "./follow-up.js";

const MOST_NAMED = 4;
/** A bar that is left sooner was only passed on the way to another. */
export const SETTLING_MS = 300;

/** @type {(split: Split, place: number) => string} */
export function placeText({ buckets, own, isHidden }, place) {
  const places = { place: place + 1, all: buckets.length };
  return place === own && !isHidden ? t("Your bucket, {place} of {all}", places) : t("Bucket {place} of {all}", places);
}

export class Readout {
  #tiles = element("div");
  #facts = element("div");
  #followUp = element("div");
  #buttons;
  #work = new AbortController();
  /** @type {unknown[]} */
  #shown = [];

  /**
   * @param {(step: number) => void} onStep
   * @param {HTMLElement} [action] A button that does something with the bucket.
   */
  constructor(onStep, action) {
    this.#buttons = [
      element("button", { "aria-label": t("Previous bucket"), click: () => onStep(-1) }, "←"),
      element("button", { "aria-label": t("Next bucket"), click: () => onStep(1) }, "→"),
    ];
    // The buttons come first, so that no text of another length moves them from under a thumb.
    const stepper = element("div", { class: "stepper" }, this.#buttons[0], this.#tiles, this.#buttons[1]);
    const told = element("div", { role: "status" }, this.#facts, this.#followUp);
    this.box = element("div", { class: "readout" }, stepper, told, action);
  }

  /**
   * @param {Split} split
   * @param {number} place
   * @param {boolean} isWanted Whether the visitor has asked for this bucket, so that it is worth a search.
   */
  show(split, place, isWanted) {
    const shown = [split, place, isWanted];
    if (shown.every((part, at) => part === this.#shown[at])) return;
    this.#shown = shown;
    const { guess, buckets, state, isHidden } = split;
    const { coloring, words, size, share } = buckets[place];
    // A disabled button would drop the keyboard's focus.
    this.#buttons[0].setAttribute("aria-disabled", String(place === 0));
    this.#buttons[1].setAttribute("aria-disabled", String(place === buckets.length - 1));
    const tiles = tileRow(isHidden ? "" : lexicon.show(guess), coloring, "small");
    fill(this.#tiles, tiles, element("small", { dir: "auto" }, placeText(split, place)));

    const figures = [
      [t("Words left"), fixed(size)],
      [t("Chance"), chanceText(share)],
      [t("Bits"), fixed(Math.log2(1 / share), 2)],
    ].map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, element("b", {}, value))));
    const isUnshown = (/** @type {number} */ word) =>
      lexicon.avoided.has(word) || (state.familiar && !lexicon.isFamiliar(word));
    const some = !isHidden && someOf(words, new Set(words.filter(isUnshown)), MOST_NAMED);
    fill(this.#facts, element("dl", {}, figures), some && element("p", {}, some));

    this.#work.abort();
    this.#work = new AbortController();
    fill(this.#followUp, isWin(coloring) && element("p", {}, t("This coloring wins.")));
    if (isHidden || isWin(coloring)) return;
    this.#showFollowUp({ ...state, rows: [...state.rows, { guess, coloring }] }, words, isWanted, this.#work.signal);
  }

  /** @type {(state: Split["state"], words: number[], isWanted: boolean, signal: AbortSignal) => Promise<void>} */
  async #showFollowUp(state, words, isWanted, signal) {
    const say = (/** @type {HTMLElement | false} */ line) => void (signal.aborted || fill(this.#followUp, line));
    let guess = words.length === 1 ? words[0] : await builtFollowUp(state);
    if (guess === undefined && isWanted) {
      const progress = new Progress(t("Finding the best guess"));
      say(progress.line);
      // A chart that has made way for another is not told so.
      const onShare = (/** @type {number} */ share) =>
        this.box.isConnected ? progress.show(share) : this.#work.abort();
      await pause(SETTLING_MS);
      try {
        if (!signal.aborted) guess = await searchedFollowUp(state, signal, onShare);
      } catch (error) {
        say(element("p", {}, WORKER_FAILED));
        throw error;
      }
    }
    if (guess === undefined) return say(element("p", { class: "small" }, t("Pick a bar to see what to play next.")));
    say(!lexicon.avoided.has(guess) && element("p", {}, rich("Play <b>{word}</b>.", { word: named(guess) })));
  }
}
