// The openers' figures, a column each. Without the rankings, it has those that a browser can work out.

import { fixed, roundPercent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { element, sentences, table } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { lexicon, site } from "../../ui/this-site.js";
import { TIE, tellingDigits } from "./decimals.js";
import { canLose, inMode, isWeighted, standing, swatched } from "./entries.js";

/**
 * @typedef {import("./entries.js").Entry} Entry
 * @typedef {import("./entries.js").Rankings} Rankings
 */

/**
 * @param {Entry[]} entries
 * @param {string} label
 * @param {Parameters<typeof table>[2]} rows
 */
export function sideBySide(entries, label, rows) {
  const headings = entries.map((entry) => element("a", { href: openerLink(entry.guess) }, swatched(entry)));
  const attributes = { tabindex: 0, role: "region", "aria-label": label, style: `--count:${entries.length}` };
  return element(
    "div",
    { class: entries.length > 3 ? "scroller" : undefined, ...attributes },
    table("comparison", [t("Figure"), ...headings], rows),
  );
}

/**
 * @param {Entry} entry
 * @param {Rankings | null} rankings
 * @returns {Record<string, number | null | undefined>} By the metric's field.
 */
const figuresOf = ({ guess, games, bits, expectedLeft, buckets, largest, singletons }, rankings) => ({
  [inMode("mean")]: games?.mean,
  // With weights the longest game is that of some unlikely word, and the risk says more.
  [inMode("worst")]: isWeighted ? undefined : games?.worst,
  [inMode("risk")]: games?.risk,
  two_step_bits: rankings?.columns.two_step_bits?.[guess],
  expected_left: expectedLeft,
  ...{ bits, buckets, largest, singletons },
});

/**
 * @param {{field: string, digits: number}} metric
 * @param {(number | null | undefined)[]} values
 */
function rowTexts({ field, digits }, values) {
  const known = values.filter((value) => typeof value === "number");
  const isRisk = field === inMode("risk");
  // A small risk must not look like none.
  const shown = isRisk ? tellingDigits([0, ...known], 1, roundPercent) : tellingDigits(known, Math.min(2, digits));
  return values.map((value) => (typeof value === "number" ? (isRisk ? roundPercent : fixed)(value, shown) : "–"));
}

/**
 * @param {Entry[]} entries
 * @param {Rankings | null} rankings
 */
export function figuresPart(entries, rankings) {
  const figures = entries.map((entry) => figuresOf(entry, rankings));
  const metrics = site.metrics.filter(({ field }) => figures.some((own) => typeof own[field] === "number"));
  const mean = inMode("mean");
  metrics.sort((a, b) => Number(b.field === mean) - Number(a.field === mean));
  const rows = metrics.map((metric) => {
    const isMean = metric.field === mean;
    const values = figures.map((own) => own[metric.field]);
    const keys = values.map((value, at) => {
      if (typeof value !== "number") return Infinity;
      return isMean ? standing(entries[at]) : metric.higher_is_better ? -value : value;
    });
    const [texts, all] = [rowTexts(metric, values), rankings?.countWith(metric.field) ?? 0];
    const cells = entries.map((entry, at) => {
      const rank = rankings?.rank(metric, entry.guess);
      const isBest = keys[at] - Math.min(...keys) <= TIE && Math.max(...keys) - keys[at] > TIE;
      const flag =
        isMean && !isWeighted && (canLose(entry) ? " !" : rankings?.flags(metric.field, entry.guess).proven && " ✓");
      return [
        element(isBest ? "strong" : "span", {}, texts[at]),
        flag,
        typeof rank === "number" &&
          element("i", {}, all < lexicon.count ? t("rank {rank} of {all}", { rank, all }) : t("rank {rank}", { rank })),
      ];
    });
    return [[metric.label, " ", element("small", {}, metric.meaning)], ...cells];
  });
  const keys = sentences(
    t("The best here is underlined."),
    !isWeighted &&
      entries.some(({ games }) => games) &&
      t("A mean with ✓ is proven, and the others are the best found."),
    entries.some(canLose) &&
      tn(
        "A ! means that no sure win within {count} guess was found.",
        "A ! means that no sure win within {count} guesses was found.",
        lexicon.limit,
      ),
  );
  return [
    element("h2", {}, t("In figures")),
    element("p", { class: "small" }, keys),
    sideBySide(entries, t("Figures"), rows),
  ];
}
