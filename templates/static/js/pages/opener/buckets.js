// The opener's likeliest colorings, and the words and the follow-up of the one that is picked.

import { isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { chanceText } from "../../ui/chances.js";
import { lexicon } from "../../ui/current.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { barGuide, ColoringBars, wordsText } from "../../ui/later/bucket-bars.js";
import { chosen } from "../../ui/options.js";
import { rich } from "../../ui/rich.js";
import { change } from "../../ui/state.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";

/** @typedef {import("./study.js").Study} Study */

const MOST_BARS = 8;

/** @param {Study} study */
const headline = ({ list, buckets, figures }) =>
  list.weights
    ? t("Its likeliest coloring comes in {chance} of games", { chance: chanceText(buckets[0].share) })
    : tn("At worst it leaves {count} word", "At worst it leaves {count} words", figures.largest);

export class BucketBars {
  #heading = element("h2");
  #note = element("p");
  #bars = new ColoringBars(MOST_BARS, (coloring) => this.#pick(coloring));
  #readout = element("div", { class: "readout", role: "status" });
  /** @type {Study | undefined} */
  #study;
  /** @type {import("./study.js").Bucket | undefined} */
  #picked;
  #onOpen;

  /** @param {(coloring: string) => void} onOpen Asked for the whole advice on a coloring. */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    const caption = element("figcaption", {}, this.#heading, this.#note);
    const actions = this.#bars.actions(() => {
      const { guess, list } = /** @type {Study} */ (this.#study);
      return {
        title: t("The likeliest colorings of {word}", { word: lexicon.show(guess) }),
        scope: t("Over {answers}.", { answers: list.described }),
      };
    });
    byId("figures").after(element("figure", { id: "buckets" }, caption, this.#bars.box, this.#readout, actions));
  }

  /**
   * @param {Study} study
   * @param {string} selected The look-up's coloring, which has a bar however unlikely it is.
   * @param {string} [picked]
   */
  show(study, selected, picked) {
    const { guess, list, buckets } = study;
    this.#study = study;
    this.#picked = buckets.find(({ coloring }) => coloring === (picked ?? selected)) ?? buckets[0];
    fill(this.#heading, headline(study));
    fill(this.#note, barGuide(Boolean(list.weights)));
    this.#bars.show(guess, buckets, { picked: this.#picked.coloring, kept: selected });
    this.showFollowUp(this.#picked.coloring);
  }

  /**
   * Call it when a coloring's follow-up has come.
   * @param {string} coloring
   */
  showFollowUp(coloring) {
    const [study, bucket] = [this.#study, this.#picked];
    if (!study || bucket?.coloring !== coloring) return;
    const advised =
      !chosen.familiar && !isWin(coloring) && study.advised(bucket, chosen.mode === "hard" ? "hard" : "normal");
    const followUp =
      advised && rich("Play <b>{word}</b>.", { word: named(advised.quickest?.guess ?? advised.mostBits) });
    fill(
      this.#readout,
      tileRow(lexicon.show(study.guess), coloring, "small"),
      element("p", {}, sentences(wordsText(bucket.words), followUp)),
      element("button", { click: () => this.#onOpen(coloring) }, t("See the advice")),
    );
  }

  /** @param {string} coloring */
  #pick(coloring) {
    change({ bar: coloring });
    this.#readout.scrollIntoView({ block: "nearest" });
  }
}
