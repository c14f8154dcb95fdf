// The two charts of pairs/. They are inline SVG, since the first is on screen long before Plotly could be.
/** @import { Pair, Ranking } from "./ranking.js" */
import { fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { caption, SvgChart } from "../../ui/charts/chart.js";
import { AXIS_HEIGHT, label, line, scale, shape, xAxis, yAxis } from "../../ui/charts/shapes.js";
import { byId, element, fill } from "../../ui/dom.js";
import { lexicon } from "../../ui/this-site.js";
import { openingText } from "../../ui/typed-opening.js";
import { areFamiliar } from "./ranking.js";

/** @typedef {{x: number, y: number, width: number}} Spot A dot or a name, by its middle. */

const [LEFT, TOP, BOTTOM] = [38, 28, 279];
const [LETTER_WIDTH, LINE_HEIGHT, FINGER] = [9, 18, 24];
const scatter = new SvgChart();

/**
 * The nearest place for a dot's name that covers few dots, and nothing that is taken.
 * @type {(dot: Spot, width: number, others: {dots: Spot[], taken: Spot[], right: number}) => Spot}
 */
function placeName(dot, width, { dots, taken, right }) {
  const places = [0, -1, 1, -2, 2, -3, 3, -4, 4].flatMap((lines) =>
    [-1, 1, ...(lines ? [0] : [])].map((side) => {
      const x = Math.min(right - width / 2, Math.max(LEFT + width / 2, dot.x + side * (width / 2 + 9)));
      const y = dot.y + lines * LINE_HEIGHT;
      /** @type {(other: Spot, down: number) => boolean} */
      const covers = (other, down) =>
        Math.abs(other.x - x) < (width + other.width) / 2 + 4 && Math.abs(other.y - y) < down;
      const isOut = y < TOP || y > BOTTOM - 8 || taken.some((other) => covers(other, LINE_HEIGHT));
      const covered = dots.filter((other) => covers(other, LINE_HEIGHT / 2 + 2)).length;
      return { x, y, width, cost: 1000 * Number(isOut) + covered + 0.8 * Math.abs(lines) };
    }),
  );
  return places.sort((a, b) => a.cost - b.cost)[0];
}

/**
 * The best pairs as dots, with the notable ones named beside them.
 * @type {(ranking: Ranking, notable: Pair[], onPick: (words: number[]) => void) => void}
 */
export function showScatter({ shown, byMean, hasMeans, isFamiliar }, notable, onPick) {
  const heightOf = (/** @type {Pair} */ pair) => (hasMeans ? pair.mean : pair.expected_left) ?? 0;
  const standsOut = (/** @type {Pair} */ { words }) =>
    !isFamiliar && lexicon.data.familiarCount < lexicon.count && areFamiliar(words);
  const pairs = shown.filter(heightOf);
  const [bits, up] = [pairs.map((pair) => pair.bits), scale(pairs.map(heightOf), [BOTTOM, TOP], 4)];
  /** @type {(Spot & {pair: Pair})[]} As they are on the screen. */
  let onScreen = [];

  /** @type {import("../../ui/charts/chart.js").Painter} */
  const paint = (width, isForFile) => {
    const across = scale(bits, [LEFT, width], Math.min(6, width / 80));
    const dots = pairs.map((pair) => ({ pair, x: across.at(pair.bits), y: up.at(heightOf(pair)), width: 0 }));
    if (!isForFile) onScreen = dots;
    /** @type {(dot: typeof dots[0], look?: Record<string, string | number>) => Element} */
    const circle = ({ pair, x, y }, look) =>
      shape("circle", { cx: x, cy: y, ...(standsOut(pair) ? { fill: "var(--series-2)", r: 4.5 } : { r: 3 }), ...look });
    const marked = dots.filter(({ pair }) => notable.includes(pair));
    const taken = marked.map(({ x, y }) => ({ x, y, width: 8 }));
    const names = marked.flatMap((dot) => {
      const text = openingText(dot.pair.words);
      const name = placeName(dot, LETTER_WIDTH * [...text].length, { dots, taken, right: width });
      taken.push(name);
      const nearestX = Math.min(name.x + name.width / 2, Math.max(name.x - name.width / 2, dot.x));
      return [
        line(dot.x, dot.y, nearestX, name.y + Math.sign(dot.y - name.y) * 7, "var(--ink)"),
        circle(dot, { r: 5.5, stroke: "var(--ink)", "stroke-width": 1.5 }),
        label(name.x, name.y + 4.5, text, "middle strong halo"),
      ];
    });
    const plain = dots.flatMap((dot) => (standsOut(dot.pair) ? [] : circle(dot)));
    const larger = dots.flatMap((dot) => (standsOut(dot.pair) ? circle(dot) : []));
    const shapes = [
      label(0, 14, hasMeans ? t("Mean guesses") : t("Expected left")),
      ...yAxis(up.ticks, LEFT, width),
      ...xAxis(across.ticks, LEFT, width, BOTTOM, t("Bits")),
      // Hundreds of dots are quick to draw if they share their style, and one tooltip.
      shape("g", { fill: "var(--series-1)" }, shape("g", { "fill-opacity": 0.5 }, ...plain), ...larger, ...names),
    ];
    return { height: BOTTOM + AXIS_HEIGHT, shapes };
  };

  const { canvas } = scatter;
  const pairAt = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const distance = (/** @type {Spot} */ { x, y }) => Math.hypot(left + x - clientX, top + y - clientY);
    return onScreen.filter((dot) => distance(dot) < FINGER).sort((a, b) => distance(a) - distance(b))[0]?.pair;
  };
  canvas.onmousemove = (event) => canvas.setAttribute("title", openingText(pairAt(event)?.words ?? []));
  canvas.onclick = (event) => pairAt(event) && onPick(pairAt(event).words);

  const title = !hasMeans
    ? t("More bits tend to leave fewer words")
    : shown[0].mean === byMean[0].mean
      ? t("The pair with the most bits is also the quickest here")
      : t("The pair with the most bits is not the quickest");
  const note = tn(
    "The best {count} pair by bits. Lower is better.",
    "The best {count} pairs by bits, a dot each. Lower is better.",
    shown.length,
  );
  const key = shown.some(standsOut) && ` ${t("The larger, orange dots are pairs of familiar words.")}`;
  fill(byId("best-pairs"), caption(title, [note, key]), scatter.box);
  scatter.draw({ label: t("A scatter chart of the pairs in the table below."), paint });
}

/**
 * What a fixed opening costs against adapting: choosing the second word by the colors of the first.
 * @type {(words: number[], mean: number, adapting: number, quickest?: Pair) => HTMLElement}
 */
export function costFigure(words, mean, adapting, quickest) {
  const word = lexicon.show(words[0]);
  const ways = [
    { name: t("{word}, adapting", { word }), mean: adapting, color: "var(--series-3)" },
    { name: openingText(words), mean, color: "var(--ink)" },
  ];
  if (quickest?.mean && String(quickest.words) !== String(words)) {
    const name = t("{pair}, quickest listed", { pair: openingText(quickest.words) });
    ways.push({ name, mean: quickest.mean, color: "var(--series-1)" });
  }
  ways.sort((a, b) => a.mean - b.mean);
  const [means, bottom, chart] = [ways.map((way) => way.mean), 46 * ways.length + 8, new SvgChart()];
  chart.draw({
    label: ways.map((way) => `${way.name}: ${fixed(way.mean, 2)}`).join("; "),
    paint(width) {
      const { at, ticks } = scale(means, [0, width], Math.min(6, width / 80));
      const rows = ways.flatMap(({ name, color }, row) => {
        const [x, y, half] = [at(means[row]), 46 * row + 34, 4 * [...`${name} 0.00`].length];
        const text = label(Math.min(width - half, Math.max(half, x)), y - 13, `${name} `, "middle");
        text.append(shape("tspan", { class: "strong" }, fixed(means[row], 2)));
        return [line(0, y, width, y, "var(--rule)"), shape("circle", { cx: x, cy: y, r: 7, fill: color }), text];
      });
      return { height: bottom + AXIS_HEIGHT, shapes: [...rows, ...xAxis(ticks, 0, width, bottom, t("Mean guesses"))] };
    },
  });

  // One who adapts is free to play the same words, so a fixed opening never saves anything.
  const places = {
    cost: fixed(Math.max(0, mean - adapting), 2),
    mean: fixed(mean, 2),
    least: fixed(adapting, 2),
    word,
  };
  const title =
    places.cost === fixed(0, 2)
      ? t("It costs next to nothing against adapting")
      : t("It costs {cost} guesses a game against adapting", places);
  const note = t(
    "It takes {mean} guesses on average. Choosing the second word by the colors of {word} takes {least}.",
    places,
  );
  return element("figure", { id: "cost" }, caption(title, note, "h3"), chart.box);
}
