// The comparison without the rankings, which are too large to store unasked: the figures that a browser can work out.

import { fixed } from "../../engine/numerals.js";
import { site } from "../../ui/current.js";
import { element, table } from "../../ui/dom.js";
import { named } from "../../ui/words.js";

/** @type {Record<string, "bits" | "expectedLeft" | "buckets" | "largest" | "singletons">} By the metric's field. */
const FIGURES = {
  bits: "bits",
  expected_left: "expectedLeft",
  buckets: "buckets",
  largest: "largest",
  singletons: "singletons",
};

/** @param {ReturnType<typeof import("../../engine/jobs.js").split>} splits */
export function unrankedTable(splits) {
  const rows = site.metrics
    .filter(({ field }) => field in FIGURES)
    .map(({ field, label, meaning, digits }) => [
      [label, element("small", {}, meaning)],
      ...splits.map(({ figures }) => fixed(figures[FIGURES[field]], digits)),
    ]);
  return element(
    "div",
    { class: "scroller", tabindex: 0, role: "region", "aria-label": "Figures" },
    table("comparison", ["Figure", ...splits.map(({ figures }) => named(figures.guess))], rows),
  );
}
