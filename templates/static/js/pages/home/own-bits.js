// The visitor's opener among all the others. Its bits are worked out here, which spares the rankings.

import { fixed } from "../../engine/numerals.js";
import { colorCode } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { shape } from "../../ui/charts/shapes.js";
import { byId, fill, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon, site } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";

const PADDING = 7;

/** @param {number} guess */
function bitsOf(guess) {
  const { words, weights } = lexicon.list(site.list);
  /** @type {Map<number, number>} */
  const buckets = new Map();
  let total = 0;
  for (const word of words) {
    const [code, weight] = [colorCode(lexicon.tiles[guess], lexicon.tiles[word]), weights?.[word] ?? 1];
    buckets.set(code, (buckets.get(code) ?? 0) + weight);
    total += weight;
  }
  return [...buckets.values()].reduce((sum, weight) => sum + (weight / total) * Math.log2(total / weight), 0);
}

/**
 * @param {Element} parent
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 */
const draw = (parent, tag, attributes, text = "") => parent.appendChild(shape(tag, attributes, text));

/** @type {import("./findings.js").Marker} */
export function mark({ dataset }, svg, guess) {
  const [group, note] = [/** @type {Element} */ (svg.querySelector(".own")), byId("own-bits")];
  fill(group);
  if (guess === undefined) return fill(note, t("Type your opener to see where it falls."));
  const bits = bitsOf(guess);
  const places = { word: named(guess), bits: fixed(bits, 2) };
  const beaten = String(dataset.percentiles)
    .split(",")
    .filter((percentile) => 1000 * bits >= Number(percentile)).length;
  fill(
    note,
    sentences(
      rich("Your opener, <b>{word}</b>, gives {bits} bits.", places),
      beaten > 0 && tn("It beats at least {count} opener in 100.", "It beats at least {count} openers in 100.", beaten),
    ),
  );

  const x = Number(dataset.origin) + Number(dataset.scale) * bits;
  draw(group, "path", { d: `M${x} 20V${dataset.floor}` });
  const flag = draw(group, "rect", { height: 22, rx: 3 });
  const label = t("Yours: {word} {bits}", { ...places, word: `\u2068${lexicon.show(guess)}\u2069` });
  const text = /** @type {SVGTextElement} */ (draw(group, "text", { y: 15.5 }, label));
  const width = text.getComputedTextLength() + 2 * PADDING;
  const left = Math.max(0, Math.min(x - width / 2, svg.viewBox.baseVal.width - width));
  text.setAttribute("x", String(left + width / 2));
  flag.setAttribute("x", String(left));
  flag.setAttribute("width", String(width));
}
