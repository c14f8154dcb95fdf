// What the lessons share: the controls of templates/learn/parts.html.jinja, each kept in the URL under its own name.
import { InputProblem } from "../../engine/input-problem.js";
import { roundPercent } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { byId, say } from "../../ui/dom.js";
import { quoted, readWord, wordText } from "../../ui/links.js";
import { change, follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { openingOffer } from "../../ui/typed-opening.js";
import { notAWord } from "../../ui/words.js";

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

/** @type {(input: HTMLInputElement, read: () => void) => void} Waits while an input method composes a character. */
export function onTyping(input, read) {
  input.addEventListener("focus", () => input.select());
  input.addEventListener("compositionend", read);
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || read());
}

/**
 * Shows the word of a form: the build's example at first, and then any whole word as soon as it is typed.
 * @param {string} name
 * @param {(word: number) => void} show
 */
export function followWord(name, show, { isOpener = false } = {}) {
  const [form, input, message] = [
    byId(`${name}-form`),
    byId(`${name}-word`, HTMLInputElement),
    byId(`${name}-message`),
  ];
  const pick = (/** @type {number} */ word) => {
    say(message);
    // A space after an opener may lead on to a second word.
    if (!isOpener || !/\s$/.test(input.value)) input.value = lexicon.show(word);
    change({ [name]: wordText(word) }, { control: input });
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
  onTyping(input, () => read(false));
  form.addEventListener("submit", () => read(true));
  follow([name], ({ [name]: text }) => {
    const word = text ? readWord(text) : Number(form.dataset.example);
    say(message);
    input.value = lexicon.show(word);
    show(word);
  });
}
