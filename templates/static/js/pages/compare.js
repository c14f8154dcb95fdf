// Up to six openers side by side.

import { InputProblem } from "../engine/input-problem.js";
import { counted, fixed, percent } from "../engine/numerals.js";
import { bucketDrawing, bucketTrace } from "../ui/bucket-chart.js";
import { Chart, chartText } from "../ui/charts.js";
import { lexicon, site } from "../ui/current.js";
import { busy, byId, element, fill, say, table } from "../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../ui/job-worker.js";
import { openerLink, readWord, wordText } from "../ui/links.js";
import { chosen, setSwitch } from "../ui/options.js";
import { loadRankings, NOT_LOADED } from "../ui/ranking-data.js";
import { sharedScale } from "../ui/shared-scale.js";
import { change, follow, start } from "../ui/state.js";
import { typedWords } from "../ui/typed-words.js";
import { prepareToPrint } from "../ui/when-needed.js";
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
let view = "overlaid";
let turn = 0;
const input = byId("opener", HTMLInputElement);
const worker = new JobWorker();
const colorOf = (/** @type {number} */ at) => `var(--series-${at + 1})`;
const swatch = (/** @type {number} */ at) => element("span", { class: "swatch", style: `background:${colorOf(at)}` });

/** @param {Splits} splits */
function charts(splits) {
  const layout = sharedScale(splits);
  if (view === "apart") {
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
    title: "Lower and longer is better",
    note: `Each opener's buckets over ${lexicon.list(chosen.list).described}, likeliest first.`,
    label: "The openers' buckets, likeliest first. The table has their figures.",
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
    const chances = splits.map(({ buckets }) => {
      const sum = buckets.reduce((sum, { size, chance = size }) => sum + (size <= few ? chance : 0), 0);
      return rankings.list.weights ? sum : sum / rankings.list.words.length;
    });
    return [
      `Chance of at most ${counted(few, "word")} left`,
      ...chances.map((chance) => marked(chance === Math.max(...chances), percent(chance))),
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
  const [own, { list }, result] = [++turn, chosen, byId("result")];
  const chips = openers.map((guess, at) => {
    const click = () => {
      setOpeners(openers.toSpliced(at, 1));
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
  const hasMeans = "mean" in rankings.columns;
  const keys = [
    hasMeans && " A mean with ✓ is proven, and the others are the best found.",
    hasMeans && !rankings.list.weights && ` One with ! can take more than ${lexicon.limit} guesses.`,
    rankings.metrics.some((metric) => openers.some((guess) => rankings.rank(metric, guess) === null)) &&
      " A dash is a figure that was not computed.",
  ];
  fill(byId("verdict"), verdict(openers, rankings));
  fill(
    result,
    element("h2", {}, "Lower and longer is better"),
    element(
      "p",
      { class: "small" },
      `Each opener's buckets over ${rankings.list.described}, likeliest first and on one scale.`,
    ),
    charts(splits),
    element("h2", {}, "In figures"),
    element(
      "p",
      { class: "small" },
      "Ranks are among all the openers that have the figure; the best here is underlined.",
      keys,
    ),
    figuresTable(splits, rankings),
  );
}

/** @param {number[]} changed */
function setOpeners(changed) {
  change({ openers: changed.map(wordText).join() });
}

/**
 * Adds all the typed openers, or says what is wrong and leaves the text to be mended.
 * @param {string[]} texts
 */
function add(texts) {
  const refuse = (/** @type {Child | Child[]} */ why) => say(byId("message"), why, true);
  if (!texts.length) return refuse("Type an opener to add.");
  const unknown = texts.findIndex((text) => lexicon.find(text) === undefined);
  if (unknown >= 0) return refuse(notAWord(texts[unknown], (word) => add(texts.with(unknown, lexicon.show(word)))));
  const typed = texts.map((text) => Number(lexicon.find(text)));
  const all = [...new Set([...openers, ...typed])];
  if (all.length === openers.length) return refuse([named(typed[0]), " is here already."]);
  if (all.length > MOST_OPENERS)
    return refuse(`${MOST_OPENERS} is the most. Remove ${all.length - MOST_OPENERS} first.`);
  input.value = "";
  setOpeners(all);
}

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  add(typedWords(input.value));
});
byId("view").addEventListener("change", ({ target }) =>
  change({ openers: openers.map(wordText).join(), view: /** @type {HTMLInputElement} */ (target).value }),
);

follow(["openers", "view", "list"], (state) => {
  // A link that names no openers starts from an example, unless it names a view: then they were all removed.
  const linked = state.openers ?? (state.view ? "" : undefined);
  openers = [...new Set(linked?.split(",").filter(Boolean).map(readWord) ?? site.examples.openers)];
  if (openers.length > MOST_OPENERS) throw new InputProblem(`it has more than ${MOST_OPENERS} openers`);
  view = state.view === "apart" ? "apart" : "overlaid";
  setSwitch("view", view);
  say(byId("message"));
  show();
});
start();
prepareToPrint();
