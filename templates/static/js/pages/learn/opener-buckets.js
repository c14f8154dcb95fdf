// An opener's buckets on learn/: all of them in a strip, and the likeliest as bars to pick.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { ColoringBars, chancesOf, wordsText } from "../../ui/bucket-bars.js";
import { shape } from "../../ui/charts/shapes.js";
import { element, fill, sentences } from "../../ui/dom.js";
import { answers } from "./controls.js";

/** @typedef {import("./openers.js").Split} Split */

const MOST_BARS = 5;
/** Between two pieces of the strip: as a share of the strip, and at most this share of the piece. */
const GAP = { ofStrip: 0.005, ofPiece: 0.35 };

/**
 * A path in a square of side 1, with a piece for each chance.
 * @param {number[]} chances
 */
function stripOf(chances) {
  let end = 0;
  const pieces = chances.map((chance) => {
    const [start, gap] = [end, Math.min(GAP.ofStrip, GAP.ofPiece * chance)];
    end += chance;
    return `M${start.toFixed(5)} 0v1H${(end - gap).toFixed(5)}V0z`;
  });
  return pieces.join("");
}

/**
 * The chance that a whole bar stands for, so that the bars of all these openers can be compared.
 * @param {Split[]} splits
 */
export const sharedScale = (splits) => Math.max(...splits.map(({ buckets }) => chancesOf(buckets)[0]));

/**
 * Fills the box, and gives the function that shows a pick. Without one, it is the likeliest coloring.
 * @param {HTMLElement} box
 * @param {Split} split
 * @param {{scale: number, onPick: (coloring: string) => void}} how
 * @returns {(picked?: string) => void}
 */
export function openerBuckets(box, { figures: { guess }, buckets }, { scale, onPick }) {
  const chances = chancesOf(buckets);
  const places = { answers: answers.described };
  const over = answers.weights ? t("Over {answers}, but with equal chances.", places) : t("Over {answers}.", places);
  const readout = element("p", { class: "readout", role: "status" });
  const bars = new ColoringBars(MOST_BARS, (coloring) => {
    onPick(coloring);
    readout.scrollIntoView({ block: "nearest" });
  });
  const [strip, key] = [stripOf(chances), t("The strip has all the buckets, each as wide as its chance.")];
  const look = { class: "bucket-strip", viewBox: "0 0 1 1", preserveAspectRatio: "none" };
  fill(
    box,
    shape("svg", { ...look, role: "img", "aria-label": key }, shape("path", { d: strip })),
    bars.box,
    readout,
    bars.actions(() => ({ scope: `${key} ${over}`, strip })),
  );
  let shown = "";
  return (picked) => {
    const at = Math.max(
      0,
      buckets.findIndex(({ coloring }) => coloring === picked),
    );
    const { coloring, words } = buckets[at];
    bars.show(guess, buckets, { picked: coloring, scale });
    const bits = t("This coloring tells {bits} bits.", { bits: fixed(Math.log2(1 / chances[at]), 2) });
    const told = element("span", {}, sentences(wordsText(words), bits));
    // A pick among another opener's bars must not have this one read aloud again.
    if (shown !== coloring + told.textContent) fill(readout, told);
    shown = coloring + told.textContent;
  };
}
