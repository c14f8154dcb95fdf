// The best opener's buckets beside another's, on one scale.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { chanceText } from "../../ui/chances.js";
import { busy, byId, element, fill, sentences } from "../../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../../ui/job-worker.js";
import { wordText } from "../../ui/links.js";
import { chosen } from "../../ui/options.js";
import { rich, richn } from "../../ui/rich.js";
import { change, follow } from "../../ui/state.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { named } from "../../ui/words.js";
import { forList, wordField } from "./controls.js";

/** @typedef {ReturnType<typeof import("../../engine/jobs.js").split>} Splits */

/** @param {Splits[number]} split */
function headline({ figures: { guess, largest }, buckets: [{ chance }] }) {
  const word = named(guess);
  return chance === undefined
    ? richn("{word} leaves at most {count} word", "{word} leaves at most {count} words", largest, { word })
    : rich("The likeliest coloring of {word} comes in {chance} of games", { word, chance: chanceText(chance) });
}

/** @param {Splits[number]} split */
const summary = ({ figures: { guess, buckets, bits, expectedLeft } }) =>
  richn(
    "{word}: {count} bucket, {bits} bits, {left} words left on average.",
    "{word}: {count} buckets, {bits} bits, {left} words left on average.",
    buckets,
    { word: named(guess), bits: fixed(bits, 3), left: fixed(expectedLeft, 1) },
  );

/** @param {HTMLElement} section */
export function openersLesson(section) {
  const worker = new JobWorker();
  const openerOf = wordField("opener", { isOpener: true });
  const [charts, result] = [byId("openers-charts"), byId("openers-result")];
  const needed = whenNeeded(charts);
  /** @type {Map<string, string>} The coloring picked for each opener, both as in a link. */
  let picks = new Map();
  let showPicks = () => {};

  /**
   * @param {Splits} splits
   * @param {string} list
   */
  async function draw(splits, list) {
    const boxes = splits.map(() => element("div", { class: "opener-buckets" }));
    const figures = splits.map((split, at) => {
      const caption = element("figcaption", {}, element("h3", {}, headline(split)));
      return element("figure", { id: `buckets-${at + 1}` }, caption, boxes[at]);
    });
    fill(charts, figures);
    await needed;
    for (const box of boxes) fill(box, busy(t("Loading the chart")));
    const code = await import("./later/opener-buckets.js").catch(() => undefined);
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
      return code.openerBuckets(boxes[at], split, { list, scale, onPick });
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
  follow(["opener", "list"], (state) => {
    const { list } = chosen;
    const { good, bad } = forList(section, list, "[data-good]")?.dataset ?? {};
    const openers = [...new Set([Number(good), openerOf(state, Number(bad))])];
    fill(result, element("span", { class: "busy" }, t("Sorting the answers into buckets")));
    worker.run("split", { list, openers }).then(
      (splits) => {
        draw(splits, list);
        const key = splits.length > 1 ? t("A bar is a bucket, and the scales match.") : t("A bar is a bucket.");
        const strip = t("The strip has all the buckets, each as wide as its chance.");
        fill(result, sentences(...splits.map(summary), key, strip));
      },
      () => {
        fill(charts);
        fill(result, WORKER_FAILED);
      },
    );
  });
}
