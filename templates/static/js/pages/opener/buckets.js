// The opener's likeliest colorings, each as its tiles and a bar that a thumb can pick.

import { fixed } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { listed, t, tn } from "../../engine/text.js";
import { chanceText } from "../../ui/chances.js";
import { lexicon } from "../../ui/current.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { chosen } from "../../ui/options.js";
import { pictureActions } from "../../ui/picture-actions.js";
import { rich, richn } from "../../ui/rich.js";
import { change } from "../../ui/state.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";

/**
 * @typedef {import("./study.js").Study} Study
 * @typedef {import("./study.js").Bucket} Bucket
 */

const MOST_BARS = 8;
const MOST_NAMED = 5;

/** @param {Bucket} bucket */
const amount = ({ size, chance }) => (chance === undefined ? fixed(size) : chanceText(chance));

/** @param {Study} study */
const barKey = ({ list }) =>
  list.weights ? t("A bar is the chance of a coloring.") : t("A bar counts the words that a coloring leaves.");

/** @param {Bucket[]} rest Likeliest first. */
function restText(rest) {
  if (!rest.length) return "";
  const chance = chanceText(rest.reduce((sum, { share }) => sum + share, 0));
  return tn(
    "{count} less likely coloring comes in the other {chance} of games.",
    "{count} less likely colorings come in the other {chance} of games.",
    rest.length,
    { chance },
  );
}

/** @param {Bucket} bucket */
function wordsText({ words, size }) {
  const isShown = (/** @type {number} */ word) =>
    !lexicon.avoided.has(word) && (!chosen.familiar || lexicon.isFamiliar(word));
  const some = words.filter(isShown).slice(0, MOST_NAMED);
  const places = { words: listed(some.map(named)) };
  if (!some.length) return tn("{count} word is left.", "{count} words are left.", size);
  return some.length < size
    ? richn("{count} word is left, such as {words}.", "{count} words are left, such as {words}.", size, places)
    : richn("{count} word is left: {words}.", "{count} words are left: {words}.", size, places);
}

export class BucketBars {
  #heading = element("h2");
  #note = element("p");
  #bars = element("div", { class: "bucket-bars" });
  #rest = element("p", { class: "small" });
  #readout = element("div", { class: "readout", role: "status" });
  /** @type {Study | undefined} */
  #study;
  /** @type {Bucket[]} */
  #shown = [];
  #picked = "";
  #onOpen;

  /** @param {(coloring: string) => void} onOpen Asked for the whole advice on a coloring. */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    const caption = element("figcaption", {}, this.#heading, this.#note);
    const actions = pictureActions((width) => this.#picture(width));
    const chart = element("div", {}, this.#bars, this.#rest);
    byId("figures").after(element("figure", { id: "buckets" }, caption, chart, this.#readout, actions));
  }

  /**
   * @param {Study} study
   * @param {string} selected The look-up's coloring, which has a bar however unlikely it is.
   * @param {string} [picked]
   */
  show(study, selected, picked) {
    const { buckets } = study;
    const shown = buckets.filter(({ coloring }, at) => at < MOST_BARS || coloring === selected || coloring === picked);
    if (study !== this.#study || shown.some((own, at) => own !== this.#shown[at]) || shown.length < this.#shown.length)
      this.#draw(study, shown);
    this.#picked = (shown.find(({ coloring }) => coloring === (picked ?? selected)) ?? buckets[0]).coloring;
    for (const button of this.#bars.querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === this.#picked));
    this.showFollowUp(this.#picked);
  }

  /**
   * Call it when a coloring's follow-up has come.
   * @param {string} coloring
   */
  showFollowUp(coloring) {
    const [study, bucket] = [this.#study, this.#shown.find((own) => own.coloring === coloring)];
    if (!study || !bucket || coloring !== this.#picked) return;
    const advised =
      !chosen.familiar && !isWin(coloring) && study.advised(bucket, chosen.mode === "hard" ? "hard" : "normal");
    const followUp =
      advised && rich("Play <b>{word}</b>.", { word: named(advised.quickest?.guess ?? advised.mostBits) });
    fill(
      this.#readout,
      tileRow(lexicon.show(study.guess), coloring, "small"),
      element("p", {}, sentences(wordsText(bucket), followUp)),
      element("button", { click: () => this.#onOpen(coloring) }, t("See the advice")),
    );
  }

  /**
   * @param {Study} study
   * @param {Bucket[]} shown
   */
  #draw(study, shown) {
    [this.#study, this.#shown] = [study, shown];
    const { guess, list, buckets, figures } = study;
    const [{ share: most }] = buckets;
    const heading = list.weights
      ? t("Its likeliest coloring comes in {chance} of games", { chance: chanceText(most) })
      : tn("At worst it leaves {count} word", "At worst it leaves {count} words", figures.largest);
    fill(this.#heading, heading);
    fill(
      this.#note,
      sentences(barKey(study), t("The shorter it is, the more the coloring tells. Pick one to see its words.")),
    );
    fill(this.#rest, restText(buckets.filter((own) => !shown.includes(own))));
    const bars = shown.map((bucket) =>
      element(
        "button",
        { value: bucket.coloring, click: () => this.#pick(bucket.coloring) },
        tileRow(lexicon.show(guess), bucket.coloring, "small"),
        element("span", { class: "bar", style: `--share:${bucket.share / most}` }),
        element("span", {}, amount(bucket)),
      ),
    );
    fill(this.#bars, bars);
  }

  /** @param {string} coloring */
  #pick(coloring) {
    change({ bar: coloring });
    this.#readout.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} width */
  async #picture(width) {
    const study = /** @type {Study} */ (this.#study);
    const { guess, list, buckets } = study;
    const word = lexicon.show(guess);
    const bars = this.#shown.map((own) => ({ ...own, share: own.share / buckets[0].share, label: amount(own) }));
    const { bucketsPicture } = await import("./buckets-picture.js");
    return {
      svg: bucketsPicture(word, bars, width),
      title: t("The likeliest colorings of {word}", { word }),
      note: `${barKey(study)} ${t("Over {answers}.", { answers: list.described })} ${this.#rest.textContent}`.trim(),
    };
  }
}
