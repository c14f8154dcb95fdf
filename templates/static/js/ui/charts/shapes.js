// The parts of an inline SVG chart: shapes, labels, tiles, scales and axes. 3-charts.css styles them.
import { fixed } from "../../engine/numerals.js";
import { lexicon } from "../this-site.js";

/**
 * @typedef {Record<string, string | number>} Attributes
 * @typedef {object} Scale
 * @property {(value: number) => number} at Gives a value's position in pixels.
 * @property {{at: number, text: string}[]} ticks
 */

/** @type {Record<string, string>} By shade. */
export const FILLS = { B: "var(--gray)", Y: "var(--yellow)", G: "var(--green)" };
/** The room that `xAxis` needs below its line. */
export const AXIS_HEIGHT = 41;

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(x: number, y: number, width: number, height: number, fill: string) => SVGElement} */
export const rect = (x, y, width, height, fill) => shape("rect", { x, y, width, height, fill });

/** @type {(x1: number, y1: number, x2: number, y2: number, stroke: string, width?: number) => SVGElement} */
export const line = (x1, y1, x2, y2, stroke, width = 1) =>
  shape("line", { x1, y1, x2, y2, stroke, "stroke-width": width });

/**
 * A chart always runs from left to right, but each label reads in the page's direction.
 * @param {string} classes Any of `middle` or `end` to align it, and `ink`, `strong` or `halo` to make it stand out.
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
export const label = (x, y, text, classes = "") =>
  shape("text", { x, y, class: classes }, document.dir === "rtl" ? `\u2067${text}\u2069` : text);

/**
 * A row of tiles, with the same marks on yellow and green as in 4-tiles.css.
 * @param {string} word As shown, or empty for tiles without letters.
 * @param {string} coloring
 * @param {number} y
 * @param {number} pitch The width of a tile and the gap after it.
 */
export function tiles(word, coloring, y, pitch) {
  /** @type {Record<string, string>} A tile is drawn 30 wide, and then scaled. */
  const marks = { B: "", Y: "M21 0h9v9z", G: "M0 26h30v2H0z" };
  return [...coloring].map((shade, place) => {
    const x = pitch * (lexicon.data.rightToLeft ? coloring.length - 1 - place : place);
    return shape(
      "g",
      { class: "on-tile", transform: `translate(${x} ${y}) scale(${pitch / 33})` },
      shape("rect", { width: 30, height: 30, rx: 2, fill: FILLS[shade] }),
      shape("path", { d: marks[shade] }),
      shape("text", { x: 15, y: 21 }, [...word][place] ?? ""),
    );
  });
}

/** @param {number[]} values */
export const extent = (values) =>
  values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [Infinity, -Infinity]);

/**
 * A scale that holds the values with some room to spare, and has about `count` round ticks.
 * @param {number[]} values
 * @param {number[]} pixels Where it starts and stops.
 * @param {number} count
 * @returns {Scale}
 */
export function scale(values, [start, stop], count) {
  const [least, most] = extent(values);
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

/**
 * A line at the height `y`, with its ticks and title below it. Ticks that would be cut off are left out.
 * @type {(ticks: Scale["ticks"], left: number, right: number, y: number, title: string) => SVGElement[]}
 */
export const xAxis = (ticks, left, right, y, title) => [
  line(left, y, right, y, "var(--muted)"),
  ...ticks.filter(({ at }) => at > 16 && at < right - 16).map(({ at, text }) => label(at, y + 17, text, "middle")),
  label((left + right) / 2, y + AXIS_HEIGHT - 5, title, "middle"),
];

/**
 * A grid line for each tick, with its text to the left.
 * @type {(ticks: Scale["ticks"], left: number, right: number) => SVGElement[]}
 */
export const yAxis = (ticks, left, right) =>
  ticks.flatMap(({ at, text }) => [line(left, at, right, at, "var(--rule)"), label(left - 4, at + 4, text, "end")]);
