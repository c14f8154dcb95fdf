// Messages as plain text; ui/rich.js makes them with elements inside. generator/site/translation/ has the syntax.
//
// A build in another language rewrites the texts in each call, so they must be string literals.
import { LOCALE, pluralForm } from "./locale.js";
import { fixed } from "./numerals.js";

/** @param {string | number} value A number is shown as a whole one. */
export const shown = (value) => (typeof value === "number" ? fixed(value) : value);

/**
 * In a translated call, `one` is a list of all the language's forms, and `many` is null.
 * @type {(one: string, many: string, count: number) => string}
 */
export const formFor = (one, many, count) => (many ? (count === 1 ? one : many) : one[pluralForm(Math.abs(count))]);

/** @type {(message: string, places?: Record<string, string | number>) => string} */
const filled = (message, places = {}) => message.replace(/\{(\w+)\}/g, (_, name) => shown(places[name]));

export const t = filled;

/** @type {(one: string, many: string, count: number, places?: Record<string, string | number>) => string} */
export const tn = (one, many, count, places) => filled(formFor(one, many, count), { count, ...places });

/**
 * Items with the language's commas and conjunction between them.
 * @type {<Item>(items: Item[], kind?: "and" | "or" | "plain") => (Item | string)[]}
 */
export const listed = (items, kind = "and") =>
  items.flatMap((item, at) => (at === 0 ? [item] : [LOCALE.joints[at < items.length - 1 ? "plain" : kind], item]));

/**
 * @param {string} day As 2026-02-03.
 * @param {Intl.DateTimeFormatOptions} [style] By default the day, the month's name and the year, as the build has them.
 */
export function dated(day, style) {
  const date = new Date(day);
  const pattern = !style && LOCALE.dates[date.getUTCMonth()];
  if (pattern) return filled(pattern, { day: date.getUTCDate(), year: `${date.getUTCFullYear()}` });
  return date.toLocaleDateString(`${LOCALE.code}-u-ca-gregory-nu-latn`, { ...style, timeZone: "UTC" });
}
