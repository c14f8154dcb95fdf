// The opener's likeliest colorings, and the words and the follow-up of the one that is picked.

import { chanceText } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { barGuide, ColoringBars, wordsText } from "../../ui/bucket-bars.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { chosen } from "../../ui/options.js";
import { rich } from "../../ui/rich.js";
import { change } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";

/** @typedef {import("./study.js").Study} Study */

const MOST_BARS = 8;

/** @param {Study} study */
const headline = ({ list, buckets }) =>
  list.weights
    ? t("Its likeliest coloring comes in {chance} of games", { chance: chanceText(buckets[0].share) })
    : tn("At worst it leaves {count} word", "At worst it leaves {count} words", buckets[0].size);

export class BucketBars {
  #bars = new ColoringBars(MOST_BARS, (coloring) => this.#pick(coloring));
  #readout = element("div", { class: "readout", role: "status" });
  #study;
  #picked;
  #onOpen;

  /**
   * @param {import("./sections.js").Opener} opener
   * @param {(coloring: string) => void} onOpen Asked for the whole advice on a coloring.
   */
  constructor({ guess, study, finished }, onOpen) {
    this.#study = study;
    this.#picked = study.buckets[0];
    this.#onOpen = onOpen;
    const guide = element("p", {}, barGuide(Boolean(study.list.weights)));
    const caption = element("figcaption", {}, element("h2", {}, headline(study)), guide);
    const title = t("The likeliest colorings of {word}", { word: lexicon.show(guess) });
    const actions = this.#bars.actions(() => ({ title }));
    byId("figures").after(element("figure", { id: "buckets" }, caption, this.#bars.box, this.#readout, actions));
    finished.then(() => this.#showReadout());
  }

  /**
   * @param {string} selected The look-up's coloring, which has a bar however unlikely it is.
   * @param {string} [picked]
   */
  show(selected, picked) {
    const { guess, buckets } = this.#study;
    this.#picked = buckets.find(({ coloring }) => coloring === (picked ?? selected)) ?? buckets[0];
    this.#bars.show(guess, buckets, { picked: this.#picked.coloring, kept: selected });
    this.#showReadout();
  }

  #showReadout() {
    const [{ guess, followUps }, bucket] = [this.#study, this.#picked];
    const { coloring } = bucket;
    const advised =
      !chosen.familiar && !isWin(coloring) && followUps?.advised(bucket, chosen.mode === "hard" ? "hard" : "normal");
    const followUp =
      advised && rich("Play <b>{word}</b>.", { word: named(advised.quickest?.guess ?? advised.mostBits) });
    fill(
      this.#readout,
      tileRow(lexicon.show(guess), coloring, "small"),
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
