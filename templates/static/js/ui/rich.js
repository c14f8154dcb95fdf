// Messages with elements inside. engine/text.js has the plain ones, and the rule for their arguments.
import { formFor, shown } from "../engine/text.js";
import { element } from "./dom.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {Record<string, number | Child | Child[]>} Places For a tag, an empty element, which gets the tagged words.
 */

const TOKEN = /\{(\w+)\}|<(\w+)>(.*?)<\/\2>/gs;

/**
 * @param {string} message
 * @param {Places} places
 * @returns {Child[]}
 */
function filled(message, places) {
  /** @type {(Child | Child[])[]} */
  const parts = [];
  let end = 0;
  for (const { 0: token, 1: place, 2: tag, 3: inside, index } of message.matchAll(TOKEN)) {
    const value = places[place ?? tag];
    parts.push(message.slice(end, index));
    end = index + token.length;
    if (place) parts.push(typeof value === "number" ? shown(value) : value);
    else {
      const around = value instanceof Element ? value : element(/** @type {"b"} */ (tag));
      around.append(.../** @type {(Node | string)[]} */ (filled(inside, places)));
      parts.push(around);
    }
  }
  return [...parts.flat(), message.slice(end)].filter(Boolean);
}

/** @type {(message: string, places?: Places) => Child[]} */
export const rich = (message, places = {}) => filled(message, places);

/** @type {(one: string, many: string, count: number, places?: Places) => Child[]} */
export const richn = (one, many, count, places) => filled(formFor(one, many, count), { count, ...places });
