// The openers' figures, a column each. Without the rankings, it has those that a browser can work out.

import { t, tn } from "../../engine/text.js";
import { lexicon, site } from "../../ui/current.js";
import { element, sentences, table } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { figureText } from "../../ui/ranking-data.js";
import { canLose, inMode, standing, swatched } from "./entries.js";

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
  [inMode("worst")]: games?.worst,
  [inMode("risk")]: games?.risk,
  two_step_bits: rankings?.columns.two_step_bits?.[guess],
  expected_left: expectedLeft,
  ...{ bits, buckets, largest, singletons },
});

/**
 * @param {Entry[]} entries
 * @param {Rankings | null} rankings
 */
export function figuresPart(entries, rankings) {
  const all = entries.map((entry) => figuresOf(entry, rankings));
  const metrics = site.metrics.filter(({ field }) => all.some((own) => typeof own[field] === "number"));
  const mean = inMode("mean");
  metrics.sort((a, b) => Number(b.field === mean) - Number(a.field === mean));
  const rows = metrics.map((metric) => {
    const isMean = metric.field === mean;
    const values = all.map((own) => own[metric.field]);
    const keys = values.map((value, at) => {
      if (typeof value !== "number") return Infinity;
      return isMean ? standing(entries[at]) : metric.higher_is_better ? -value : value;
    });
    const cells = entries.map((entry, at) => {
      const rank = rankings?.rank(metric, entry.guess);
      const isBest = keys[at] === Math.min(...keys) && keys[at] < Math.max(...keys);
      const flag = isMean && (canLose(entry) ? " !" : rankings?.flags(metric.field, entry.guess).proven && " ✓");
      return [
        element(isBest ? "strong" : "span", {}, figureText(metric, values[at])),
        flag,
        typeof rank === "number" && element("i", {}, t("rank {rank}", { rank })),
      ];
    });
    return [[metric.label, " ", element("small", {}, metric.meaning)], ...cells];
  });
  const keys = sentences(
    t("The best here is underlined."),
    rankings && t("Ranks are among all the openers that have the figure."),
    entries.some(({ games }) => games) && t("A mean with ✓ is proven, and the others are the best found."),
    entries.some(canLose) &&
      tn(
        "One with ! can take more than {count} guess.",
        "One with ! can take more than {count} guesses.",
        lexicon.limit,
      ),
  );
  return [
    element("h2", {}, t("In figures")),
    element("p", { class: "small" }, keys),
    sideBySide(entries, t("Figures"), rows),
  ];
}
