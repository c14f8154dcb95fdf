// The charts of colorings/. Its prose, and all figures but those of a typed opener, come from the build.
import { start } from "../../ui/state.js";
import { prepareToPrint } from "../../ui/when-needed.js";
import { bitsCost, byWordsLeft, probeSavings } from "./by-size.js";
import { grid } from "./grid.js";
import { toldTwice } from "./overlap.js";

/** @type {Record<string, (box: HTMLElement, figures: any) => void>} By the id of the figure. */
const CHARTS = {
  grid,
  "told-twice": toldTwice,
  "by-words-left": byWordsLeft,
  "probe-savings": probeSavings,
  "bits-cost": bitsCost,
};

// A finding that is not true of this list has no figure.
for (const figure of document.querySelectorAll("figure")) {
  const box = /** @type {HTMLElement} */ (figure.querySelector(".chart"));
  CHARTS[figure.id](box, JSON.parse(String(box.dataset.figures)));
}
await start();
prepareToPrint();
