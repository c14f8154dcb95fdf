// The `word_form` of templates/article-parts.html.jinja, which keeps its word in the URL under its own name.
import { byId, say } from "./dom.js";
import { readWord, wordText } from "./links.js";
import { change, follow } from "./state.js";
import { lexicon } from "./this-site.js";
import { openingOffer } from "./typed-opening.js";
import { notAWord } from "./words.js";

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
