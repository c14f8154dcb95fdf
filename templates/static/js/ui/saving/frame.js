// A picture on its own sheet, under its title and note and above its source.

import { element } from "../dom.js";
import { shape } from "../shapes.js";
import { lexicon } from "../this-site.js";

export const PICTURE_WIDTH = 720;
const TALLEST_PICTURE = 1400;
const MARGIN = 32;
// An SVG file may be opened where the fonts are wider.
const LINE_WIDTH = 0.94 * PICTURE_WIDTH;
const LEADING = 1.3;
const isMirrored = document.dir === "rtl";

/**
 * Breaks at spaces, and inside a word only if it is longer than a line.
 * @param {string} text
 * @param {string} font
 */
function wrapped(text, font) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
  ruler.font = font;
  const fits = (/** @type {string} */ line) => ruler.measureText(line.trimEnd()).width <= LINE_WIDTH;
  const pieces = (text.match(/\S+\s*/g) ?? []).flatMap((word) => (fits(word) ? [word] : [...word]));
  /** @type {string[]} */
  const lines = [];
  for (const piece of pieces) {
    if (lines.length && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * Keeps a right-to-left word from reordering a left-to-right sentence, as <bdi> does on the page.
 * @param {string} line
 */
const isolated = (line) =>
  lexicon.data.rightToLeft && !isMirrored
    ? line.replace(/(?:(?!\p{Script=Latin})[\p{L}\p{M}])+/gu, "\u2068$&\u2069")
    : line;

/**
 * @param {SVGSVGElement} picture
 * @param {{title: string, note: string, source: string}} texts
 */
export function framed(picture, { title, note, source }) {
  const style = getComputedStyle(document.documentElement);
  const [family, paper, ink, muted] = ["font", "paper", "ink", "muted"].map((name) =>
    style.getPropertyValue(`--${name}`).trim(),
  );
  let y = MARGIN - 6;
  /** @type {(text: string, size: number, weight: number, fill: string, gap: number) => Element[]} */
  const paragraph = (text, size, weight, fill, gap) =>
    wrapped(text, `${weight} ${size}px ${family}`).map((line, at) => {
      y += Math.round(size * LEADING) + (at ? 0 : gap);
      const look = { "font-family": family, "font-size": size, "font-weight": weight, fill };
      const start = isMirrored ? { x: MARGIN + PICTURE_WIDTH, direction: "rtl" } : { x: MARGIN, direction: "ltr" };
      return shape("text", { ...start, y, ...look }, isolated(line));
    });

  const above = [...paragraph(title, 24, 700, ink, 0), ...paragraph(note, 15, 400, muted, 6)];
  const drawn = picture.viewBox.baseVal;
  const height = Math.min(TALLEST_PICTURE, Math.round((PICTURE_WIDTH * drawn.height) / drawn.width));
  y += 20;
  for (const [name, value] of Object.entries({ x: MARGIN, y, width: PICTURE_WIDTH, height, overflow: "visible" })) {
    picture.style.removeProperty(name);
    picture.setAttribute(name, String(value));
  }
  y += height;
  const below = paragraph(source, 12, 400, muted, 12);
  const size = { width: PICTURE_WIDTH + 2 * MARGIN, height: y + MARGIN - 6 };
  return shape(
    "svg",
    { ...size, viewBox: `0 0 ${size.width} ${size.height}`, role: "img" },
    shape("title", {}, title),
    shape("rect", { ...size, fill: paper }),
    ...above,
    picture,
    ...below,
  );
}
