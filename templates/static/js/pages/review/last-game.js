// The form still holds the last game's answer, grid and date when the visitor edits the guesses. They stay while the
// edit only mends that game, and go when it becomes another. So the form always shows what will be reviewed.

import { element, field, say } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { typedWords } from "../../ui/words.js";
import { readShares } from "./pasted.js";
import { dateField } from "./puzzle-date.js";

/** @param {string} text */
const tilesOf = (text) => typedWords(text).map((word) => [...lexicon.fold(word)]);

/**
 * The share of the earlier guesses that are still there, each with most of its letters in place.
 * @param {string[][]} earlier
 * @param {string[][]} typed
 */
function shareStanding(earlier, typed) {
  const standing = earlier.filter((word) =>
    typed.some((other) => 2 * word.filter((tile, place) => tile === other[place]).length > word.length),
  );
  return Math.min(standing.length, typed.length) / earlier.length;
}

export class LastGame {
  #guesses = "";
  /** Whether the guesses have been another game's since. Many games begin alike, so then only the whole game counts. */
  #wasLeft = false;
  /** @type {Map<HTMLInputElement, string>} The fields that the visitor has not touched since, and their values. */
  #values = new Map();

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement} message
   */
  constructor(form, message) {
    this.form = form;
    this.message = message;
  }

  /** Takes what the form holds as the last game. */
  note() {
    const inputs = [field(this.form, "answer"), field(this.form, "grid"), dateField(this.form)];
    this.#guesses = field(this.form, "guesses").value;
    this.#wasLeft = false;
    this.#values = new Map(inputs.flatMap((input) => (input?.value ? [[input, input.value]] : [])));
  }

  get isSameGame() {
    const [earlier, typed] = [this.#guesses, field(this.form, "guesses").value].map(tilesOf);
    const share = shareStanding(earlier, typed);
    return this.#wasLeft ? share === 1 && typed.length === earlier.length : share > 2 / 3;
  }

  /** @param {EventTarget | null} edited */
  afterInput(edited) {
    this.#values.delete(/** @type {HTMLInputElement} */ (edited));
    const [date, isPick] = [dateField(this.form), edited instanceof HTMLInputElement && edited.name === "which"];
    // A chat serves for each of its games.
    if (isPick) this.#values.delete(field(this.form, "grid"));
    // The last game's date must not outlive its grid.
    if ((isPick || edited === field(this.form, "grid")) && date && this.#values.delete(date)) date.value = "";
    if (edited !== field(this.form, "guesses")) return;
    this.#wasLeft ||= !this.isSameGame;
    if (this.#values.size) this.#show(this.isSameGame);
  }

  /** @param {boolean} areKept */
  #show(areKept) {
    const grid = field(this.form, "grid");
    const before = grid.value;
    for (const [input, value] of this.#values) input.value = areKept ? value : "";
    if (grid.value !== before) readShares();
    const click = () => {
      this.#show(true);
      this.#values.clear();
      field(this.form, "guesses").focus();
    };
    const undo = element("button", { class: "plain", click });
    if (areKept) say(this.message);
    else
      say(
        this.message,
        rich("The answer, grid or date of the last game was cleared. <undo>Put it back</undo>", { undo }),
      );
  }
}
