// All answers by their guesses, in a histogram for each mode, with one word marked.
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { AXIS_HEIGHT, extent, label, line, rect, scale, xAxis } from "../../ui/charts/shapes.js";
import { lexicon } from "../../ui/this-site.js";
import { answers, modes } from "./data.js";

const [PANEL, TALLEST] = [104, 58];
const BINS = Math.min(60, 8 + Math.round(Math.sqrt(answers.length)));
const [low, high] = extent(modes.flatMap(({ means }) => extent(means)));
const step = (high - low || 1) / BINS;
const counts = modes.map(({ means }) => {
  const own = Array(BINS).fill(0);
  for (const mean of means) own[Math.min(BINS - 1, Math.floor((mean - low) / step))]++;
  return own;
});

/** @type {(word: number, width: number) => {height: number, shapes: Node[]}} */
export function paintSpread(word, width) {
  const x = scale([low, low + BINS * step], [0, width], width / 80);
  const [most, pitch] = [Math.max(...counts.flat()), x.at(step) - x.at(0)];
  const panels = modes.flatMap(({ name, color, meanOf }, mode) => {
    const [floor, mark] = [(mode + 1) * PANEL, x.at(meanOf(word))];
    const bars = counts[mode].flatMap((count, bin) => {
      // A lone word in the tail has to show.
      const height = Math.max(1.5, (TALLEST * count) / most);
      return count ? rect(x.at(low + bin * step), floor - height, pitch - 1, height, color) : [];
    });
    const [top, isLate] = [floor - TALLEST - 16, mark > width / 2];
    const text = `${lexicon.show(word)} ${fixed(meanOf(word), 2)}`;
    return [
      label(0, floor - PANEL + 22, name),
      ...bars,
      line(0, floor, width, floor, "var(--muted)"),
      line(mark, top, mark, floor, "var(--paper)", 4),
      line(mark, top, mark, floor, "var(--ink)", 2),
      label(mark + (isLate ? -6 : 6), top + 11, text, `strong halo ${isLate ? "end" : ""}`),
    ];
  });
  const floor = modes.length * PANEL;
  return {
    height: floor + AXIS_HEIGHT,
    shapes: [...panels, ...xAxis(x.ticks, 0, width, floor, t("All answers, by mean guesses"))],
  };
}
