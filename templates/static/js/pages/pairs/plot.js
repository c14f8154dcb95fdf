// What this page's pictures share. They are inline SVG, since the first is on screen long before Plotly could be.

import { fixed } from "../../engine/numerals.js";
import { fill } from "../../ui/dom.js";
import { pictureActions } from "../../ui/picture-actions.js";
import { shape } from "../../ui/shapes.js";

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

/**
 * A scale that holds the values with some room, and has about `count` round ticks.
 * @param {number[]} values
 * @param {number[]} pixels Where it starts and stops.
 * @param {number} count
 */
export function scale(values, [start, stop], count) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const room = (most - least || 1) * 0.08;
  const [low, high] = [least - room, most + room];
  const power = 10 ** Math.floor(Math.log10((high - low) / count));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= (high - low) / (count + 1)) ?? 10);
  const digits = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const at = (/** @type {number} */ value) => start + ((value - low) / (high - low)) * (stop - start);
  const ticks = [];
  for (let tick = Math.max(0, Math.ceil(low / step)); tick * step <= high; tick++)
    ticks.push({ at: at(tick * step), text: fixed(tick * step, digits) });
  return { at, ticks };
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
