// answers/: how hard any answer is. The prose below the form comes from the build.
import { wordText } from "../../ui/links.js";
import { change, start } from "../../ui/state.js";
import { prepareToPrint } from "../../ui/when-needed.js";
import { followWord } from "../../ui/word-form.js";
import { drawHardest } from "./hardest.js";
import { showResult } from "./result.js";
import { timeline } from "./timeline.js";

/** @param {number} word One that was chosen in a chart. */
function pick(word) {
  change({ word: wordText(word) });
  scrollTo(0, 0);
}

const [dotPlot, puzzles] = [".dot-plot", "#puzzles .chart"].map((selector) => document.querySelector(selector));
if (dotPlot instanceof HTMLElement) drawHardest(dotPlot, pick);
const drawTimeline = puzzles instanceof HTMLElement ? timeline(puzzles, pick) : undefined;
followWord("word", (word) => {
  showResult(word);
  drawTimeline?.(word);
});
await start();
prepareToPrint();
