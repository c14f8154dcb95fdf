// Saving a picture as a file that reads by itself.
import { t } from "../../engine/text.js";
import { inLightColors } from "../charts.js";
import { element } from "../dom.js";
import { lexicon } from "../this-site.js";
import { framed, PICTURE_WIDTH } from "./frame.js";
import { selfContained } from "./styles.js";

const PIXELS_A_POINT = 2;
const LONGEST_NAME = 60;

/** @param {string} title */
function fileName(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["chart"];
  const name = [...words.join("-")];
  return name.length > LONGEST_NAME
    ? name
        .slice(0, LONGEST_NAME)
        .join("")
        .replace(/-[^-]*$/, "")
    : name.join("");
}

function source() {
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  const { host, pathname } = new URL(canonical ?? location.href);
  return t("Source: {site}, {address}", {
    site: document.querySelector(".brand")?.textContent ?? "",
    address: host + pathname,
  });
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
 * @param {import("../picture-actions.js").Painter} paint
 * @param {"png" | "svg"} format
 * @param {HTMLElement} place Where on the page the picture is.
 */
export async function savePicture(paint, format, place) {
  const inFigure = (/** @type {string} */ selector) =>
    place.closest("figure")?.querySelector(selector)?.textContent?.trim();
  const {
    svg,
    title = inFigure("h2, h3") ?? document.title,
    note = inFigure("figcaption p") ?? "",
    scope = t("Over {answers}.", { answers: lexicon.lists[0].described }),
  } = await paint(PICTURE_WIDTH);
  const texts = { title, note: `${note} ${scope}`.trim(), source: source() };
  const whole = inLightColors(() => framed(selfContained(svg, place), texts));
  const markup = new XMLSerializer().serializeToString(whole);
  const file = format === "png" ? await rasterized(markup) : new Blob([markup], { type: "image/svg+xml" });
  element("a", { href: URL.createObjectURL(file), download: `${fileName(title)}.${format}` }).click();
}
