// The page's main picture: all the opener's buckets, with the look-up's coloring marked.
import { t } from "../../engine/text.js";
import { BucketChart } from "../../ui/buckets/chart.js";
import { splitBy } from "../../ui/buckets/split.js";
import { byId, element } from "../../ui/dom.js";
import { readColoring } from "../../ui/links.js";
import { CHOICES, chosen } from "../../ui/options.js";
import { change, follow } from "../../ui/state.js";
import { all, guess } from "./opener.js";

/**
 * Keeps the figure where it is on the screen while the advice above it fills in, until the visitor turns elsewhere.
 * @param {HTMLElement} figure
 * @returns {() => void} Call it before the look-up changes.
 */
function holderOf(figure) {
  const { style } = document.documentElement;
  const placeOnPage = () => figure.getBoundingClientRect().top + scrollY;
  let [top, owed] = [0, 0];
  const observer = new ResizeObserver(() => {
    const wanted = scrollY + owed + placeOnPage() - top;
    top = placeOnPage();
    scrollTo(scrollX, wanted);
    // A page scrolls by whole pixels, and the fractions would add up.
    owed = (wanted - scrollY) % 1;
  });
  const release = (/** @type {Event} */ { target }) => {
    if (target instanceof Element && target.closest("#buckets [role=slider]")) return;
    observer.disconnect();
    style.removeProperty("overflow-anchor");
  };
  for (const type of ["pointerdown", "keydown", "click", "hashchange"])
    addEventListener(type, release, { capture: true });
  return () => {
    // Some browsers would make up for some of the change themselves.
    style.setProperty("overflow-anchor", "none");
    top = placeOnPage();
    observer.observe(byId("play"));
  };
}

/**
 * @param {(coloring: string) => void} lookUp
 * @param {(coloring: string) => void} showAdvice It also goes up to the look-up.
 */
export function addBuckets(lookUp, showAdvice) {
  /** @type {BucketChart} */
  const chart = new BucketChart("buckets", {
    action: element("button", { click: () => showAdvice(chart.coloring) }, t("See the advice")),
    onPick: (_, coloring, isChosen) => {
      if (!isChosen) return change({ bar: coloring }, { isDraft: true });
      holdStill();
      lookUp(coloring);
    },
  });
  const holdStill = holderOf(chart.box);
  byId("figures").before(chart.box);

  follow(["coloring", ...CHOICES], ({ coloring }) =>
    chart.show([splitBy(guess, all, { ...chosen, rows: [] }, { own: coloring?.toUpperCase() })]),
  );
  follow(["bar", "coloring", ...CHOICES], ({ bar, coloring }) =>
    chart.pick([{ guess, coloring: bar ? readColoring(bar) : coloring?.toUpperCase() }]),
  );
}
