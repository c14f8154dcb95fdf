// What the tiles' colors are called, which depends on the palette. templates/shades.html.jinja does this for prose.
import { t } from "../engine/text.js";
import { element } from "./dom.js";

/** @typedef {Record<string, string>} ShadeNames By shade: B, Y and G. */

/** @type {Record<string, ShadeNames>} */
const NAMES = {
  standard: { B: t("gray"), Y: t("yellow"), G: t("green") },
  contrast: { B: t("gray"), Y: t("blue"), G: t("orange") },
};

/** @type {WeakMap<Element, (names: ShadeNames) => string>} */
const labels = new WeakMap();

export const currentNames = () => NAMES[document.documentElement.dataset.palette ?? ""] ?? NAMES.standard;

/**
 * Text that names colors, once for each palette. The style sheet shows the right one.
 * @param {(names: ShadeNames) => import("./dom.js").Child | import("./dom.js").Child[]} text
 */
export const inEachPalette = (text) =>
  Object.entries(NAMES).map(([palette, names]) => element("span", { class: `in-${palette}` }, text(names)));

/**
 * Gives an element a spoken label that names colors, and keeps it true when the palette changes.
 * @template {Element} Target
 * @param {Target} target
 * @param {(names: ShadeNames) => string} label
 */
export function labelled(target, label) {
  labels.set(target, label);
  target.setAttribute("aria-label", label(currentNames()));
  return target;
}

addEventListener("palettechange", () => {
  for (const target of document.querySelectorAll("[aria-label]")) {
    const label = labels.get(target);
    if (label) labelled(target, label);
  }
});
