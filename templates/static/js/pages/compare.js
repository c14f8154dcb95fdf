// Up to six openers side by side.
import { InputProblem } from "../engine/input-problem.js";
import { bucketDrawing, bucketTrace } from "../ui/bucket-chart.js";
import { Chart, chartText, countAxis } from "../ui/charts.js";
import { lexicon, site } from "../ui/current.js";
import { busy, byId, element, fill, say, table } from "../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../ui/job-worker.js";
import { followState, openerLink, readWord, saveState, wordText } from "../ui/links.js";
import { counted, fixed, percent } from "../ui/numerals.js";
import { Options } from "../ui/options.js";
import { loadRankings, NOT_LOADED } from "../ui/ranking-data.js";
import { named, notAWord } from "../ui/words.js";
import { unrankedTable } from "./compare/unranked.js";
import { verdict } from "./compare/verdict.js";

/**
 * @typedef {ReturnType<typeof import("../engine/jobs.js").split>} Splits
 * @typedef {import("../ui/dom.js").Child} Child
 * @typedef {import("../ui/ranking-data.js").Rankings} Rankings
 */

const MOST_OPENERS = 6;
const FEW_WORDS = [1, 5, 20];
const DASHES = ["solid", "dash", "dot", "dashdot", "longdash", "solid"];

/** @type {number[]} */
let openers = [];
let turn = 0;
const input = byId("opener", HTMLInputElement);
const worker = new JobWorker();
const options = new Options(byId("options"), () => change(openers));
const colorOf = (/** @type {number} */ at) => `var(--series-${at + 1})`;
const swatch = (/** @type {number} */ at) => element("span", { class: "swatch", style: `background:${colorOf(at)}` });

/** @param {Splits} splits */
function charts(splits) {
  const most = (/** @type {"buckets" | "largest"} */ figure) =>
    Math.max(...splits.map(({ figures }) => figures[figure]));
  const layout = {
    xaxis: { ...countAxis(most("buckets")), range: [0, most("buckets") + 1] },
    yaxis: { ...countAxis(most("largest")), range: [0, most("largest") * 1.04] },
  };
  if (options.value("view") === "apart") {
    const panels = splits.map(({ figures: { guess }, buckets }, at) => {
      const chart = new Chart(element("div", { class: "chart short" }));
      chart.draw(bucketDrawing(lexicon.show(guess), buckets, { color: colorOf(at), layout }));
      return element("div", {}, element("h3", {}, named(guess)), chart.box);
    });
    return element("div", { class: "apart" }, panels);
  }
  const chart = new Chart(element("div", { class: "chart tall" }));
  const traces = splits.map(({ figures: { guess }, buckets }, at) => ({
    ...bucketTrace(lexicon.show(guess), buckets),
    name: chartText(lexicon.show(guess)),
    line: { color: colorOf(at), dash: DASHES[at] },
  }));
  chart.draw({
    kind: "overlaidBuckets",
    label: "The openers' buckets, largest first. The table has their figures.",
    traces,
    layout,
  });
  return chart.box;
}

/**
 * @param {Splits} splits
 * @param {Rankings} rankings
 */
function figuresTable(splits, rankings) {
  /** @type {(isBest: boolean, figure: Child | Child[]) => HTMLElement} */
  const marked = (isBest, figure) => element(isBest && openers.length > 1 ? "strong" : "span", {}, figure);
  const figureRows = rankings.metrics.map((metric) => {
    const ranks = openers.map((guess) => rankings.rank(metric, guess));
    const best = Math.min(...ranks.map((rank) => rank ?? Infinity));
    const cells = ranks.map((rank, at) => [
      marked(rank === best, rankings.cell(metric, openers[at])),
      rank !== null && element("i", {}, `rank ${fixed(rank)}`),
    ]);
    return [[metric.label, element("small", {}, metric.meaning)], ...cells];
  });
  const chanceRows = FEW_WORDS.map((few) => {
    const counts = splits.map(({ buckets }) => buckets.reduce((sum, { size }) => sum + (size <= few ? size : 0), 0));
    return [
      `Chance of at most ${counted(few, "word")} left`,
      ...counts.map((count) => marked(count === Math.max(...counts), percent(count / rankings.list.words.length))),
    ];
  });
  const headings = openers.map((guess, at) => [swatch(at), element("a", { href: openerLink(guess) }, named(guess))]);
  return element(
    "div",
    { class: "scroller", tabindex: 0, role: "region", "aria-label": "Figures" },
    table("comparison", ["Figure", ...headings], [...figureRows, ...chanceRows]),
  );
}

async function show() {
  const [own, { list }, result] = [++turn, options.chosen, byId("result")];
  const chips = openers.map((guess, at) => {
    const click = () => {
      change(openers.toSpliced(at, 1));
      byId("entry").querySelector("button")?.focus();
    };
    return element(
      "li",
      {},
      element(
        "button",
        { click, "aria-label": `Remove ${lexicon.show(guess)}` },
        swatch(at),
        named(guess),
        element("span", { "aria-hidden": "true" }, " ✕"),
      ),
    );
  });
  fill(byId("chosen"), chips);
  fill(byId("verdict"), !openers.length && `Add up to ${MOST_OPENERS} openers.`);
  fill(result, openers.length > 0 && busy("Comparing"));
  if (!openers.length) return;
  const [splits, rankings] = await Promise.all([
    worker.run("split", { list, openers }).catch(() => null),
    loadRankings(list).catch(() => null),
  ]);
  if (own !== turn) return;
  if (!splits) return fill(result, element("p", { class: "notice" }, WORKER_FAILED));
  if (!rankings) return fill(result, element("p", { class: "notice" }, NOT_LOADED), unrankedTable(splits));
  const flags =
    "mean" in rankings.columns
      ? ` A mean with ✓ is proven, and the others are the best found; one with ! can take more than ${lexicon.limit} guesses.`
      : "";
  fill(byId("verdict"), verdict(openers, rankings));
  fill(
    result,
    element("h2", {}, "Lower and longer is better"),
    element(
      "p",
      { class: "small" },
      `Each opener's buckets over ${rankings.list.described}, largest first and on one scale.`,
    ),
    charts(splits),
    element("h2", {}, "In figures"),
    element(
      "p",
      { class: "small" },
      `Ranks are among all the openers that have the figure; the best here is underlined.${flags}`,
    ),
    figuresTable(splits, rankings),
  );
}

/** @param {number[]} changed */
function change(changed) {
  openers = changed;
  say(byId("message"));
  saveState({ openers: openers.map(wordText).join(), list: options.chosen.list, view: options.value("view") }, true);
  show();
}

/** @param {number} guess */
function add(guess) {
  if (openers.includes(guess)) return say(byId("message"), [named(guess), " is here already."], true);
  if (openers.length === MOST_OPENERS)
    return say(byId("message"), `${MOST_OPENERS} is the most. Remove one first.`, true);
  input.value = "";
  change([...openers, guess]);
}

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const guess = lexicon.find(input.value);
  if (guess !== undefined) add(guess);
  else if (input.value.trim()) say(byId("message"), notAWord(input.value, add), true);
});

followState((state) => {
  // A link that names no openers, not even an emptied list, starts from an example.
  const linked =
    state.openers || state.view
      ? (state.openers ?? "").split(",").filter(Boolean).map(readWord)
      : site.examples.openers;
  openers = [...new Set(linked)];
  if (openers.length > MOST_OPENERS) throw new InputProblem(`it has more than ${MOST_OPENERS} openers`);
  options.set(state);
  options.choose("view", state.view ?? "", "overlaid");
  show();
});
