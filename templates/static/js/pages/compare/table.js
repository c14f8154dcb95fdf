// The openers' figures, a column each. Without the rankings, it has those that a browser can work out.
/** @import { Rankings } from "../../ui/ranking-data.js" */
/** @import { Entry } from "./entries.js" */
import { fixed, roundPercent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { element, sentences, table } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";
import { canLose, distinct, inMode, standing, swatched, TIE } from "./entries.js";

/** @type {(entries: Entry[], label: string, rows: Parameters<typeof table>[2]) => HTMLElement} */
export function sideBySide(entries, label, rows) {
  const headings = entries.map((entry) => element("a", { href: openerLink(entry.guess) }, swatched(entry)));
  const attributes = { class: entries.length > 3 && "scroller", style: `--count:${entries.length}`, tabindex: 0 };
  const region = { role: "region", "aria-label": label };
  return element("div", { ...attributes, ...region }, table("comparison", [t("Figure"), ...headings], rows));
}

/** @type {(entry: Entry, field: string, rankings: Rankings | null) => number} NaN if it is unknown, or of the other mode. */
function figureOf({ guess, games, bits, expectedLeft, buckets, largest, singletons }, field, rankings) {
  /** @type {Record<string, number | undefined>} */
  const own = { bits, buckets, largest, singletons, expected_left: expectedLeft };
  const name = field.replace(/_hard$/, "");
  if (name !== "mean" && name !== "worst" && name !== "risk")
    return own[field] ?? rankings?.columns[field]?.[guess] ?? NaN;
  // With weights the longest game is that of some unlikely word, and the risk says more.
  return field !== inMode(name) || (name === "worst" && siteGame.isWeighted) ? NaN : (games?.[name] ?? NaN);
}

/** @type {(entries: Entry[], rankings: Rankings | null) => Element[]} */
export function figuresTable(entries, rankings) {
  const mean = inMode("mean");
  const metrics = site.metrics.toSorted((a, b) => Number(b.field === mean) - Number(a.field === mean));
  const rows = metrics.flatMap((metric) => {
    const [isMean, values] = [metric.field === mean, entries.map((entry) => figureOf(entry, metric.field, rankings))];
    if (values.every(Number.isNaN)) return [];
    const keys = values.map((value, at) => {
      if (Number.isNaN(value)) return Infinity;
      return isMean ? standing(entries[at]) : metric.higher_is_better ? -value : value;
    });
    // A small risk must not look like none.
    const texts =
      metric.field === inMode("risk")
        ? distinct([...values, 0], 1, roundPercent)
        : distinct(values, Math.min(2, metric.digits), fixed);
    const all = rankings?.countWith(metric) ?? 0;
    const cells = entries.map((entry, at) => {
      const isBest = keys[at] - Math.min(...keys) <= TIE && Math.max(...keys) - keys[at] > TIE;
      const figure = element(isBest ? "strong" : "span", {}, Number.isNaN(values[at]) ? "–" : texts[at]);
      const flag = isMean && (canLose(entry) ? " !" : rankings?.flags(metric, entry.guess).proven && " ✓");
      const rank = rankings?.rank(metric, entry.guess);
      if (!rank) return [figure, flag];
      const place = all < lexicon.count ? t("rank {rank} of {all}", { rank, all }) : t("rank {rank}", { rank });
      return [figure, flag, element("i", {}, place)];
    });
    return [[[metric.label, " ", element("small", {}, metric.meaning)], ...cells]];
  });
  const hasMeans = entries.some(({ games }) => games);
  const key = sentences(
    t("The best here is underlined."),
    hasMeans && !siteGame.isWeighted && t("A mean with ✓ is proven, and the others are the best found."),
    entries.some(canLose) &&
      tn(
        "A ! means that no sure win within {count} guess was found.",
        "A ! means that no sure win within {count} guesses was found.",
        lexicon.limit,
      ),
  );
  return [
    element("h2", {}, t("In figures")),
    element("p", { class: "small" }, key),
    sideBySide(entries, t("Figures"), rows),
  ];
}
