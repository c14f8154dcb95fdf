// Charts drawn by Plotly, which is large and so loads when one scrolls into view. chart.js says how to add a chart.
// Use SVG traces only: Plotly's WebGL traces need eval, which the site's policy forbids.
import { LOCALE } from "../../engine/locale.js";
import { t } from "../../engine/text.js";
import { ASSETS } from "../../urls.js";
import { busy, element, fill } from "../dom.js";
import { pause } from "../pause.js";
import { whenNeeded } from "../when-needed.js";
import { pictureActions } from "./chart.js";

/**
 * @typedef {object} Figure In Plotly's own terms, but all text is plain: use "\n", `bold` and `swatch` for markup.
 * @property {Record<string, any>[]} traces A point's `customdata` is its hover text. A trace without any has no hover.
 * @property {Record<string, any>} [layout] What differs from LAYOUT.
 * @property {(index: number) => void} [onPick] Is given a point's place in its trace.
 * @typedef {import("./chart.js").Description & Figure} Drawing
 */

const CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  responsive: true,
  scrollZoom: false,
  doubleClick: false,
};
// Fixed axes and no dragging leave touch gestures to the page's scrolling.
const AXIS = {
  fixedrange: true,
  automargin: true,
  zeroline: false,
  exponentformat: "none",
  separatethousands: true,
  gridcolor: "var(--rule)",
  linecolor: "var(--muted)",
  title: { standoff: 8, font: { size: 13 } },
};
/** @type {Record<string, unknown>} */
const LAYOUT = {
  dragmode: false,
  separators: LOCALE.decimal + LOCALE.group,
  paper_bgcolor: "rgba(0,0,0,0)",
  plot_bgcolor: "rgba(0,0,0,0)",
  font: { family: "var(--font)", color: "var(--muted)", size: 13 },
  margin: { l: 8, r: 8, t: 12, b: 8 },
  hoverlabel: { bgcolor: "var(--paper)", bordercolor: "var(--muted)", font: { color: "var(--ink)" } },
  legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", itemclick: false, itemdoubleclick: false },
  colorway: [1, 2, 3, 4, 5, 6].map((number) => `var(--series-${number})`),
  xaxis: { ...AXIS, showgrid: false, showline: true },
  yaxis: AXIS,
};
/** The properties that hold text for the visitor. */
const TEXTS = ["text", "name", "ticktext", "customdata"];

const [tickprefix, ticksuffix] = LOCALE.percent.split("#");
/** For an axis or a color bar whose values are percentages. */
export const PERCENT_TICKS = { tickprefix, ticksuffix };
/** For an axis that counts up to `most`, and so has ticks at whole numbers only. */
export const countTicks = (/** @type {number} */ most) => (most < 8 ? { dtick: 1 } : { tickformat: "," });

// Two control characters stand for the brackets of our own tags, so that all other text can be escaped.
const [OPEN, CLOSE] = ["\x02", "\x03"];
export const bold = (/** @type {string} */ text) => `${OPEN}b${CLOSE}${text}${OPEN}/b${CLOSE}`;
export const swatch = (/** @type {string} */ color) =>
  `${OPEN}span style="color:${color};font-size:17px"${CLOSE}■${OPEN}/span${CLOSE}`;

/** @param {string} text */
function markup(text) {
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const lines = escaped.replaceAll(OPEN, "<").replaceAll(CLOSE, ">").split("\n");
  // Plotly lays everything out from left to right.
  const isTurned = (/** @type {string} */ line) => document.dir === "rtl" && /[\u0590-\u08ff]/.test(line);
  return lines.map((line) => (isTurned(line) ? `\u2067${line}\u2069` : line)).join("<br>");
}

/**
 * A copy of a part of a figure, filled out from the defaults, with its text as markup and its CSS variables resolved.
 * @param {any} part
 * @param {any} [defaults]
 * @returns {any}
 */
function resolved(part, defaults, key = "") {
  const value = part ?? defaults;
  if (typeof value === "string")
    return (TEXTS.includes(key) ? markup(value) : value).replace(/var\((--[a-z\d-]+)\)/g, (_, name) =>
      getComputedStyle(document.documentElement).getPropertyValue(name).trim(),
    );
  if (Array.isArray(value)) return value.map((item) => resolved(item, undefined, key));
  if (value?.constructor !== Object) return value;
  // The further axes of small multiples, such as xaxis2, have the defaults of the first.
  const names = Object.keys({ ...defaults, ...value });
  return Object.fromEntries(
    names.map((name) => [name, resolved(value[name], defaults?.[name.replace(/\d+$/, "")], name)]),
  );
}

/** @param {Figure} figure */
const plotlyFigure = ({ traces, layout }) => ({
  data: traces.map((own) =>
    resolved(own, own.customdata ? { hovertemplate: "%{customdata}<extra></extra>" } : { hoverinfo: "skip" }),
  ),
  layout: resolved(layout, LAYOUT),
  config: CONFIG,
});

/** @type {Promise<any> | undefined} */
let loading;
/** @type {Set<PlotlyChart>} */
const drawn = new Set();

function loadPlotly() {
  return new Promise((resolve, reject) => {
    const load = () => resolve(/** @type {any} */ (globalThis).Plotly);
    document.head.append(element("script", { src: new URL("plotly.min.js", ASSETS).href, load, error: reject }));
  });
}

export class PlotlyChart {
  /** @type {Drawing | undefined} */
  #drawing;
  #needed;
  #options;

  /**
   * @param {HTMLElement} box It has the class "chart", and its height from the style sheet.
   * @param {object} options
   * @param {import("./chart.js").Linker} [options.link]
   * @param {HTMLElement} [options.actions] What holds the row that saves the chart, if not the box.
   */
  constructor(box = element("div", { class: "chart" }), options = {}) {
    this.box = box;
    this.#options = options;
    this.#needed = whenNeeded(box);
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
    await this.#needed;
    if (!drawn.has(this)) fill(box, busy(t("Loading the chart")));
    loading ??= loadPlotly();
    const Plotly = await loading.catch(() => undefined);
    if (!Plotly) {
      loading = undefined;
      const problem = t("The chart did not load, and is not stored on this device.");
      return fill(box, element("p", { class: "small" }, problem));
    }
    // Charts that have waited for Plotly together are drawn a task each.
    if (!drawn.has(this)) await pause(0);
    if (drawing !== this.#drawing || !box.isConnected) return;
    for (const chart of drawn) if (!chart.box.isConnected && drawn.delete(chart)) Plotly.purge(chart.box);

    const isFirst = !drawn.has(this);
    const forFile = (/** @type {number} */ width) => this.#forFile(Plotly, width);
    if (isFirst) {
      fill(box);
      fill(this.#options.actions ?? box, pictureActions(forFile, this.#options));
    }
    drawn.add(this);
    await Plotly.react(box, plotlyFigure(drawing));
    if (!isFirst) return;
    box.querySelector(".plot-container")?.setAttribute("aria-hidden", "true");
    box.on?.("plotly_click", (/** @type {any} */ { points: [point] }) => this.#drawing?.onPick?.(point.pointNumber));
  }

  /**
   * The chart is drawn anew, so that the file does not depend on the screen's width.
   * @param {any} Plotly
   * @param {number} width
   */
  async #forFile(Plotly, width) {
    const drawing = /** @type {Drawing} */ (this.#drawing);
    const height = Math.max(280, Math.round(1.2 * parseFloat(getComputedStyle(this.box).height)));
    const file = await Plotly.toImage(plotlyFigure(drawing), { format: "svg", width, height, imageDataOnly: true });
    const svg = /** @type {SVGSVGElement} */ (new DOMParser().parseFromString(file, "image/svg+xml").firstChild);
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    return { ...drawing, svg };
  }
}

function redraw() {
  for (const chart of drawn) chart.draw();
}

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

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
addEventListener("palettechange", redraw);
addEventListener("beforeprint", () => suitPaper(true));
addEventListener("afterprint", () => suitPaper(false));
