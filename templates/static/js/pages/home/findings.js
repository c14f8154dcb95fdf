// What a script adds to the findings that the page holds: saving, and the visitor's own opener.
import { pictureActions } from "../../ui/charts/chart.js";

/** @typedef {(figure: HTMLElement, svg: SVGSVGElement, guess: number | undefined) => unknown} Marker */

/** @type {Record<string, (() => Promise<{mark: Marker}>) | undefined>} */
const MARKERS = { spread: () => import("./own-bits.js"), cost: () => import("./own-cost.js") };

/**
 * Gives a function that marks an opener in the picture, if it has a place for one.
 * @param {HTMLElement} figure
 */
export function enliven(figure) {
  const svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
  const note = figure.querySelector("figcaption p")?.textContent?.replace(/\s+/g, " ").trim();
  svg.after(pictureActions(() => ({ svg, note })));
  const load = MARKERS[figure.id];
  /** @type {ReturnType<NonNullable<typeof load>> | undefined} */
  let loaded;
  return (/** @type {number | undefined} */ guess) => {
    if (guess !== undefined) loaded ??= load?.();
    // The picture is whole without the mark.
    loaded?.then(({ mark }) => mark(figure, svg, guess)).catch(() => {});
  };
}
