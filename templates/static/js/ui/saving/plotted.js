// A Plotly chart drawn anew for a file, so that its size does not depend on the screen's.

const LOWEST = 280;
const ENLARGED = 1.2;

/**
 * @param {{data: unknown[], layout: Record<string, unknown>}} figure
 * @param {number} width
 * @param {number} shownHeight
 */
export async function plotted(figure, width, shownHeight) {
  const height = Math.max(LOWEST, Math.round(shownHeight * ENLARGED));
  const options = { format: "svg", width, height, imageDataOnly: true };
  const markup = await /** @type {any} */ (globalThis).Plotly.toImage(figure, options);
  const svg = /** @type {SVGSVGElement} */ (new DOMParser().parseFromString(markup, "image/svg+xml").firstChild);
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return svg;
}
