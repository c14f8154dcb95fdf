// The best opener's buckets beside another's, on one scale.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { bucketDrawing, bucketNote } from "../../ui/bucket-chart.js";
import { Chart } from "../../ui/charts.js";
import { lexicon } from "../../ui/current.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../../ui/job-worker.js";
import { chosen } from "../../ui/options.js";
import { richn } from "../../ui/rich.js";
import { sharedScale } from "../../ui/shared-scale.js";
import { follow } from "../../ui/state.js";
import { named } from "../../ui/words.js";
import { forList, wordField } from "./controls.js";

/** @typedef {ReturnType<typeof import("../../engine/jobs.js").split>} Splits */

/** @param {Splits} splits */
function panels(splits) {
  const [layout, note] = [sharedScale(splits), bucketNote(chosen.list)];
  return splits.map(({ figures: { guess, largest }, buckets }, at) => {
    const chart = new Chart(element("div", { class: "chart short" }));
    chart.draw(bucketDrawing(lexicon.show(guess), buckets, { color: `var(--series-${at + 1})`, layout, note }));
    const title = richn("{word} leaves at most {count} word", "{word} leaves at most {count} words", largest, {
      word: named(guess),
    });
    const caption = element("figcaption", {}, element("h3", {}, title));
    return element("figure", { id: `buckets-${at + 1}` }, caption, chart.box);
  });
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
  follow(["opener", "list"], (state) => {
    const { good, bad } = forList(section, chosen.list, "[data-good]")?.dataset ?? {};
    const openers = [...new Set([Number(good), openerOf(state, Number(bad))])];
    fill(result, element("span", { class: "busy" }, t("Sorting the answers into buckets")));
    worker.run("split", { list: chosen.list, openers }).then(
      (splits) => {
        fill(charts, element("div", { class: "apart" }, panels(splits)));
        const key = splits.length > 1 ? t("A bar is a bucket, and the scales match.") : t("A bar is a bucket.");
        fill(result, sentences(...splits.map(summary), key));
      },
      () => {
        fill(charts);
        fill(result, WORKER_FAILED);
      },
    );
  });
}
