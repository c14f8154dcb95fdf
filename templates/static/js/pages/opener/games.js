// How long the games take, and which are lost: all that lies between the buckets' chart and the first section.

import { counted, fixed, percent } from "../../engine/numerals.js";
import { Chart, countAxis } from "../../ui/charts.js";
import { lexicon } from "../../ui/current.js";
import { element, table } from "../../ui/dom.js";
import { joined, named } from "../../ui/words.js";
import { LONGEST_COUNTED, MODES } from "./study.js";

/**
 * @typedef {import("./study.js").Study} Study
 * @typedef {import("./study.js").Games & {mode: string, name: string}} ModeGames
 */

const LOSERS_SHOWN = 24;
const before = /** @type {Element} */ (document.querySelector("main > figure"));
/** @type {Element[]} */
let shown = [...document.querySelectorAll("main > figure ~ :not(section)")];
const built = shown;
const builtBox = document.getElementById("lengths");
const builtChart = builtBox && new Chart(builtBox);

/** @param {ModeGames} games */
const usualLength = ({ lengths }) => counted(lengths.indexOf(Math.max(...lengths)) + 1, "guess", "guesses");

/** @param {ModeGames[]} modes */
function lengthNames(modes) {
  const longest = Math.min(LONGEST_COUNTED, Math.max(lexicon.limit, ...modes.map(({ worst }) => worst)));
  return Array.from({ length: longest }, (_, at) => `${at + 1}${at + 1 === LONGEST_COUNTED ? "+" : ""}`);
}

/**
 * @param {ModeGames[]} modes
 * @param {Study} study
 * @returns {import("../../ui/charts.js").Drawing}
 */
function lengthsDrawing(modes, { guess, list }) {
  const [x, isWeighted] = [lengthNames(modes), Boolean(list.weights)];
  const traces = modes.map(({ name, lengths }) => {
    const y = lengths.slice(0, x.length);
    const customdata = y.map((won, at) => `${name} mode: ${isWeighted ? percent(won) : fixed(won)} won in ${x[at]}`);
    return { name, x, y, customdata };
  });
  const yaxis = isWeighted
    ? { title: { text: "Chance" }, tickformat: "~%" }
    : countAxis(Math.max(...traces.flatMap(({ y }) => y)));
  return {
    kind: "lengths",
    title: `${lexicon.show(guess)} most often wins in ${usualLength(modes[0])}`,
    note: `Games over ${list.described} with the best play found, in normal and in hard mode.`,
    label: "Bar chart of the game lengths in the table below.",
    traces,
    layout: { yaxis },
  };
}

/** @param {ModeGames} games */
function losingNotice({ mode, losers, proven }) {
  const links = losers
    .filter(({ word }) => !lexicon.avoided.has(word))
    .slice(0, LOSERS_SHOWN)
    .map(({ word, coloring }) => element("a", { href: `#${coloring}` }, named(word)));
  return element(
    "p",
    { class: "notice", "data-mode": mode },
    `In ${mode} mode it can lose: no strategy ${proven ? "wins" : "was found that wins"} every game within ${lexicon.limit} guesses.`,
    ` This one takes longer on ${counted(losers.length, "word")}${links.length ? ": " : ""}`,
    joined(links, ", "),
    links.length > 0 && links.length < losers.length && ` and ${fixed(losers.length - links.length)} more`,
    ".",
  );
}

/**
 * @param {ModeGames[]} modes
 * @param {Study} study
 */
function partsFor(modes, study) {
  const [[normal, hard], names, isWeighted] = [modes, lengthNames(modes), Boolean(study.list.weights)];
  const risks = `The chance of needing more than ${lexicon.limit} guesses is ${percent(normal.risk)} in normal mode and ${percent(hard.risk)} in hard mode.`;
  const chart = new Chart(element("div", { class: "chart short", id: "lengths" }));
  chart.draw(lengthsDrawing(modes, study));
  const rows = modes.map(({ name, lengths, mean, total, proven }) => [
    name,
    ...names.map((_, at) => (isWeighted ? percent(lengths[at]) : fixed(lengths[at]))),
    [isWeighted ? fixed(mean, 4) : fixed(total), " ", element("i", {}, proven ? "proven" : "best found")],
  ]);
  const counts = table("", ["Guesses", ...names, isWeighted ? "Mean" : "All guesses"], rows);
  counts.id = "length-table";
  return [
    element("h2", {}, `It most often wins in ${usualLength(normal)}`),
    ...(isWeighted ? [element("p", {}, risks)] : modes.filter(({ losers }) => losers.length).map(losingNotice)),
    chart.box,
    element("div", { class: "scroller", tabindex: 0, role: "region", "aria-label": "Game lengths" }, counts),
  ];
}

/**
 * @param {Study} study
 * @param {boolean} isComplete
 */
export function showGames(study, isComplete) {
  const modes = (isComplete ? MODES : []).flatMap((mode) => {
    const games = study.games(mode);
    return games ? [{ ...games, mode, name: mode === "hard" ? "Hard" : "Normal" }] : [];
  });
  const isKnown = modes.length === MODES.length;
  const parts = study.isBuilt ? built : isKnown ? partsFor(modes, study) : [];
  if (study.isBuilt && isKnown) builtChart?.draw(lengthsDrawing(modes, study));
  for (const part of document.querySelectorAll(".guarantee")) {
    part.toggleAttribute("hidden", part.getAttribute("data-list") !== study.list.name);
  }
  if (parts === shown) return;
  for (const part of shown) part.remove();
  before.after(...parts);
  shown = parts;
}
