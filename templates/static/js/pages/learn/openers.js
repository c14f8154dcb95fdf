// The best opener's buckets beside another's, on one scale.

import { counted, fixed } from "../../engine/numerals.js";
import { bucketDrawing, bucketNote } from "../../ui/bucket-chart.js";
import { Chart } from "../../ui/charts.js";
import { lexicon } from "../../ui/current.js";
import { byId, element, fill } from "../../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../../ui/job-worker.js";
import { chosen } from "../../ui/options.js";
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
    const title = element("h3", {}, named(guess), ` leaves at most ${counted(largest, "word")}`);
    return element("div", {}, title, chart.box);
  });
}

/** @param {Splits[number]} split */
const summary = ({ figures: { guess, buckets, bits, expectedLeft } }) => [
  named(guess),
  `: ${counted(buckets, "bucket")}, ${fixed(bits, 3)} bits, ${fixed(expectedLeft, 1)} words left on average. `,
];

/** @param {HTMLElement} section */
export function openersLesson(section) {
  const worker = new JobWorker();
  const openerOf = wordField("opener");
  const [charts, result] = [byId("openers-charts"), byId("openers-result")];
  follow(["opener", "list"], (state) => {
    const { good, bad } = forList(section, chosen.list, "[data-good]")?.dataset ?? {};
    const openers = [...new Set([Number(good), openerOf(state, Number(bad))])];
    fill(result, element("span", { class: "busy" }, "Sorting the answers into buckets"));
    worker.run("split", { list: chosen.list, openers }).then(
      (splits) => {
        fill(charts, element("div", { class: "apart" }, panels(splits)));
        fill(result, splits.flatMap(summary), "A bar is a bucket", splits.length > 1 && ", and the scales match", ".");
      },
      () => {
        fill(charts);
        fill(result, WORKER_FAILED);
      },
    );
  });
}
