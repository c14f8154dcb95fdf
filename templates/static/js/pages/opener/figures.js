// What a script adds to the opener's figures: their meanings, where it falls among all openers, and its game lengths.
import { fixed, percent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { loadData } from "../../site.js";
import { pictureActions, svgOf } from "../../ui/charts/chart.js";
import { countTicks, PERCENT_TICKS, PlotlyChart } from "../../ui/charts/plotly.js";
import { label, line, rect } from "../../ui/charts/shapes.js";
import { byId, element, fill } from "../../ui/dom.js";
import { site, siteGame } from "../../ui/this-site.js";
import { followUpsLoaded, MODES, word } from "./opener.js";

/** @typedef {{field: "mean" | "bits", range: number[], counts: number[], best: number}} Standings */

const [LINE, EDGE] = [17, 2];

/** generator/site/pages/opener_figures.py leaves them out of the page, to keep it small. */
export function addMeanings() {
  for (const entry of document.querySelectorAll("#figures details div")) {
    const [name, , caveat] = entry.children;
    const { meaning = "" } = site.metrics.find((metric) => metric.label === name.textContent) ?? {};
    (caveat ?? entry.appendChild(element("dd"))).prepend(meaning, " ");
  }
}

/**
 * A histogram of all openers, with this one's `value` marked.
 * @type {(standings: Standings, value: number, width: number, height: number) => SVGSVGElement}
 */
function histogram({ field, range: [low, high], counts, best }, value, width, height) {
  const [floor, step, tallest] = [height - LINE, (width - 2 * EDGE) / counts.length, Math.max(...counts)];
  const own = EDGE + (width - 2 * EDGE) * (high > low ? Math.min(1, Math.max(0, (value - low) / (high - low))) : 0.5);
  const [isMean, isOnLeft] = [field === "mean", own < width / 2];
  const bars = counts.flatMap((count, at) => {
    const [x, tall] = [EDGE + at * step, Math.max(1, ((floor - LINE - 6) * count) / tallest)];
    const isBetter = x + step / 2 < own === isMean;
    return count ? [rect(x, floor - tall, step - 1, tall, isBetter ? "var(--series-1)" : "var(--gray)")] : [];
  });
  const ends = { low: fixed(isMean ? best : low, 2), high: fixed(high, 2) };
  const places = { word: `\u2068${word}\u2069`, figure: fixed(value, 2) };
  const marked = isMean ? t("{word}: {figure} guesses", places) : t("{word}: {figure} bits", places);
  const shapes = [
    ...bars,
    line(0, floor + 0.5, width, floor + 0.5, "var(--edge)"),
    label(0, height - 3, isMean ? t("best {low}", ends) : t("least {low}", ends)),
    label(width / 2, height - 3, isMean ? t("Openers by mean") : t("Openers by bits"), "middle"),
    label(width, height - 3, isMean ? t("worst {high}", ends) : t("most {high}", ends), "end"),
    line(own, 2, own, floor, "var(--series-2)", 2.5),
    label(own + (isOnLeft ? 6 : -6), 13, marked, isOnLeft ? "strong" : "strong end"),
  ];
  const spoken = isMean
    ? t("Histogram of all openers, whose means run from {low} to {high} guesses.", ends)
    : t("Histogram of all openers, which give from {low} to {high} bits.", ends);
  return svgOf(width, height, shapes, { role: "img", "aria-label": spoken });
}

/** The picture beside the page's first sentence. It takes the height that the style sheet has kept for it. */
export async function addStanding() {
  const [figure, holder] = [byId("verdict"), element("div")];
  figure.append(holder);
  // The look-up has to be on the first screen, however small. 6-opener.css keeps no room above it on such a screen.
  const shortScreen = matchMedia("(max-height: 39rem) and (max-width: 47.99rem)");
  const place = () => byId(shortScreen.matches ? "figures" : "play").before(figure);
  shortScreen.addEventListener("change", place);
  place();

  /** @type {Standings | undefined} */
  const standings = await loadData("standings").catch(() => undefined);
  if (!standings) return;
  const [value, title] = [Number(figure.dataset.figure), t("Where {word} falls among all openers", { word })];
  const note = standings.field === "mean" ? t("In normal mode.") : "";
  figure.append(pictureActions((width) => ({ svg: histogram(standings, value, width, 240), title, note })));
  new ResizeObserver(([{ contentRect: room }]) =>
    fill(holder, room.width > 0 && histogram(standings, value, Math.round(room.width), Math.round(room.height))),
  ).observe(holder);
}

/** The chart of the table of game lengths, on a site with a search. */
export async function addLengths() {
  const table = byId("length-table", HTMLTableElement);
  const chart = new PlotlyChart(element("div", { class: "chart short", id: "lengths" }));
  table.parentElement?.before(chart.box);
  const [followUps, { isWeighted }] = [await followUpsLoaded, siteGame];
  if (!followUps) return chart.box.remove();

  const x = [...table.rows[0].cells].slice(1, -1).map(({ textContent }) => textContent);
  const traces = MODES.map((mode) => {
    const y = (followUps.data[mode].lengths ?? []).slice(0, x.length);
    const customdata = y.map((won) => (isWeighted ? percent(won) : tn("{count} word", "{count} words", won)));
    const name = mode === "hard" ? t("Hard") : t("Normal");
    return { type: "bar", name, x, y: y.map((won) => (isWeighted ? 100 * won : won)), customdata };
  });
  const yaxis = isWeighted
    ? { title: { text: t("Chance") }, ...PERCENT_TICKS }
    : { title: { text: t("Answers") }, ...countTicks(Math.max(...traces.flatMap(({ y }) => y))) };
  chart.draw({
    title: t("How many guesses {word} takes to win", { word }),
    note: t("With the best play found."),
    label: t("Bar chart of the game lengths in the table below."),
    traces,
    layout: { xaxis: { title: { text: t("Guesses to win") }, type: "category", tickangle: 0 }, yaxis },
  });
}
