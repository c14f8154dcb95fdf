// One sheet, as the screen and paper both show it. engine/sheet/conditions.js has the kinds of rule.

import { fixed, percent, roundPercent } from "../../../engine/numerals.js";
import { marksOf } from "../../../engine/sheet/conditions.js";
import { t, tn } from "../../../engine/text.js";
import { element, sentences, table } from "../../../ui/dom.js";
import { rich, richn } from "../../../ui/rich.js";
import { inEachPalette } from "../../../ui/shade-names.js";
import { lexicon } from "../../../ui/this-site.js";
import { tileRow } from "../../../ui/tiles.js";
import { named } from "../../../ui/words.js";
import { guess } from "../opener.js";

/**
 * @import { Condition } from "../../../engine/sheet/conditions.js"
 * @import { Sheet, SheetOptions } from "../../../engine/sheet/series.js"
 * @import { Child } from "../../../ui/dom.js"
 * @import { WantedSheet } from "./section.js"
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

const letters = lexicon.tiles[guess].map((tile) => lexicon.capital(tile));

/** @param {Condition} condition */
function inWords({ kind, places, least = 0 }) {
  // A letter that the opener has twice is told apart by its place.
  const named = (/** @type {number} */ place) =>
    letters.indexOf(letters[place]) === letters.lastIndexOf(letters[place])
      ? element("bdi", {}, letters[place])
      : rich("{tile} (tile {place})", { tile: element("bdi", {}, letters[place]), place: place + 1 });
  return inEachPalette(({ B, Y, G }) => {
    const [a, b, c] = places.map(named);
    return MESSAGES[kind]({ a, b, c, gray: B, yellow: Y, green: G }, least);
  });
}

/**
 * A plain tile may have any color. The shade C is either color, and N anything but green.
 * @param {Condition} condition
 */
function inTiles(condition) {
  const { kind, least } = condition;
  /** @type {(text: string, shade?: string) => HTMLElement} */
  const tile = (text, shade) => element("span", { class: "tile", "data-shade": shade || undefined }, text);
  const marks = least === undefined ? marksOf(condition, lexicon.length) : new Array(lexicon.length).fill("N");
  // A count names no tile, so its tiles have no letters.
  const tiles = least
    ? [...Array.from({ length: least }, () => tile("", kind[0])), element("span", {}, "+")]
    : letters.map((text, place) => tile(text, marks[place]));
  return element("span", { class: "tiles small", "aria-hidden": "true" }, tiles);
}

const OTHERWISE = { kind: "", places: [] };

/** @type {(wanted: WantedSheet, sheet: Sheet) => string} */
export function headline({ size }, { rules, mean }) {
  const places = { mean: fixed(mean, 2) };
  if (size === "all") return t("The whole table wins in {mean} guesses on average", places);
  if (!rules.length) return t("Any word that fits wins in {mean} guesses on average", places);
  return tn(
    "{count} rule wins in {mean} guesses on average",
    "{count} rules win in {mean} guesses on average",
    rules.length,
    places,
  );
}

/** @param {SheetOptions} options */
export const scope = ({ mode }) => (mode === "hard" ? t("In hard mode.") : t("In normal mode."));

/** @type {(wanted: WantedSheet, sheet: Sheet) => HTMLElement} */
export function footnote({ size, options }, { rules, unservedShare, risk }) {
  const parts = sentences(
    scope(options),
    options.familiar &&
      lexicon.data.familiarCount < lexicon.count &&
      t("The sheet keeps to familiar words where it can."),
    t("From the third guess on, the mean assumes the best play that a quick search finds."),
    unservedShare > 0 && t("“Any word that fits” counts as the middle one of the possible answers, ranked by bits."),
    size !== "all" && rules.length < Number(size) && t("No longer sheet was found that does better."),
    risk > 0 &&
      tn(
        "The chance of needing more than {count} guess is {risk}.",
        "The chance of needing more than {count} guesses is {risk}.",
        lexicon.limit,
        { risk: percent(risk) },
      ),
    risk > 0 && t("Sheets go by the mean, so one can be quicker than the opener’s strategy by losing more often."),
  );
  return element("p", { class: "small" }, parts);
}

/** @param {Sheet} sheet */
function ruleTable({ rules, unservedShare }) {
  const lines = rules.map(({ condition, word, share }) => ({
    condition: /** @type {Condition} */ (condition),
    play: element("strong", {}, named(word)),
    share,
  }));
  if (unservedShare)
    lines.push({ condition: OTHERWISE, play: element("span", {}, t("any word that fits")), share: unservedShare });
  const rows = lines.map(({ condition, play, share }) => {
    const words = lines.length === 1 && !condition.kind ? t("Whatever the colors") : inWords(condition);
    const when = element("span", { class: "when" }, inTiles(condition), element("span", {}, words));
    return [when, play, share < 0.01 ? percent(share) : roundPercent(share)];
  });
  return table("rule-table", [t("Your colors"), t("Next word"), t("Chance")], rows);
}

/**
 * The whole table is sorted as a coloring is looked up: gray, yellow, green, tile by tile.
 * @param {WantedSheet} wanted
 * @param {Sheet} sheet
 */
export function sheetView({ size }, sheet) {
  const word = named(guess);
  if (size !== "all")
    return [
      element("p", {}, rich("Play {word}, and then the word on the first line that fits your colors.", { word })),
      ruleTable(sheet),
    ];
  const entries = sheet.rules.map((rule) =>
    element("li", {}, tileRow(lexicon.show(guess), String(rule.condition), "small"), named(rule.word)),
  );
  return [
    element("p", {}, rich("Play {word}, and then the word beside your colors.", { word })),
    element("ul", { class: "rule-grid" }, entries),
  ];
}
