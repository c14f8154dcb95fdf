// What a fixed opening costs against adapting: choosing the second word by the colors of the first.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { scale, shape } from "../../ui/charts/shapes.js";
import { element, fill } from "../../ui/dom.js";
import { hasFollowUps, loadFollowUps } from "../../ui/follow-ups.js";
import { lexicon, site } from "../../ui/this-site.js";
import { openingText } from "../../ui/typed-opening.js";
import { canvas, Plot } from "./plot.js";

/** @typedef {{name: string, mean: number, color: string}} Way */

const [ROW_HEIGHT, AXIS_HEIGHT, LETTER_WIDTH] = [46, 42, 8];
const [heading, note] = [element("h3"), element("p")];
const box = element("div");
const figure = element("figure", { id: "cost" }, element("figcaption", {}, heading, note), box);
const plot = new Plot(box);

/**
 * The opener's mean, as its own page gives it. Undefined where the build has none.
 * @param {number} opener
 */
export async function builtMean(opener) {
  if (!hasFollowUps(opener) || !site.isSearched) return undefined;
  return (await loadFollowUps(opener)).data.normal.games?.[0];
}

/**
 * @param {Way[]} ways
 * @param {number} width
 */
function dotPlot(ways, width) {
  const bottom = ways.length * ROW_HEIGHT + 8;
  const { at, ticks } = scale(
    ways.map(({ mean }) => mean),
    [0, width],
    Math.min(6, width / 80),
  );
  const label = ways.map(({ name, mean }) => `${name}: ${fixed(mean, 2)}`).join("; ");
  return canvas(width, bottom + AXIS_HEIGHT, label, [
    ...ways.flatMap(({ name, mean, color }, row) => {
      const [x, y] = [at(mean), (row + 1) * ROW_HEIGHT - 12];
      const half = (LETTER_WIDTH * [...`${name} 0.00`].length) / 2;
      const place = { x: Math.min(width - half, Math.max(half, x)), y: y - 13, "text-anchor": "middle" };
      return [
        shape("line", { x2: width, y1: y, y2: y, stroke: "var(--rule)" }),
        shape("circle", { cx: x, cy: y, r: 7, fill: color }),
        shape("text", place, `${name} `, shape("tspan", { class: "named" }, fixed(mean, 2))),
      ];
    }),
    shape("line", { x2: width, y1: bottom, y2: bottom, stroke: "var(--muted)" }),
    ...ticks
      .filter(({ at }) => at > 16 && at < width - 16)
      .map(({ at, text }) => shape("text", { x: at, y: bottom + 17, "text-anchor": "middle" }, text)),
    shape("text", { x: width / 2, y: bottom + AXIS_HEIGHT - 5, "text-anchor": "middle" }, t("Mean guesses")),
  ]);
}

/**
 * @param {HTMLElement} place
 * @param {object} facts
 * @param {number[]} facts.words
 * @param {number} facts.mean
 * @param {number} facts.adapting
 * @param {import("./ranking.js").Pair} [facts.quickest]
 */
export function showCost(place, { words, mean, adapting, quickest }) {
  const word = lexicon.show(words[0]);
  // One who adapts is free to play the same words, so a fixed opening never saves anything.
  const cost = fixed(Math.max(0, mean - adapting), 2);
  fill(
    heading,
    cost === fixed(0, 2)
      ? t("It costs next to nothing against adapting")
      : t("It costs {cost} guesses a game against adapting", { cost }),
  );
  fill(
    note,
    t("It takes {mean} guesses on average. Choosing the second word by the colors of {word} takes {least}.", {
      mean: fixed(mean, 2),
      least: fixed(adapting, 2),
      word,
    }),
  );
  const ways = [
    { name: t("{word}, adapting", { word }), mean: adapting, color: "var(--series-3)" },
    { name: openingText(words), mean, color: "var(--ink)" },
  ];
  if (quickest?.mean && String(quickest.words) !== String(words))
    ways.push({
      name: t("{pair}, quickest listed", { pair: openingText(quickest.words) }),
      mean: quickest.mean,
      color: "var(--series-1)",
    });
  ways.sort((a, b) => a.mean - b.mean);
  fill(place, figure);
  plot.draw((width) => dotPlot(ways, width));
}
