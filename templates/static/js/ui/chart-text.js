// Text and numbers on their way into Plotly, which reads tags, and lays everything out from left to right.
import { LOCALE } from "../engine/locale.js";
import { roundPercent } from "../engine/numerals.js";

const NOT_A_STYLE = /<(?!\/?(?:br?|i|su[bp]|extra|span(?: style="[^"<>]*")?)>)/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const SHOWN = ["text", "name", "ticktext", "labels", "customdata"];

/**
 * A word or a message, to be shown just as it is.
 * @param {string} text
 */
export const chartText = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * No tag is left that does more than style, and each line reads in the page's direction.
 * @param {string} markup
 */
function tamed(markup) {
  const lines = markup.replace(NOT_A_STYLE, "&#60;").split("<br>");
  const turns = (/** @type {string} */ line) => document.dir === "rtl" && RIGHT_TO_LEFT.test(line);
  return lines.map((line) => (turns(line) ? `\u2067${line}\u2069` : line)).join("<br>");
}

/**
 * A part of a figure in the page's language. A `ticksuffix` of "%" stands for its way to write a percentage.
 * @param {any} part
 * @returns {any}
 */
export function localized(part, key = "") {
  if (typeof part === "string") return SHOWN.includes(key) ? tamed(part) : part;
  if (Array.isArray(part)) return part.map((item) => localized(item, key));
  if (part?.constructor !== Object) return part;
  const own = Object.fromEntries(Object.entries(part).map(([name, value]) => [name, localized(value, name)]));
  if (own.ticksuffix === "%") [own.tickprefix, own.ticksuffix] = roundPercent(0).split("0");
  if (key === "layout") own.separators = LOCALE.decimal + LOCALE.group;
  return own;
}
