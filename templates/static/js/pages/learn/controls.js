// What the lessons share: templates/learn/parts.html.jinja.
import { InputProblem } from "../../engine/input-problem.js";
import { roundPercent } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { byId, element, say } from "../../ui/dom.js";
import { quoted, readWord, wordText } from "../../ui/links.js";
import { change, follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { openingOffer } from "../../ui/typed-opening.js";
import { notAWord } from "../../ui/words.js";

/** The edition's list. Until the lesson on chances, its weights are left aside. */
export const [answers] = lexicon.lists;

/**
 * The words that the build chose for a section.
 * @param {HTMLElement} section
 */
export const exampleIn = ({ dataset }) => ({
  guess: Number(dataset.guess),
  answers: (dataset.answers?.split(" ") ?? []).map(Number),
});

/** @param {string} tile */
export const namedTile = (tile) => element("bdi", { class: "letter" }, lexicon.capital(tile));

/**
 * Keeps the slider with this id in the state, under the same name.
 * @param {string} key
 * @param {(percent: number) => void} onSlide
 */
export function percentSlider(key, onSlide) {
  const slider = byId(key, HTMLInputElement);
  const show = () => {
    slider.setAttribute("aria-valuetext", roundPercent(slider.valueAsNumber / 100));
    onSlide(slider.valueAsNumber);
  };
  // Browsers limit how often the URL may change, so it waits for the end of a drag.
  slider.addEventListener("input", show);
  slider.addEventListener("change", () => change({ [key]: slider.value }, { control: slider }));
  follow([key], (state) => {
    const text = state[key] || slider.defaultValue;
    if (!/^([1-9]?\d|100)$/.test(text))
      throw new InputProblem(t("{text} is not a whole percentage.", { text: quoted(text) }));
    slider.value = text;
    show();
  });
}

/**
 * Makes a word form set the state's `key` as soon as it holds a whole word.
 * @param {string} key
 * @returns {(state: import("../../ui/links.js").State, fallback: number) => number} Shows and returns a state's word.
 */
export function wordField(key, { isOpener = false } = {}) {
  const [input, message] = [byId(`${key}-word`, HTMLInputElement), byId(`${key}-message`)];
  const pick = (/** @type {number} */ word) => {
    say(message);
    // A space after an opener may lead on to a second word.
    if (!isOpener || !/\s$/.test(input.value)) input.value = lexicon.show(word);
    change({ [key]: wordText(word) }, { control: input });
  };
  const pickSuggestion = (/** @type {number} */ word) => {
    input.value = "";
    pick(word);
    input.focus();
  };
  const read = (/** @type {boolean} */ isFinished) => {
    const [word, { length }] = [lexicon.find(input.value), lexicon.fold(input.value)];
    const offer = isOpener && openingOffer(input.value);
    const mayBecomeAnOpening = isOpener && /\S[\s,]/.test(input.value);
    if (offer) say(message, offer);
    else if (word !== undefined) pick(word);
    else if (isFinished ? length > 0 : length >= lexicon.length && !mayBecomeAnOpening)
      say(message, notAWord(input.value, pickSuggestion), true);
    else say(message);
  };
  input.addEventListener("focus", () => input.select());
  input.addEventListener("compositionend", () => read(false));
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || read(false));
  byId(`${key}-form`).addEventListener("submit", (event) => {
    event.preventDefault();
    read(true);
  });

  return (state, fallback) => {
    const text = state[key];
    const word = text ? readWord(text) : fallback;
    say(message);
    input.value = lexicon.show(word);
    return word;
  };
}
