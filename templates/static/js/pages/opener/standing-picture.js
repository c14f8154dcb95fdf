// A histogram of all openers, with this one and the best marked. It is too early on the page to wait for Plotly.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { shape } from "../../ui/charts/shapes.js";

/** @typedef {{field: "mean" | "bits", range: number[], counts: number[], best: number}} Standings */

const LINE = 17;
const EDGE = 2;
/** The axis always runs left to right, and each label as the page does. */
const PAGE_DIRECTION = document.dir === "rtl" ? "\u2067" : "\u2066";

/**
 * @param {Standings} standings From generator/site/data/files.py.
 * @param {string} word As shown.
 * @param {number} value Its figure.
 * @param {number} width
 * @param {number} height
 */
export function standingPicture({ field, range: [low, high], counts, best }, word, value, width, height) {
  const xOf = (/** @type {number} */ figure) =>
    EDGE + (width - 2 * EDGE) * (high > low ? Math.min(1, Math.max(0, (figure - low) / (high - low))) : 0.5);
  const [floor, step, tallest] = [height - LINE, (width - 2 * EDGE) / counts.length, Math.max(...counts)];
  const isMean = field === "mean";

  const bars = counts.flatMap((count, at) => {
    const [x, tall] = [EDGE + at * step, Math.max(1, ((floor - LINE - 6) * count) / tallest)];
    const isBetter = x + step / 2 < xOf(value) === isMean;
    const fill = isBetter ? "var(--series-1)" : "var(--gray)";
    return count ? [shape("rect", { x, y: floor - tall, width: step - 1, height: tall, style: `fill:${fill}` })] : [];
  });

  /** @type {(text: string, x: number, y: number, anchor: string, style?: string) => Element} */
  const label = (text, x, y, anchor, style = "fill:var(--muted)") =>
    shape("text", { x, y, "text-anchor": anchor, style }, `${PAGE_DIRECTION}${text}\u2069`);
  const ends = { low: fixed(isMean ? best : low, 2), high: fixed(high, 2) };
  const [lowEnd, highEnd] = isMean
    ? [t("best {low}", ends), t("worst {high}", ends)]
    : [t("least {low}", ends), t("most {high}", ends)];
  const measure = isMean ? t("Openers by mean") : t("Openers by bits");
  const axis = [
    shape("path", { d: `M0 ${floor + 0.5}H${width}`, style: "stroke:var(--edge)" }),
    label(lowEnd, 0, height - 3, "start"),
    label(measure, width / 2, height - 3, "middle"),
    label(highEnd, width, height - 3, "end"),
  ];

  const x = xOf(value);
  const isOnLeft = x < width / 2;
  const places = { word: `\u2068${word}\u2069`, figure: fixed(value, 2) };
  const own = isMean ? t("{word}: {figure} guesses", places) : t("{word}: {figure} bits", places);
  const marker = [
    shape("path", { d: `M${x} 2V${floor}`, style: "stroke:var(--series-2);stroke-width:2.5" }),
    label(own, x + (isOnLeft ? 6 : -6), 13, isOnLeft ? "start" : "end", "fill:var(--ink);font-weight:700"),
  ];
  const spoken = isMean
    ? t("Histogram of all openers, whose means run from {low} to {high} guesses.", ends)
    : t("Histogram of all openers, which give from {low} to {high} bits.", ends);
  return shape(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": spoken, style: "font-size:13px;direction:ltr" },
    ...bars,
    ...axis,
    ...marker,
  );
}
