// One sheet, as the screen and paper both show it.
import { fixed, percent, roundPercent } from "../../../engine/numerals.js";
import { t, tn } from "../../../engine/text.js";
import { element, sentences, table } from "../../../ui/dom.js";
import { rich } from "../../../ui/rich.js";
import { lexicon } from "../../../ui/this-site.js";
import { tileRow } from "../../../ui/tiles.js";
import { named } from "../../../ui/words.js";
import { inTiles, inWords } from "./wording.js";

/**
 * @typedef {import("../../../engine/sheet/series.js").Sheet} Sheet
 * @typedef {import("../../../engine/sheet/series.js").SheetOptions} SheetOptions
 * @typedef {import("../../../engine/sheet/conditions.js").Condition} Condition
 * @typedef {import("../rules.js").Order} Order
 */

const OTHERWISE = { kind: "", places: [] };

/** @type {(order: Order, sheet: Sheet) => string} */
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

/** @type {(order: Order, sheet: Sheet) => HTMLElement} */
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

/** @type {(opener: number, sheet: Sheet) => HTMLElement} */
function ruleTable(opener, { rules, unservedShare }) {
  const lines = rules.map(({ condition, word, share }) => ({
    condition: /** @type {Condition} */ (condition),
    play: element("strong", {}, named(word)),
    share,
  }));
  if (unservedShare)
    lines.push({ condition: OTHERWISE, play: element("span", {}, t("any word that fits")), share: unservedShare });
  const rows = lines.map(({ condition, play, share }) => [
    element(
      "span",
      { class: "when" },
      inTiles(opener, condition),
      element(
        "span",
        {},
        lines.length === 1 && !condition.kind ? t("Whatever the colors") : inWords(opener, condition),
      ),
    ),
    play,
    share < 0.01 ? percent(share) : roundPercent(share),
  ]);
  return table("rule-table", [t("Your colors"), t("Next word"), t("Chance")], rows);
}

/**
 * The whole table is in the order in which a coloring is looked up: gray, yellow, green, tile by tile.
 * @param {Order} order
 * @param {Sheet} sheet
 */
export function sheetView({ size, options: { opener } }, sheet) {
  const word = named(opener);
  if (size !== "all")
    return [
      element("p", {}, rich("Play {word}, and then the word on the first line that fits your colors.", { word })),
      ruleTable(opener, sheet),
    ];
  const entries = sheet.rules.map((rule) =>
    element("li", {}, tileRow(lexicon.show(opener), String(rule.condition), "small"), named(rule.word)),
  );
  return [
    element("p", {}, rich("Play {word}, and then the word beside your colors.", { word })),
    element("ul", { class: "rule-grid" }, entries),
  ];
}
