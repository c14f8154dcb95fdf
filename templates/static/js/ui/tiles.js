// The game's tiles, to look at and to tap.

import { SHADES } from "../engine/rules.js";
import { t } from "../engine/text.js";
import { element, fill } from "./dom.js";
import { labelled } from "./shade-names.js";

/**
 * Labels an element with a row of tiles, as it is read aloud.
 * @template {Element} Target
 * @param {Target} target
 * @param {string} letters As shown; empty to show the colors alone.
 * @param {string} coloring
 */
export function spokenAs(target, letters, coloring) {
  const tiles = [...letters];
  return labelled(target, (names) =>
    coloring ? [...coloring].map((shade, place) => `${tiles[place] ?? ""} ${names[shade]}`.trim()).join(", ") : letters,
  );
}

/**
 * @param {string} letters
 * @param {string} coloring Empty for a word that has not been played.
 */
export function tileRow(letters, coloring = "", className = "") {
  const tiles = letters ? [...letters] : [...coloring].map(() => "");
  const row = element(
    "span",
    { class: `tiles ${className}`, role: "img" },
    tiles.map((letter, place) => element("span", { class: "tile", "data-shade": coloring[place] }, letter)),
  );
  return spokenAs(row, letters, coloring);
}

/** A row whose tiles turn gray, yellow and green when tapped. Arrow keys move along it. */
export class Picker {
  #coloring = "";
  #box;

  /**
   * @param {HTMLElement} box
   * @param {number} length
   * @param {(coloring: string) => void} onChange
   * @param {string} [name] A sentence that tells this row from others.
   */
  constructor(box, length, onChange, name) {
    /** @type {(place: number, shade: string) => void} */
    const paint = (place, shade) => {
      const coloring = this.#coloring || "B".repeat(length);
      onChange(coloring.slice(0, place) + shade + coloring.slice(place + 1));
    };
    /** @type {HTMLButtonElement[]} */
    this.buttons = Array.from({ length }, (_, place) =>
      element("button", {
        class: "tile",
        type: "button",
        click: () => paint(place, SHADES[(SHADES.indexOf(this.#coloring[place] ?? "B") + 1) % 3]),
        keydown: (/** @type {KeyboardEvent} */ event) => {
          const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
          if (!step || event.altKey || event.metaKey) return;
          event.preventDefault();
          this.buttons[place + (getComputedStyle(box).direction === "rtl" ? -step : step)]?.focus();
        },
      }),
    );
    this.#box = box;
    box.tabIndex = -1;
    box.setAttribute("role", "group");
    labelled(box, ({ B, Y, G }) => {
      const help = t("Tiles; each press turns one {gray}, {yellow} or {green}", { gray: B, yellow: Y, green: G });
      return name ? `${name} ${help}` : help;
    });
    fill(box, this.buttons);
  }

  /** The row takes the focus and Tab reaches its tiles, so that an Enter pressed out of habit colors nothing. */
  focus() {
    this.#box.focus();
  }

  /**
   * @param {string} letters
   * @param {string} coloring Empty leaves the tiles uncolored.
   */
  show(letters, coloring, isEnabled = true) {
    this.#coloring = coloring;
    this.buttons.forEach((button, place) => {
      const letter = [...letters][place] ?? "";
      button.textContent = letter;
      button.disabled = !isEnabled;
      labelled(button, (names) => {
        const [tile, color] = [letter || t("Empty"), names[coloring[place]] ?? t("not colored")];
        return t("{tile}, tile {place}, {color}", { tile, place: place + 1, color });
      });
      if (coloring) button.dataset.shade = coloring[place];
      else delete button.dataset.shade;
    });
  }
}
