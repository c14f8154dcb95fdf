// The entropy of a yes-or-no question, on a slider.

import { fixed, roundPercent } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { PERCENT_TICKS, PlotlyChart } from "../../ui/charts/plotly.js";
import { byId, fill } from "../../ui/dom.js";
import { percentSlider } from "./controls.js";

const PERCENTS = Array.from({ length: 101 }, (_, percent) => percent);

const bitsOf = (/** @type {number} */ percent) => Math.log2(100 / percent);
const termOf = (/** @type {number} */ percent) => (percent ? (percent / 100) * bitsOf(percent) : 0);
const entropyOf = (/** @type {number} */ percent) => termOf(percent) + termOf(100 - percent);

/** @param {number[]} percents */
const points = (percents) => ({
  cliponaxis: false,
  x: percents,
  y: percents.map(entropyOf),
  customdata: percents.map((percent) =>
    t("{chance}: {bits} bits", { chance: roundPercent(percent / 100), bits: fixed(entropyOf(percent), 3) }),
  ),
});

/** @param {number} yes A percentage. */
function sentence(yes) {
  const chance = roundPercent(yes / 100);
  if (yes % 100 === 0) return t("At {chance} the reply is certain, so it tells you nothing: 0 bits.", { chance });
  const [ifYes, ifNo, mean] = [bitsOf(yes), bitsOf(100 - yes), entropyOf(yes)].map((bits) => fixed(bits, 3));
  return t("At {chance}, a yes gives {yes} bits and a no gives {no}. The average is {mean}.", {
    chance,
    yes: ifYes,
    no: ifNo,
    mean,
  });
}

export function entropyLesson() {
  const chart = new PlotlyChart(byId("curve"));
  percentSlider("chance", (yes) => {
    fill(byId("entropy-result"), sentence(yes));
    chart.draw({
      note: sentence(yes),
      scope: "",
      label: t("Line chart: the entropy rises from 0 bits at no chance to 1 bit at even odds, and falls to 0 again."),
      traces: [points(PERCENTS), { ...points([yes]), mode: "markers", marker: { size: 12 } }],
      layout: {
        showlegend: false,
        margin: { r: 24 },
        xaxis: { title: { text: t("Chance of a yes") }, range: [0, 100], dtick: 25, ...PERCENT_TICKS },
        yaxis: { title: { text: t("Entropy, in bits") }, range: [0, 1.05], dtick: 0.25 },
      },
    });
  });
}
