// The best pairs as dots, with the notable ones named beside them.

import { t } from "../../engine/text.js";
import { scale, shape } from "../../ui/charts/shapes.js";
import { lexicon } from "../../ui/this-site.js";
import { openingText } from "../../ui/typed-opening.js";
import { canvas } from "./plot.js";

/**
 * @typedef {import("./ranking.js").Pair} Pair
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number}} Label By its middle.
 */

const HEIGHT = 320;
const [LEFT, TOP, BOTTOM] = [38, 28, HEIGHT - 40];
const [LETTER_WIDTH, LINE_HEIGHT] = [9, 18];
const FINGER = 24;

/**
 * The nearest place for a dot's name that covers no other name, and few dots.
 * @param {Point} dot
 * @param {number} width The name's.
 * @param {{dots: Point[], labels: Label[], right: number}} others
 * @returns {Label}
 */
function placed(dot, width, { dots, labels, right }) {
  const places = [0, -1, 1, -2, 2, -3, 3, -4, 4].flatMap((line) =>
    [-1, 1, ...(line ? [0] : [])].map((side) => {
      const x = Math.min(right - width / 2, Math.max(LEFT + width / 2, dot.x + side * (width / 2 + 9)));
      const y = dot.y + line * LINE_HEIGHT;
      /** @type {(other: Point, across: number, down: number) => boolean} */
      const covers = (other, across, down) =>
        Math.abs(other.x - x) < width / 2 + across && Math.abs(other.y - y) < down;
      const isOut =
        y < TOP || y > BOTTOM - 8 || labels.some((label) => covers(label, label.width / 2 + 6, LINE_HEIGHT));
      const covered = dots.filter((other) => covers(other, 4, LINE_HEIGHT / 2 + 2)).length;
      return { x, y, width, cost: 1000 * Number(isOut) + covered + 0.8 * Math.abs(line) };
    }),
  );
  return places.sort((a, b) => a.cost - b.cost)[0];
}

/**
 * @param {import("./ranking.js").Ranking} ranking
 * @param {{notable: Pair[], label: string, onPick: (words: number[]) => void}} how
 * @param {number} width
 */
export function scatter({ shown, hasMeans, isFamiliar }, { notable, label, onPick }, width) {
  const heightOf = (/** @type {Pair} */ pair) => (hasMeans ? pair.mean : pair.expected_left) ?? 0;
  const pairs = shown.filter(heightOf);
  const across = scale(
    pairs.map(({ bits }) => bits),
    [LEFT, width],
    Math.min(6, width / 80),
  );
  const up = scale(pairs.map(heightOf), [BOTTOM, TOP], 4);
  const dots = pairs.map((pair) => ({ pair, x: across.at(pair.bits), y: up.at(heightOf(pair)) }));
  const marked = dots.filter(({ pair }) => notable.includes(pair));

  const standsOut = (/** @type {Pair} */ { words }) =>
    !isFamiliar && lexicon.data.familiarCount < lexicon.count && words.every((word) => lexicon.isFamiliar(word));
  /** @type {(dot: Point & {pair: Pair}, look: Record<string, string | number>) => Element} */
  const circle = ({ pair, x, y }, look) =>
    shape("circle", { cx: x, cy: y, ...(standsOut(pair) ? { fill: "var(--series-2)", r: 4.5 } : { r: 3 }), ...look });
  /** @type {Label[]} No name may cover a marked dot. */
  const labels = marked.map(({ x, y }) => ({ x, y, width: 4 }));
  const names = marked.flatMap((dot) => {
    const text = openingText(dot.pair.words);
    const { x, y, width: own } = placed(dot, LETTER_WIDTH * [...text].length, { dots, labels, right: width });
    labels.push({ x, y, width: own });
    const end = { x2: Math.min(x + own / 2, Math.max(x - own / 2, dot.x)), y2: y + Math.sign(dot.y - y) * 7 };
    const halo = { stroke: "var(--paper)", "stroke-width": 4, "paint-order": "stroke" };
    return [
      shape("line", { x1: dot.x, y1: dot.y, ...end, stroke: "var(--ink)" }),
      shape("g", { fill: "var(--series-1)" }, circle(dot, { r: 5.5, stroke: "var(--ink)", "stroke-width": 1.5 })),
      shape("text", { x, y: y + 4.5, class: "named", "text-anchor": "middle", ...halo }, text),
    ];
  });

  const plain = dots.filter(({ pair }) => !standsOut(pair));
  const svg = canvas(width, HEIGHT, label, [
    shape("text", { y: 14 }, hasMeans ? t("Mean guesses") : t("Expected left")),
    ...up.ticks.flatMap(({ at, text }) => [
      shape("line", { x1: LEFT, x2: width, y1: at, y2: at, stroke: "var(--rule)" }),
      shape("text", { y: at + 4 }, text),
    ]),
    shape("line", { x1: LEFT, x2: width, y1: BOTTOM, y2: BOTTOM, stroke: "var(--muted)" }),
    ...across.ticks
      .filter(({ at }) => at < width - 16)
      .map(({ at, text }) => shape("text", { x: at, y: BOTTOM + 17, "text-anchor": "middle" }, text)),
    shape("text", { x: (LEFT + width) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, t("Bits")),
    // Hundreds of dots are quick to draw if they share their style, and one tooltip.
    shape("g", { fill: "var(--series-1)", "fill-opacity": 0.5 }, ...plain.map((dot) => circle(dot, {}))),
    ...dots.filter(({ pair }) => standsOut(pair)).map((dot) => circle(dot, {})),
    ...names,
  ]);
  const wordsAt = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top } = svg.getBoundingClientRect();
    const distance = (/** @type {Point} */ { x, y }) => Math.hypot(left + x - clientX, top + y - clientY);
    const [nearest] = dots.toSorted((a, b) => distance(a) - distance(b));
    return distance(nearest) < FINGER ? nearest.pair.words : undefined;
  };
  svg.addEventListener("mousemove", (event) =>
    svg.parentElement?.setAttribute("title", openingText(wordsAt(event) ?? [])),
  );
  svg.addEventListener("click", (event) => {
    const words = wordsAt(event);
    if (words) onPick(words);
  });
  return svg;
}
