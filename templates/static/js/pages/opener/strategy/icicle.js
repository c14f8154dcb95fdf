// A branch as an icicle: a column for each guess, and a block of tiles for each coloring, as tall as it is likely.
//
// Most blocks are too thin to tap, so neighbors are gathered in bands as tall as a thumb, and a band opens out.

import { chanceText, fixed } from "../../../engine/numerals.js";
import { t, tn } from "../../../engine/text.js";
import { FILLS, shape } from "../../../ui/charts/shapes.js";
import { lexicon } from "../../../ui/this-site.js";
import { lettersOf, weightIn } from "./tree.js";

/** @import { Branch, Marks } from "./tree.js" */

const [THUMB, TALLEST, HEADER, GUTTER] = [44, 500, 22, 62];
const [NARROWEST_TILE, WIDEST_TILE, COLUMN_GAP, BAND_GAP] = [12, 34, 7, 4];
const [LEAST_LETTERED, LEAST_PARTED, LEAST_DRAWN] = [11, 3, 0.02];

/**
 * @param {Branch[]} branches
 * @param {number} scale Pixels for a unit of weight.
 */
function bandsOf(branches, scale) {
  /** @type {Branch[][]} */
  const bands = [];
  let height = THUMB;
  for (const branch of branches) {
    if (height >= THUMB - BAND_GAP) {
      bands.push([]);
      height = 0;
    }
    bands[bands.length - 1].push(branch);
    height += branch.weight * scale;
  }
  return bands;
}

/**
 * @param {Branch[]} branches
 * @param {number} depth
 */
const turnsIn = (branches, depth) =>
  branches.flatMap(({ games }) => games).reduce((most, { guesses }) => Math.max(most, guesses.length - depth), 0);

/**
 * @param {Branch[]} branches Of one guess, likeliest first.
 * @param {Marks} marks
 * @param {number} width
 * @param {(band: Branch[]) => void} [onPick]
 */
export function icicle(branches, { traced, typed, whole }, width, onPick) {
  const [{ length }, depth] = [lexicon, branches[0].rows.length - 1];
  const room = width - GUTTER;
  const fitting = Math.floor(room / (length * NARROWEST_TILE + COLUMN_GAP));
  const columns = Math.max(1, Math.min(turnsIn(branches, depth), fitting, Math.max(lexicon.limit - depth, 3)));
  const pitch = Math.min(room / columns, length * WIDEST_TILE + COLUMN_GAP);
  const tile = (pitch - COLUMN_GAP) / length;
  const gamesIn = (/** @type {Branch[]} */ own) => own.reduce((sum, { games }) => sum + games.length, 0);
  const scale = Math.min(TALLEST, THUMB * gamesIn(branches)) / weightIn(branches);
  /** From a distance from the start of the line, and a width. */
  const xOf = (/** @type {number} */ from, wide = 0) => (lexicon.data.rightToLeft ? width - from - wide : from);

  /** @type {Record<string, string>} One outline for each shade, since there may be 20,000 blocks. */
  const outlines = { B: "", Y: "", G: "" };
  const letters = shape("g", { fill: "var(--tile-ink)", "font-weight": 700 });
  const [labels, targets] = [shape("g", {}), shape("g", {})];
  const frames = shape("g", { fill: "none", stroke: "var(--ink)", "stroke-width": 2.5 });
  /** @type {(x: number, y: number, size: number, content: string) => Element} */
  const text = (x, y, size, content) => shape("text", { x, y: y + 0.36 * size, "font-size": size }, content);

  /** @type {(own: Branch[], column: number, top: number) => void} */
  const draw = (own, column, top) => {
    for (const branch of own) {
      const [y, height, from] = [top, branch.weight * scale, GUTTER + column * pitch];
      const isTraced = traced.includes(branch);
      top += height;
      if (height < LEAST_DRAWN && !isTraced) continue;
      const shown = height >= LEAST_PARTED ? height - 1 : height;
      const word = height >= LEAST_LETTERED ? [...lettersOf(branch.row.guess, typed)] : [];
      [...branch.row.coloring].forEach((shade, place) => {
        const x = xOf(from + place * tile, tile - 1);
        outlines[shade] +=
          `M${x.toFixed(1)} ${y.toFixed(2)}h${(tile - 1).toFixed(1)}v${shown.toFixed(2)}H${x.toFixed(1)}z`;
        const size = Math.min(16, 0.85 * tile, 0.9 * shown);
        if (word[place]) letters.append(text(x + (tile - 1) / 2, y + shown / 2, size, word[place]));
      });
      const wide = pitch - COLUMN_GAP + 3;
      if (isTraced)
        frames.append(shape("rect", { x: xOf(from - 2, wide), y: y - 2, width: wide, height: shown + 4, rx: 2 }));
      if (column + 1 < columns) draw(branch.children, column + 1, y);
    }
  };

  const unit = whole ? t("Chance") : t("Words");
  labels.append(text(xOf(GUTTER / 2 - 2), 9, Math.min(12, (1.4 * GUTTER) / unit.length), unit));
  for (let column = 0; column < columns; column++) {
    const number = depth + column + 1;
    labels.append(text(xOf(GUTTER + (column + 0.5) * pitch - COLUMN_GAP / 2), 9, 12, t("Guess {number}", { number })));
  }
  let top = HEADER;
  for (const band of bandsOf(branches, scale)) {
    const [weight, count] = [weightIn(band), band.length];
    const height = Math.max(THUMB, weight * scale + BAND_GAP);
    draw(band, 0, top);
    const [middle, size] = [xOf(GUTTER / 2 - 4), whole ? chanceText(weight / whole) : fixed(gamesIn(band))];
    const label = text(middle, top + height / 2 - (count > 1 ? 9 : 2), 13, size);
    label.setAttribute("fill", "var(--ink)");
    labels.append(label, count > 1 ? text(middle, top + height / 2 + 6, 11, `⊕ ${fixed(count)}`) : "");
    labels.append(shape("rect", { x: 0, y: top - BAND_GAP / 2 - 1, width, height: 1, fill: "var(--rule)" }));
    if (onPick) {
      const tip = shape("title", {}, tn("{count} coloring", "{count} colorings", count));
      const target = shape("rect", { class: "band", x: 0, y: top - BAND_GAP / 2, width, height }, tip);
      target.addEventListener("click", () => onPick(band));
      targets.append(target);
    }
    top += height;
  }

  const blocks = Object.entries(outlines).map(([shade, d]) => shape("path", { d, fill: FILLS[shade] }));
  const picture = shape("g", { class: "middle" }, ...blocks, letters, labels, frames, targets);
  return { height: Math.ceil(top), shapes: [picture] };
}
