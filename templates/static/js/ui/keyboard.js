// The game's on-screen keyboard, each key in the best color that its letter has had.
import { SHADES } from "../engine/rules.js";
import { t } from "../engine/text.js";
import { element } from "./dom.js";
import { labelled } from "./shade-names.js";
import { lexicon, site } from "./this-site.js";

/**
 * Fills the box with keys, and returns the function that colors them.
 * @param {HTMLElement} box
 * @param {(tile: string) => void} onTile
 * @param {() => void} onErase
 */
export function addKeyboard(box, onTile, onErase) {
  /** @type {(text: string, attributes: Parameters<typeof element>[1]) => HTMLButtonElement} */
  const key = (text, attributes) => element("button", { type: "button", tabindex: -1, ...attributes }, text);
  for (const tiles of site.keyboard) {
    const keys = [...tiles].map((tile) => key(lexicon.capital(tile), { value: tile, click: () => onTile(tile) }));
    box.append(element("div", {}, keys));
  }
  const letterKeys = box.querySelectorAll("button");
  box.lastElementChild?.append(key("⌫", { class: "erase", "aria-label": t("Erase"), click: onErase }));
  box.hidden = site.keyboard.length === 0;
  // Keys are where they are, whichever way the page runs.
  box.dir = "ltr";
  // A key that kept the focus would be pressed again by Enter.
  box.addEventListener("mousedown", (event) => event.preventDefault());

  return (/** @type {import("../engine/lexicon.js").Row[]} */ rows) => {
    for (const key of letterKeys) {
      const seen = rows.flatMap(({ guess, coloring }) =>
        [...coloring].filter((_, place) => lexicon.tiles[guess][place] === key.value),
      );
      const shade = [...SHADES].findLast((candidate) => seen.includes(candidate));
      labelled(key, (names) => key.textContent + (shade ? `, ${names[shade]}` : ""));
      if (shade) key.dataset.shade = shade;
      else delete key.dataset.shade;
    }
  };
}
