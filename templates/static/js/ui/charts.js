// Drawing the charts that generator/site/figures.py defines. Plotly is large, so it loads when one is needed.
import { t } from "../engine/text.js";
import { loadData } from "../site.js";
import { ASSETS } from "../urls.js";
import { localized } from "./chart-text.js";
import { busy, element, fill } from "./dom.js";
import { pause } from "./pause.js";
import { whenNeeded } from "./when-needed.js";

export { chartText } from "./chart-text.js";

/**
 * @typedef {object} Drawing
 * @property {string} kind
 * @property {string} label What it shows, for those who cannot see it.
 * @property {string} [title] For a saved file; see Picture in picture-actions.js.
 * @property {string} [note] The same.
 * @property {string} [scope] The same.
 * @property {Record<string, any>[]} traces Each point's `customdata` is its hover text, in Plotly's markup.
 *   Words and messages in it go through `chartText`.
 * @property {Record<string, any>} [layout]
 * @property {(index: number, point: any) => void} [onPick] The point is Plotly's, with its `curveNumber` or `id`.
 */

const CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  responsive: true,
  scrollZoom: false,
  doubleClick: false,
};

/** @type {Promise<any[]> | undefined} Kept, since a new import would not settle before the page is printed. */
let loading;
/** @type {Set<Chart>} */
const drawn = new Set();

function loadPlotly() {
  return new Promise((resolve, reject) => {
    const load = () => resolve(/** @type {any} */ (globalThis).Plotly);
    // Plotly misplaces its labels in any other direction, also in the boxes where it measures them and draws files.
    document.head.append(element("style", {}, ".main-svg,#js-plotly-tester{direction:ltr}"));
    document.head.append(element("script", { src: new URL("plotly.min.js", ASSETS).href, load, error: reject }));
  });
}

/**
 * An axis that counts up to `most` has ticks at whole numbers only.
 * @param {number} most
 */
export const countAxis = (most) => (most < 8 ? { dtick: 1 } : { tickformat: "," });

/**
 * @param {any} base
 * @param {any} extra
 * @returns {any}
 */
function merged(base, extra) {
  if (base?.constructor !== Object || extra?.constructor !== Object) return extra ?? base;
  return Object.fromEntries(Object.keys({ ...base, ...extra }).map((key) => [key, merged(base[key], extra[key])]));
}

/**
 * A copy with the CSS variables in it replaced by their values.
 * @param {unknown} figure
 */
function themed(figure) {
  const style = getComputedStyle(document.documentElement);
  const resolved = (/** @type {string} */ name) => JSON.stringify(style.getPropertyValue(name).trim()).slice(1, -1);
  return JSON.parse(JSON.stringify(figure).replace(/var\((--[a-z\d-]+)\)/g, (_, name) => resolved(name)));
}

/**
 * @param {Drawing} drawing
 * @param {Record<string, any>} kinds
 */
function figureOf({ kind, traces, layout }, kinds) {
  const data = traces.map((own) => merged(kinds[kind].trace, own));
  const base = { ...kinds[kind].layout };
  // The further axes of small multiples, such as xaxis2, look like the first.
  for (const name in layout) base[name] ??= base[name.replace(/\d+$/, "")];
  return localized(themed({ data, layout: merged(base, layout) }));
}

/**
 * Saved files are light, as paper is. The page is dark again before it is next painted.
 * @template Result
 * @param {() => Result} read
 */
export function inLightColors(read) {
  document.documentElement.classList.add("printing");
  try {
    return read();
  } finally {
    document.documentElement.classList.remove("printing");
  }
}

export class Chart {
  /** @type {Drawing | undefined} */
  #drawing;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    this.needed = whenNeeded(box);
    box.setAttribute("role", "figure");
    box.setAttribute("aria-label", t("A chart that has yet to load"));
  }

  /** @param {Drawing | undefined} drawing Without it, draws the last one again. */
  async draw(drawing = this.#drawing) {
    if (!drawing) return;
    this.#drawing = drawing;
    const box = /** @type {any} */ (this.box);
    box.setAttribute("aria-label", drawing.label);
    box.classList.toggle("pickable", Boolean(drawing.onPick));
    await this.needed;
    if (!drawn.has(this)) fill(box, busy(t("Loading the chart")));
    loading ??= Promise.all([loadPlotly(), loadData("charts"), import("./picture-actions.js")]);
    const [Plotly, kinds, actions] = await loading.catch(() => []);
    if (!Plotly) {
      loading = undefined;
      return fill(
        box,
        element("p", { class: "small" }, t("The chart did not load, and is not stored on this device.")),
      );
    }
    // Charts that have waited for Plotly together are drawn a task each.
    if (!drawn.has(this)) await pause(0);
    if (drawing !== this.#drawing || !box.isConnected) return;
    for (const chart of drawn) if (!chart.box.isConnected && drawn.delete(chart)) Plotly.purge(chart.box);

    const isFirst = !drawn.has(this);
    if (isFirst)
      fill(
        box,
        actions.pictureActions((/** @type {number} */ width) => this.#picture(kinds, width)),
      );
    drawn.add(this);
    await Plotly.react(box, { ...figureOf(drawing, kinds), config: CONFIG });
    if (!isFirst) return;
    box.querySelector(".plot-container")?.setAttribute("aria-hidden", "true");
    box.on?.("plotly_click", (/** @type {any} */ { points: [point] }) =>
      this.#drawing?.onPick?.(point.pointIndex ?? point.pointNumber, point),
    );
  }

  /**
   * @param {Record<string, any>} kinds
   * @param {number} width
   */
  async #picture(kinds, width) {
    const drawing = /** @type {Drawing} */ (this.#drawing);
    const { plotted } = await import("./saving/plotted.js");
    const figure = inLightColors(() => figureOf(drawing, kinds));
    return { ...drawing, svg: await plotted(figure, width, parseFloat(getComputedStyle(this.box).height)) };
  }
}

function redraw() {
  for (const chart of drawn) chart.draw();
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
addEventListener("palettechange", redraw);

/**
 * Paper is white, and has a width of its own: the charts are drawn in the light colors, and scale as pictures.
 * @param {boolean} isPrinting
 */
function suitPaper(isPrinting) {
  document.documentElement.classList.toggle("printing", isPrinting);
  for (const picture of document.querySelectorAll(".chart .main-svg")) {
    const size = `${picture.getAttribute("width")} ${picture.getAttribute("height")}`;
    if (isPrinting) picture.setAttribute("viewBox", `0 0 ${size}`);
    else picture.removeAttribute("viewBox");
  }
  redraw();
}

addEventListener("beforeprint", () => suitPaper(true));
addEventListener("afterprint", () => suitPaper(false));
