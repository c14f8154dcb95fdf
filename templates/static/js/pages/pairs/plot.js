// What this page's pictures share. They are inline SVG, since the first is on screen long before Plotly could be.

import { pictureActions } from "../../ui/charts/chart.js";
import { shape } from "../../ui/charts/shapes.js";
import { fill } from "../../ui/dom.js";

/**
 * @param {number} width
 * @param {number} height
 * @param {string} label
 * @param {Node[]} parts
 */
export function canvas(width, height, label, parts) {
  const attributes = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label };
  return /** @type {SVGSVGElement} */ (shape("svg", { class: "pair-plot", ...attributes }, ...parts));
}

/** A box with a picture that is drawn anew at each width, and can be saved. */
export class Plot {
  /** @type {((width: number) => SVGSVGElement) | undefined} */
  #paint;
  #width = 0;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    box.after(pictureActions((width) => ({ svg: this.#forSaving(width) })));
    // Drawing changes the box's height, which must not happen while sizes are being reported.
    new ResizeObserver(() => requestAnimationFrame(() => box.clientWidth !== this.#width && this.draw())).observe(box);
  }

  draw(paint = this.#paint) {
    [this.#paint, this.#width] = [paint, this.box.clientWidth];
    fill(this.box, this.#width > 0 && paint?.(this.#width));
  }

  /** @param {number} width */
  #forSaving(width) {
    return this.#paint?.(width) ?? canvas(width, 1, "", []);
  }
}
