// The best opener's buckets beside another's, on one scale. Every answer counts as equally likely.

import { Game } from "../../engine/game.js";
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { busy, byId, element, fill, sentences } from "../../ui/dom.js";
import { wordText } from "../../ui/links.js";
import { richn } from "../../ui/rich.js";
import { change, follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { named } from "../../ui/words.js";
import { wordField } from "./controls.js";

/** @typedef {{figures: import("../../engine/word-set.js").SplitStats, buckets: import("../../engine/word-set.js").Bucket[]}} Split */

/** @param {Split} split */
const headline = ({ figures: { guess, largest } }) =>
  richn("{word} leaves at most {count} word", "{word} leaves at most {count} words", largest, { word: named(guess) });

/** @param {Split} split */
const summary = ({ figures: { guess, buckets, bits, expectedLeft } }) =>
  richn(
    "{word}: {count} bucket, {bits} bits, {left} words left on average.",
    "{word}: {count} buckets, {bits} bits, {left} words left on average.",
    buckets,
    { word: named(guess), bits: fixed(bits, 3), left: fixed(expectedLeft, 1) },
  );

/** @param {HTMLElement} section */
export function openersLesson(section) {
  const openerOf = wordField("opener", { isOpener: true });
  const [charts, result] = [byId("openers-charts"), byId("openers-result")];
  const needed = whenNeeded(charts);
  /** @type {Map<string, string>} The coloring picked for each opener, both as in a link. */
  let picks = new Map();
  let showPicks = () => {};

  /** @param {Split[]} splits */
  async function draw(splits) {
    const boxes = splits.map(() => element("div", { class: "opener-buckets" }));
    const figures = splits.map((split, at) => {
      const caption = element("figcaption", {}, element("h3", {}, headline(split)));
      return element("figure", { id: `buckets-${at + 1}` }, caption, boxes[at]);
    });
    fill(charts, figures);
    await needed;
    for (const box of boxes) fill(box, busy(t("Loading the chart")));
    const code = await import("./opener-buckets.js").catch(() => undefined);
    if (!boxes[0].isConnected) return;
    if (!code) {
      for (const box of boxes)
        fill(box, element("p", { class: "small" }, t("The chart did not load, and is not stored on this device.")));
      return;
    }
    const [scale, words] = [code.sharedScale(splits), splits.map(({ figures }) => wordText(figures.guess))];
    const shows = splits.map((split, at) => {
      const onPick = (/** @type {string} */ coloring) => {
        const rows = [...new Map(picks).set(words[at], coloring)].filter(([word]) => words.includes(word));
        change({ bars: rows.map((row) => row.join(".")).join(",") }, { control: charts });
      };
      return code.openerBuckets(boxes[at], split, { scale, onPick });
    });
    showPicks = () => {
      for (const [at, show] of shows.entries()) show(picks.get(words[at]));
    };
    showPicks();
  }

  follow(["bars", "familiar"], ({ bars }) => {
    picks = new Map(bars?.split(",").map((row) => /** @type {[string, string]} */ (row.split("."))));
    showPicks();
  });
  follow(["opener"], (state) => {
    const { good, bad } = section.dataset;
    const openers = [...new Set([Number(good), openerOf(state, Number(bad))])];
    const set = new WordSet(new Game(lexicon, { weights: null }));
    const splits = openers.map((guess) => ({ figures: set.figures(guess), buckets: set.sortedBuckets(guess) }));
    draw(splits);
    const key = splits.length > 1 ? t("A bar is a bucket, and the scales match.") : t("A bar is a bucket.");
    const strip = t("The strip has all the buckets, each as wide as its chance.");
    fill(result, sentences(...splits.map(summary), key, strip));
  });
}
