// What every chart has, a caption and a row of actions, and the charts that are drawn as inline SVG.
//
// To add a chart, put `caption(title, note)` and a chart's `box` in a <figure> that has an id, and call `draw`.
// Use a PlotlyChart (plotly.js), unless the chart is near the top of a page, needs tiles or must work offline: then
// use an SvgChart with the parts in shapes.js. Write colors as CSS variables, such as "var(--series-1)".
// Themes, resizing, printing, saving and the link then come with it.
import { t } from "../../engine/text.js";
import { element, fill } from "../dom.js";
import { linkTo } from "../state.js";
import { shape } from "./shapes.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Picture, Texts } from "./save.js"
 * @typedef {(id?: string) => string} Linker Gives the address that opens at the element with this id.
 * @typedef {Texts & {label: string}} Description The label says what the chart shows, for those who cannot see it.
 * @typedef {(width: number, isForFile: boolean) => {height: number, shapes: Node[]}} Painter
 */

const MESSAGE_MS = 4000;

/**
 * @param {Child | Child[]} title It says what to see.
 * @param {Child | Child[]} [note]
 * @param {"h2" | "h3"} level
 */
export const caption = (title, note, level = "h2") =>
  element("figcaption", {}, element(level, {}, title), note !== undefined && element("p", {}, note));

/**
 * The row under a chart that saves it, or copies a link to it. Both kinds of chart make their own.
 * @param {(width: number) => Picture | Promise<Picture>} paint Draws the chart for a file.
 * @param {{link?: Linker | null}} options With null there is no link to copy.
 */
export function pictureActions(paint, { link = linkTo } = {}) {
  const status = element("span", { role: "status" });
  let timer = 0;
  const tell = (/** @type {string} */ text) => {
    fill(status, text);
    clearTimeout(timer);
    timer = setTimeout(() => fill(status), MESSAGE_MS);
  };

  /** @param {"png" | "svg"} format */
  const save = (format) =>
    import("./save.js")
      .then(({ savePicture }) => savePicture(paint, format, row))
      .catch(() => tell(t("It could not be saved. Check the connection and reload.")));

  /** @param {string} address */
  async function copy(address) {
    try {
      await navigator.clipboard.writeText(address);
      tell(t("The link is copied."));
    } catch {
      history.replaceState(history.state, "", address);
      tell(t("Copy the link from the address bar."));
    }
  }

  /** @type {(text: string, click: () => unknown) => HTMLElement} */
  const button = (text, click) => element("button", { class: "plain", type: "button", click }, text);
  /** @type {HTMLElement} */
  const row = element(
    "div",
    { class: "picture-actions" },
    button(t("Save PNG"), () => save("png")),
    button(t("Save SVG"), () => save("svg")),
    link && button(t("Copy link"), () => copy(link((row.closest("figure[id]") ?? row.closest("[id]"))?.id))),
    status,
  );
  return row;
}

/** @type {(width: number, height: number, shapes: Node[], attributes?: Record<string, string>) => SVGSVGElement} */
export const svgOf = (width, height, shapes, attributes) =>
  shape("svg", { class: "plot", viewBox: `0 0 ${width} ${height}`, ...attributes }, ...shapes);

/** A chart that is there at once, and is painted anew whenever its width changes. */
export class SvgChart {
  /** @type {Description & {paint: Painter} | undefined} */
  #drawing;
  #width = 0;
  #fixedWidth;
  /** It holds the <svg>, and is as wide as it. */
  canvas = element("div");

  /**
   * @param {object} options
   * @param {number} [options.width] Paint it at this width only, and let it scale. It then has its height at once.
   * @param {Linker | null} [options.link]
   */
  constructor({ width, link } = {}) {
    this.#fixedWidth = width;
    const forFile = (/** @type {number} */ room) => ({
      ...this.#drawing,
      svg: this.#svg(width ? 1.5 * width : room, true),
    });
    this.box = element("div", { class: "svg-chart" }, this.canvas, pictureActions(forFile, { link }));
    // Painting changes the page's height, which must not happen while sizes are being reported.
    const repaint = () => requestAnimationFrame(() => this.canvas.clientWidth !== this.#width && this.draw());
    if (!width) new ResizeObserver(repaint).observe(this.canvas);
  }

  /** @param {Description & {paint: Painter} | undefined} drawing Without it, draws the last one again. */
  draw(drawing = this.#drawing) {
    [this.#drawing, this.#width] = [drawing, this.#fixedWidth ?? this.canvas.clientWidth];
    fill(this.canvas, drawing && this.#width > 0 && this.#svg(this.#width, false));
  }

  /**
   * @param {number} width
   * @param {boolean} isForFile
   */
  #svg(width, isForFile) {
    const { height = 1, shapes = [] } = this.#drawing?.paint(width, isForFile) ?? {};
    return svgOf(width, height, shapes, { role: "img", "aria-label": this.#drawing?.label ?? "" });
  }
}
