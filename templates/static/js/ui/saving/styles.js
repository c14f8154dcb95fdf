// A saved picture has no style sheet, so what the page's rules gave it is written into it.
import { element } from "../dom.js";

const INHERITED = `color fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
  stroke-linejoin paint-order shape-rendering image-rendering visibility font-family font-size font-style font-weight
  font-variant-numeric letter-spacing text-anchor direction`.split(/\s+/);
/** With the value at which each goes without saying. */
const NOT_INHERITED = {
  opacity: "1",
  display: "inline",
  "dominant-baseline": "auto",
  "unicode-bidi": "normal",
  "text-decoration-line": "none",
  "stop-color": "rgb(0, 0, 0)",
};

/**
 * @param {Element} original
 * @param {SVGElement} copy
 * @param {CSSStyleDeclaration} [outer] The style of the original's parent.
 */
function copyStyles(original, copy, outer) {
  const style = getComputedStyle(original);
  const implied = [...INHERITED.map((name) => [name, outer?.getPropertyValue(name)]), ...Object.entries(NOT_INHERITED)];
  copy.removeAttribute("class");
  for (const [name = "", value] of implied) {
    const own = style.getPropertyValue(name);
    copy.removeAttribute(name);
    copy.style.setProperty(name, own === value ? "" : own.replace(/url\("[^#]*#/, 'url("#'));
  }
  if (!copy.getAttribute("style")) copy.removeAttribute("style");
  [...original.children].forEach((child, at) => {
    copyStyles(child, /** @type {SVGElement} */ (copy.children[at]), style);
  });
}

/**
 * A copy that looks the same away from the page.
 * @param {SVGSVGElement} svg
 * @param {HTMLElement} place One that is not on the page is styled as if it were beside this.
 */
export function selfContained(svg, place) {
  // One that was read from a file has all its styles already.
  if (svg.ownerDocument !== document) return document.importNode(svg, true);
  const holder = svg.isConnected ? undefined : element("div", { class: "unseen" }, svg);
  if (holder) place.before(holder);
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  copyStyles(svg, copy);
  holder?.remove();
  return copy;
}
