// The entropy of a yes-or-no question, on a slider.
import { InputProblem } from "../../engine/input-problem.js";
import { Chart } from "../../ui/charts.js";
import { byId, fill } from "../../ui/dom.js";
import { quoted } from "../../ui/links.js";
import { fixed } from "../../ui/numerals.js";
import { change, follow } from "../../ui/state.js";

const PERCENTS = Array.from({ length: 101 }, (_, percent) => percent);

const bitsOf = (/** @type {number} */ percent) => Math.log2(100 / percent);
const termOf = (/** @type {number} */ percent) => (percent ? (percent / 100) * bitsOf(percent) : 0);
const entropyOf = (/** @type {number} */ percent) => termOf(percent) + termOf(100 - percent);

/** @param {number[]} percents */
const points = (percents) => ({
  x: percents,
  y: percents.map(entropyOf),
  customdata: percents.map((percent) => `${percent}%: ${fixed(entropyOf(percent), 3)} bits`),
});

/** @param {number} yes A percentage. */
function sentence(yes) {
  if (yes % 100 === 0) return `At ${yes}% the reply is certain, so it tells you nothing: 0 bits.`;
  const [ifYes, ifNo, mean] = [bitsOf(yes), bitsOf(100 - yes), entropyOf(yes)].map((bits) => fixed(bits, 3));
  return `At ${yes}%, a yes gives ${ifYes} bits and a no gives ${ifNo}. The average is ${mean}.`;
}

export function entropyLesson() {
  const slider = byId("chance", HTMLInputElement);
  const chart = new Chart(byId("curve"));
  const show = () => {
    const yes = slider.valueAsNumber;
    slider.setAttribute("aria-valuetext", `${yes}%`);
    fill(byId("entropy-result"), sentence(yes));
    chart.draw({
      kind: "curve",
      label: "Line chart: the entropy rises from 0 bits at no chance to 1 bit at even odds, and falls to 0 again.",
      traces: [points(PERCENTS), { ...points([yes]), mode: "markers" }],
    });
  };
  // Browsers limit how often the URL may change, so it waits for the end of a drag.
  slider.addEventListener("input", show);
  slider.addEventListener("change", () => change({ chance: slider.value }, { control: slider }));

  follow(["chance"], (state) => {
    const chance = state.chance || slider.defaultValue;
    if (!PERCENTS.map(String).includes(chance)) throw new InputProblem(`${quoted(chance)} is not a whole percentage`);
    slider.value = chance;
    show();
  });
}
