// The rows of a game as tiles to correct, as after a screenshot.
import { t } from "../../engine/text.js";
import { byId, element, say, sentences } from "../../ui/dom.js";
import { lexicon } from "../../ui/this-site.js";
import { Picker } from "../../ui/tiles.js";
import { notAWord } from "../../ui/words.js";

/** @typedef {import("../../engine/lexicon.js").Row} Row */

export class RowEditor {
  box = byId("editor", HTMLDetailsElement);
  /** For what is wrong with the rows as a whole. It is below them, so that no tile moves under a finger. */
  message = byId("editor-message");
  #list = byId("rows");
  /** @type {((row: Row, isUnsure: boolean) => void)[]} The rows stay in place, so that they keep the focus. */
  #showers = [];

  /** @param {(at: number, changes: Partial<Row>) => void} onEdit With no changes, the row is confirmed as it is. */
  constructor(onEdit) {
    this.onEdit = onEdit;
  }

  get hasProblem() {
    return this.message.hasChildNodes();
  }

  /** @param {number} at */
  #addRow(at) {
    const [tiles, note] = [
      element("div", { class: "tiles picker" }),
      element("p", { class: "message", role: "status" }),
    ];
    const picker = new Picker(tiles, lexicon.length, (coloring) => this.onEdit(at, { coloring }));
    const setWord = (/** @type {number} */ guess) => this.onEdit(at, { guess });
    const word = element("input", {
      "aria-label": t("The word in row {row}", { row: at + 1 }),
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
      dir: "auto",
      change: () => {
        const guess = lexicon.find(word.value);
        if (guess === undefined) say(note, notAWord(word.value, setWord), true);
        else setWord(guess);
      },
    });
    const click = () => {
      picker.focus();
      this.onEdit(at, {});
    };
    const doubt = sentences(
      t("The picture left this row in doubt. Check its letters and colors, and that no row is missing."),
      element("button", { class: "plain", click }, t("It is right")),
    );
    this.#list.append(element("li", {}, tiles, element("span", { class: "field" }, word), note));
    return (/** @type {Row} */ { guess, coloring }, /** @type {boolean} */ isUnsure) => {
      word.value = lexicon.show(guess);
      picker.show(word.value, coloring);
      say(note, isUnsure && doubt, isUnsure);
    };
  }

  /**
   * @param {Row[]} rows None hides it.
   * @param {number[]} unsure Their indexes.
   */
  show(rows, unsure) {
    this.box.hidden = !rows.length;
    if (unsure.length) this.box.open = true;
    while (this.#showers.length > rows.length && this.#showers.pop()) this.#list.lastElementChild?.remove();
    for (const [at, row] of rows.entries()) {
      this.#showers[at] ??= this.#addRow(at);
      this.#showers[at](row, unsure.includes(at));
    }
    say(this.message);
  }
}
