// What the lessons share.
import { InputProblem } from "../../engine/input-problem.js";
import { roundPercent } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { byId } from "../../ui/dom.js";
import { quoted } from "../../ui/links.js";
import { change, follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";

/** The edition's list. Until the lesson on chances, its weights are ignored. */
export const [answers] = lexicon.lists;

/** @param {HTMLElement} section Gives the answers that the build chose for its example. */
export const exampleAnswers = ({ dataset }) => String(dataset.answers).split(" ").map(Number);

/** @param {number[]} sizes */
export function entropy(sizes) {
  const total = sizes.reduce((sum, size) => sum + size);
  return sizes.reduce((sum, size) => sum + (size && (size / total) * Math.log2(total / size)), 0);
}

/** @type {(name: string, show: (percent: number) => void) => void} */
export function followSlider(name, show) {
  const slider = byId(name, HTMLInputElement);
  const onSlide = () => {
    slider.setAttribute("aria-valuetext", roundPercent(slider.valueAsNumber / 100));
    show(slider.valueAsNumber);
  };
  // Browsers limit how often the URL may change, so it waits for the end of a drag.
  slider.addEventListener("input", onSlide);
  slider.addEventListener("change", () => change({ [name]: slider.value }, { control: slider }));
  follow([name], (state) => {
    const text = state[name] || slider.defaultValue;
    if (!/^([1-9]?\d|100)$/.test(text))
      throw new InputProblem(t("{text} is not a whole percentage.", { text: quoted(text) }));
    slider.value = text;
    onSlide();
  });
}
