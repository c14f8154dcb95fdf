// The game's on-screen keyboard, each key in the best color that its letter has had.
import { SHADES } from "../engine/rules.js";
import { t } from "../engine/text.js";
import { element, fill } from "./dom.js";
import { labelled } from "./shade-names.js";
import { lexicon, site } from "./this-site.js";

export class Keyboard {
  /** @type {Map<string, HTMLButtonElement>} */
  #keys = new Map();

  /**
   * @param {HTMLElement} box
   * @param {(tile: string) => void} onTile
   * @param {() => void} onErase
   */
  constructor(box, onTile, onErase) {
    box.hidden = site.keyboard.length === 0;
    if (box.hidden) return;
    // Keys are where they are, whichever way the page runs.
    box.dir = "ltr";
    // A key that kept the focus would be pressed again by Enter.
    box.addEventListener("mousedown", (event) => event.preventDefault());
    const rows = site.keyboard.map((tiles) =>
      [...tiles].map((tile) => {
        const key = element(
          "button",
          { type: "button", tabindex: -1, click: () => onTile(tile) },
          lexicon.capital(tile),
        );
        this.#keys.set(tile, key);
        return key;
      }),
    );
    rows[rows.length - 1].push(
      element(
        "button",
        { type: "button", class: "erase", tabindex: -1, "aria-label": t("Erase"), click: onErase },
        "⌫",
      ),
    );
    fill(
      box,
      rows.map((keys) => element("div", {}, keys)),
    );
  }

  /** @param {import("../engine/lexicon.js").Row[]} rows */
  show(rows) {
    for (const [tile, key] of this.#keys) {
      const seen = rows.flatMap(({ guess, coloring }) =>
        [...coloring].filter((_, place) => lexicon.tiles[guess][place] === tile),
      );
      const shade = [...SHADES].reverse().find((candidate) => seen.includes(candidate));
      labelled(key, (names) => lexicon.capital(tile) + (shade ? `, ${names[shade]}` : ""));
      if (shade) key.dataset.shade = shade;
      else delete key.dataset.shade;
    }
  }
}
