// Messages as plain text; ui/rich.js makes them with elements inside. generator/site/translation/ has the syntax.
//
// A build in another language rewrites the first arguments of each call, so they must be string literals.
// It rewrites `formFor` and the constants too.
import { fixed } from "./numerals.js";

const JOINTS = { plain: ", ", and: " and ", or: " or " };
const DATE_LOCALE = "en-GB";
const MONTHS = "January February March April May June July August September October November December";
/** By month. A browser's own can differ from the build's, and are slow to load. */
const LONG_DATES = MONTHS.split(" ").map((month) => `{day} ${month} {year}`);

/** @param {string | number} value A number is shown as a whole one. */
export const shown = (value) => (typeof value === "number" ? fixed(value) : value);

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export const formFor = (one, many, count) => (count === 1 ? one : many);

/**
 * @param {string} message
 * @param {Record<string, string | number>} places
 */
const filled = (message, places) => message.replace(/\{(\w+)\}/g, (_, name) => shown(places[name]));

/** @type {(message: string, places?: Record<string, string | number>) => string} */
export const t = (message, places = {}) => filled(message, places);

/** @type {(one: string, many: string, count: number, places?: Record<string, string | number>) => string} */
export const tn = (one, many, count, places) => filled(formFor(one, many, count), { count, ...places });

/**
 * Items with the language's commas and conjunction between them.
 * @template Item
 * @param {Item[]} items
 * @param {"and" | "or" | "plain"} kind
 * @returns {(Item | string)[]}
 */
export function listed(items, kind = "and") {
  return items.flatMap((item, at) => (at === 0 ? [item] : [JOINTS[at < items.length - 1 ? "plain" : kind], item]));
}

/**
 * @param {string} day As 2026-02-03.
 * @param {Intl.DateTimeFormatOptions} [style] By default the day, the month's name and the year.
 */
export function dated(day, style) {
  const date = new Date(day);
  const pattern = !style && LONG_DATES[date.getUTCMonth()];
  if (pattern) return filled(pattern, { day: date.getUTCDate(), year: `${date.getUTCFullYear()}` });
  return date.toLocaleDateString(DATE_LOCALE, { ...(style ?? { dateStyle: "long" }), timeZone: "UTC" });
}
