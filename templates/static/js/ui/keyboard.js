// The game's on-screen keyboard, each key in the best color that its letter has had.
import { SHADES } from "../engine/rules.js";
import { lexicon } from "./current.js";
import { element, fill } from "./dom.js";
import { labelled } from "./shade-names.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);
const KEYS_A_ROW = 10;
const MOST_KEYS = 70;

/** QWERTY where the alphabet is mostly Latin, with any other tiles in rows above it. */
function layout() {
  const latin = QWERTY.flat();
  const isLatin = lexicon.alphabet.filter((tile) => latin.includes(tile)).length > latin.length / 2;
  const rest = lexicon.alphabet.filter((tile) => !isLatin || !latin.includes(tile));
  const rows = Array.from({ length: Math.ceil(rest.length / KEYS_A_ROW) }, (_, row) =>
    rest.slice(row * KEYS_A_ROW, (row + 1) * KEYS_A_ROW),
  );
  return isLatin ? [...rows, ...QWERTY] : rows;
}

export class Keyboard {
  /** @type {Map<string, HTMLButtonElement>} */
  #keys = new Map();

  /**
   * @param {HTMLElement} box
   * @param {(tile: string) => void} onTile
   * @param {() => void} onErase
   */
  constructor(box, onTile, onErase) {
    box.hidden = lexicon.alphabet.length > MOST_KEYS;
    if (box.hidden) return;
    // A key that kept the focus would be pressed again by Enter.
    box.addEventListener("mousedown", (event) => event.preventDefault());
    const rows = layout().map((tiles) =>
      tiles.map((tile) => {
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
      element("button", { type: "button", class: "erase", tabindex: -1, "aria-label": "Erase", click: onErase }, "⌫"),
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
