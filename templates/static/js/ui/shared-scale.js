// One pair of axes for the buckets of several guesses, so that their charts can be compared.
import { barAxis, barHeight } from "./bucket-chart.js";
import { countAxis } from "./charts.js";

/** @param {ReturnType<typeof import("../engine/jobs.js").split>} splits */
export function sharedScale(splits) {
  const widest = Math.max(...splits.map(({ buckets }) => buckets.length));
  const [tallest] = splits.map(({ buckets }) => buckets[0]).sort((a, b) => barHeight(b) - barHeight(a));
  return {
    xaxis: { ...countAxis(widest), range: [0.5 - widest / 100, widest + 0.5] },
    yaxis: { ...barAxis(tallest), range: [0, barHeight(tallest) * 1.04] },
  };
}
