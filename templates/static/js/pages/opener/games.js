// How long the games take, and which are lost, as templates/opener.html.jinja has it for the built list.

import { fixed, percent } from "../../engine/numerals.js";
import { listed, t, tn } from "../../engine/text.js";
import { Chart, chartText, countAxis } from "../../ui/charts.js";
import { lexicon } from "../../ui/current.js";
import { element, fill, sentences, table } from "../../ui/dom.js";
import { richn } from "../../ui/rich.js";
import { named } from "../../ui/words.js";
import { LONGEST_COUNTED, MODES } from "./study.js";

/**
 * @typedef {import("./study.js").Study} Study
 * @typedef {import("./study.js").Games & {mode: string, name: string}} ModeGames
 */

const LOSERS_SHOWN = 24;
/** A site without a search has none. */
const section = document.getElementById("games");
const builtChart = section && new Chart(element("div", { class: "chart short", id: "lengths" }));
if (builtChart) section.querySelector(".scroller")?.before(builtChart.box);
const built = [...(section?.children ?? [])];

/** @param {ModeGames} games */
const usualLength = ({ lengths }) => lengths.indexOf(Math.max(...lengths)) + 1;

/** @param {number} length */
const heading = (length) =>
  length === LONGEST_COUNTED
    ? tn("It most often wins in {count} guess or more", "It most often wins in {count} guesses or more", length)
    : tn("It most often wins in {count} guess", "It most often wins in {count} guesses", length);

/** @param {ModeGames[]} modes */
function lengthNames(modes) {
  const longest = Math.min(LONGEST_COUNTED, Math.max(lexicon.limit, ...modes.map(({ worst }) => worst)));
  return Array.from({ length: longest }, (_, at) => `${fixed(at + 1)}${at + 1 === LONGEST_COUNTED ? "+" : ""}`);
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
    const customdata = y.map((won) => chartText(isWeighted ? percent(won) : tn("{count} word", "{count} words", won)));
    return { name: chartText(name), x, y: y.map((won) => (isWeighted ? 100 * won : won)), customdata };
  });
  const yaxis = isWeighted
    ? { title: { text: t("Chance") }, ticksuffix: "%" }
    : countAxis(Math.max(...traces.flatMap(({ y }) => y)));
  return {
    kind: "lengths",
    title: t("How many guesses {word} takes to win", { word: lexicon.show(guess) }),
    note: t("With the best play found, over {answers}.", { answers: list.described }),
    label: t("Bar chart of the game lengths in the table below."),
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
  const [{ limit }, count, places] = [lexicon, losers.length, { words: listed(links) }];
  const finding = proven
    ? tn(
        "No strategy wins every game within {count} guess.",
        "No strategy wins every game within {count} guesses.",
        limit,
      )
    : tn(
        "A strategy that wins every game within {count} guess may still exist.",
        "A strategy that wins every game within {count} guesses may still exist.",
        limit,
      );
  const lost = !links.length
    ? tn("This one takes longer on {count} word.", "This one takes longer on {count} words.", count)
    : links.length < count
      ? richn(
          "This one takes longer on {count} word, such as {words}.",
          "This one takes longer on {count} words, such as {words}.",
          count,
          places,
        )
      : richn(
          "This one takes longer on {count} word: {words}.",
          "This one takes longer on {count} words: {words}.",
          count,
          places,
        );
  const canLose = mode === "hard" ? t("In hard mode it can lose.") : t("In normal mode it can lose.");
  const noneFound =
    mode === "hard" ? t("In hard mode no sure win was found.") : t("In normal mode no sure win was found.");
  return element("p", { class: "notice", "data-mode": mode }, sentences(proven ? canLose : noneFound, finding, lost));
}

/**
 * @param {ModeGames[]} modes
 * @param {Study} study
 */
function partsFor(modes, study) {
  const [[normal, hard], names, isWeighted] = [modes, lengthNames(modes), Boolean(study.list.weights)];
  const risks = tn(
    "The chance of needing more than {count} guess is {normal} in normal mode and {hard} in hard mode.",
    "The chance of needing more than {count} guesses is {normal} in normal mode and {hard} in hard mode.",
    lexicon.limit,
    { normal: percent(normal.risk), hard: percent(hard.risk) },
  );
  const chart = new Chart(element("div", { class: "chart short", id: "lengths" }));
  chart.draw(lengthsDrawing(modes, study));
  const rows = modes.map(({ name, lengths, mean, total, proven }) => [
    name,
    ...names.map((_, at) => (isWeighted ? percent(lengths[at]) : fixed(lengths[at]))),
    [isWeighted ? fixed(mean, 4) : fixed(total), " ", element("i", {}, proven ? t("proven") : t("best found"))],
  ]);
  const counts = table("", [t("Guesses"), ...names, isWeighted ? t("Mean") : t("All guesses")], rows);
  counts.id = "length-table";
  return [
    element("h2", {}, heading(usualLength(normal))),
    ...(isWeighted ? [element("p", {}, risks)] : modes.filter(({ losers }) => losers.length).map(losingNotice)),
    chart.box,
    element("div", { class: "scroller", tabindex: 0, role: "region", "aria-label": t("Game lengths") }, counts),
  ];
}

/**
 * @param {Study} study
 * @param {boolean} isComplete
 */
export function showGames(study, isComplete) {
  if (!section) return;
  const modes = (isComplete ? MODES : []).flatMap((mode) => {
    const games = study.games(mode);
    return games ? [{ ...games, mode, name: mode === "hard" ? t("Hard") : t("Normal") }] : [];
  });
  const isKnown = modes.length === MODES.length;
  const parts = study.isBuilt ? built : isKnown ? partsFor(modes, study) : [];
  if (study.isBuilt && isKnown) builtChart?.draw(lengthsDrawing(modes, study));
  for (const part of document.querySelectorAll(".guarantee")) {
    part.toggleAttribute("hidden", part.getAttribute("data-list") !== study.list.name);
  }
  section.hidden = !parts.length;
  if (parts[0] !== section.firstElementChild) fill(section, parts);
}
