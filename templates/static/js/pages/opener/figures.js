// The meanings of the folded figures, which generator/site/pages/opener_figures.py leaves out of the page.

import { element } from "../../ui/dom.js";
import { site } from "../../ui/this-site.js";

export function addMeanings() {
  for (const entry of document.querySelectorAll("#figures details div")) {
    const [label, , caveat] = entry.children;
    const { meaning = "" } = site.metrics.find((metric) => metric.label === label.textContent) ?? {};
    (caveat ?? entry.appendChild(element("dd"))).prepend(meaning, " ");
  }
}
