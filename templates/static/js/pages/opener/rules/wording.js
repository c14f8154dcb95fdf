// A rule's condition in words and in tiles. engine/sheet/conditions.js has the kinds.
import { marksOf } from "../../../engine/sheet/conditions.js";
import { t } from "../../../engine/text.js";
import { element } from "../../../ui/dom.js";
import { rich, richn } from "../../../ui/rich.js";
import { inEachPalette } from "../../../ui/shade-names.js";
import { lexicon } from "../../../ui/this-site.js";

/**
 * @typedef {import("../../../engine/sheet/conditions.js").Condition} Condition
 * @typedef {import("../../../ui/dom.js").Child} Child
 */

/** @type {Record<string, (places: import("../../../ui/rich.js").Places, least: number) => Child | Child[]>} */
const MESSAGES = {
  "": () => t("Otherwise"),
  "=": () => t("No colors"),
  C: (places) => rich("{a} colored", places),
  B: (places) => rich("{a} {gray}", places),
  G: (places) => rich("{a} {green}", places),
  Y: (places) => rich("{a} {yellow}", places),
  "=Y": (places) => rich("{a} {yellow}, the rest {gray}", places),
  "=G": (places) => rich("{a} {green}, the rest {gray}", places),
  "=C": (places) => rich("Only {a} colored", places),
  CC: (places) => rich("{a} and {b} both colored", places),
  BB: (places) => rich("{a} and {b} both {gray}", places),
  GG: (places) => rich("{a} and {b} both {green}", places),
  YY: (places) => rich("{a} and {b} both {yellow}", places),
  GY: (places) => rich("{a} {green} and {b} {yellow}", places),
  CB: (places) => rich("{a} colored and {b} {gray}", places),
  GB: (places) => rich("{a} {green} and {b} {gray}", places),
  YB: (places) => rich("{a} {yellow} and {b} {gray}", places),
  "=YY": (places) => rich("{a} and {b} {yellow}, the rest {gray}", places),
  "=GY": (places) => rich("{a} {green} and {b} {yellow}, the rest {gray}", places),
  "=GG": (places) => rich("{a} and {b} {green}, the rest {gray}", places),
  "=CC": (places) => rich("Only {a} and {b} colored", places),
  CCC: (places) => rich("{a}, {b} and {c} all colored", places),
  BBB: (places) => rich("{a}, {b} and {c} all {gray}", places),
  "=YYY": (places) => rich("{a}, {b} and {c} {yellow}, the rest {gray}", places),
  G0: (places) => rich("Nothing {green}", places),
  "G+": (places, least) => richn("At least {count} tile {green}", "At least {count} tiles {green}", least, places),
  "C+": (_, least) => richn("At least {count} tile colored", "At least {count} tiles colored", least),
};

/** @param {number} word */
const tilesOf = (word) => lexicon.tiles[word].map((tile) => lexicon.capital(tile));

/**
 * @param {number} opener
 * @param {Condition} condition
 */
export function inWords(opener, { kind, places, least = 0 }) {
  const tiles = tilesOf(opener);
  // A letter that the opener has twice is told apart by its place.
  const named = (/** @type {number} */ place) =>
    tiles.indexOf(tiles[place]) === tiles.lastIndexOf(tiles[place])
      ? element("bdi", {}, tiles[place])
      : rich("{tile} (tile {place})", { tile: element("bdi", {}, tiles[place]), place: place + 1 });
  return inEachPalette(({ B, Y, G }) => {
    const [a, b, c] = places.map(named);
    return MESSAGES[kind]({ a, b, c, gray: B, yellow: Y, green: G }, least);
  });
}

/**
 * A plain tile may have any color. The shade C is either color, and N anything but green.
 * @param {number} opener
 * @param {Condition} condition
 */
export function inTiles(opener, condition) {
  const { kind, least } = condition;
  /** @type {(text: string, shade?: string) => HTMLElement} */
  const tile = (text, shade) => element("span", { class: "tile", "data-shade": shade || undefined }, text);
  const marks = least === undefined ? marksOf(condition, lexicon.length) : new Array(lexicon.length).fill("N");
  // A count names no tile, so its tiles have no letters.
  const tiles = least
    ? [...Array.from({ length: least }, () => tile("", kind[0])), element("span", {}, "+")]
    : tilesOf(opener).map((text, place) => tile(text, marks[place]));
  return element("span", { class: "tiles small", "aria-hidden": "true" }, tiles);
}
