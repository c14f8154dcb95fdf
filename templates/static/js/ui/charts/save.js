// Saving a chart as a file that reads by itself: in light colors, under its title and note, and above its source.
import { t } from "../../engine/text.js";
import { element, saveFile } from "../dom.js";
import { lexicon } from "../this-site.js";
import { shape } from "./shapes.js";

/**
 * @typedef {object} Texts
 * @property {string} [title] By default, the heading of the figure that the chart is in.
 * @property {string} [note] By default, the first paragraph of that figure's caption.
 * @property {string} [scope] A sentence to follow the note. By default it names the edition's list.
 * @typedef {Texts & {svg: SVGSVGElement}} Picture The SVG has a viewBox, and may take its styles from the page.
 */

const [PICTURE_WIDTH, TALLEST_PICTURE, MARGIN] = [720, 1400, 32];
// An SVG file may be opened where the fonts are wider.
const LINE_WIDTH = 0.94 * PICTURE_WIDTH;
const LEADING = 1.3;
const PIXELS_A_POINT = 2;
const isMirrored = document.dir === "rtl";

const INHERITED = `color fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
  stroke-linejoin paint-order shape-rendering image-rendering visibility font-family font-size font-style font-weight
  font-variant-numeric letter-spacing text-anchor direction`.split(/\s+/);
/** With the default value of each. */
const NOT_INHERITED = {
  opacity: "1",
  display: "inline",
  "dominant-baseline": "auto",
  "unicode-bidi": "normal",
  "text-decoration-line": "none",
  "stop-color": "rgb(0, 0, 0)",
};

/**
 * A file has no style sheet, so what the page's rules gave each shape is written into it.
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
function selfContained(svg, place) {
  // One that was read from a file has all its styles already.
  if (svg.ownerDocument !== document) return document.importNode(svg, true);
  const holder = svg.isConnected ? undefined : element("div", { class: "unseen" }, svg);
  if (holder) place.before(holder);
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  copyStyles(svg, copy);
  holder?.remove();
  return copy;
}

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
function framed(picture, { title, note, source }) {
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

/**
 * @param {string} markup An SVG file.
 * @returns {Promise<Blob>}
 */
async function rasterized(markup) {
  // The content security policy allows images from data: addresses, and not from blob: ones.
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
  await image.decode();
  const [width, height] = [image.width, image.height].map((length) => length * PIXELS_A_POINT);
  const canvas = element("canvas", { width, height });
  const draw = () => canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  draw();
  // Safari leaves out the images inside an SVG, such as a heat map's cells, the first time that it draws it.
  if (markup.includes("<image")) await new Promise((resolve) => setTimeout(resolve, 200)).then(draw);
  return new Promise((resolve, reject) => canvas.toBlob((file) => (file ? resolve(file) : reject())));
}

/**
 * The page has its own colors again before it is next painted.
 * @template Result
 * @param {() => Result} read
 */
function inLightColors(read) {
  document.documentElement.classList.add("printing");
  try {
    return read();
  } finally {
    document.documentElement.classList.remove("printing");
  }
}

/**
 * The title's words, up to 60 characters of them.
 * @param {string} title
 */
function fileName(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["chart"];
  return words.join("-").match(/^.{1,60}(?=-|$)|^.{60}/u)?.[0];
}

/**
 * @param {(width: number) => Picture | Promise<Picture>} paint It must read any colors before it first waits.
 * @param {"png" | "svg"} format
 * @param {HTMLElement} place Where on the page the chart is.
 */
export async function savePicture(paint, format, place) {
  const inFigure = (/** @type {string} */ selector) =>
    place
      .closest("figure")
      ?.querySelector(selector)
      ?.textContent?.replace(/[ \n]+/g, " ")
      .trim();
  const {
    svg,
    title = inFigure("h2, h3") ?? document.title,
    note = inFigure("figcaption p") ?? "",
    scope = t("Over {answers}.", { answers: lexicon.lists[0].described }),
  } = await inLightColors(() => paint(PICTURE_WIDTH));
  const { host, pathname } = new URL(
    document.querySelector("link[rel=canonical]")?.getAttribute("href") ?? location.href,
  );
  const site = document.querySelector(".brand")?.textContent ?? "";
  const source = t("Source: {site}, {address}", { site, address: host + pathname });
  const whole = inLightColors(() =>
    framed(selfContained(svg, place), { title, note: `${note} ${scope}`.trim(), source }),
  );
  const markup = new XMLSerializer().serializeToString(whole);
  const file = format === "png" ? await rasterized(markup) : new Blob([markup], { type: "image/svg+xml" });
  saveFile(file, `${fileName(title)}.${format}`);
}
