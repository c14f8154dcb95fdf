// The grid of greens by yellows, which can be narrowed to some openers, and to one tile's color.
import { InputProblem } from "../../engine/input-problem.js";
import { chanceText, fixed } from "../../engine/numerals.js";
import { isWin, SHADES } from "../../engine/rules.js";
import { t } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { bold, PlotlyChart } from "../../ui/charts/plotly.js";
import { byId, field, fill, sentences, table } from "../../ui/dom.js";
import { hasFollowUps, loadFollowUps } from "../../ui/follow-ups.js";
import { quoted } from "../../ui/links.js";
import { currentNames } from "../../ui/shade-names.js";
import { change, follow } from "../../ui/state.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";
import { followWord } from "../../ui/word-form.js";

/**
 * @typedef {[tile: number, shade: number, greens: number, yellows: number, chance: number, bits: number, needed?: number]} Part
 *   Some colorings, as `grid_cells` in generator/atlas/colorings.py gives them. Every coloring is there once for each tile.
 * @typedef {{chance: number, bits: number, guesses: number}} Means Without a search the guesses are NaN.
 */

const CHOICES = ["show", "among", "tile", "shade"];
const COUNTS = [...Array(lexicon.length + 1).keys()];

/** @type {(guess: number) => Promise<Part[]>} */
async function partsOf(guess) {
  const answers = new WordSet(siteGame);
  const built = site.isSearched && hasFollowUps(guess) ? await loadFollowUps(guess).catch(() => null) : null;
  return answers.sortedBuckets(guess).flatMap((bucket) => {
    const [shades, chance] = [[...bucket.coloring], bucket.weight / answers.weight];
    const [greens, yellows] = ["G", "Y"].map((shade) => shades.filter((own) => own === shade).length);
    const needed = built ? (isWin(bucket.coloring) ? 0 : built.best(bucket, "normal").quickest?.mean) : undefined;
    return shades.map(
      (shade, tile) =>
        /** @type {Part} */ ([tile, SHADES.indexOf(shade), greens, yellows, chance, Math.log2(1 / chance), needed]),
    );
  });
}

/** @type {(parts: Part[], whole: number) => Means} */
function meansOf(parts, whole) {
  /** @type {(figureOf: (part: Part) => number) => number} */
  const sum = (figureOf) => parts.reduce((total, part) => total + part[4] * figureOf(part), 0);
  const chance = sum(() => 1);
  return {
    chance: chance / whole,
    bits: sum((part) => part[5]) / chance,
    guesses: sum((part) => Number(part[6])) / chance,
  };
}

/** @type {(cells: Means[][], show: "bits" | "guesses", titles: string[]) => import("../../ui/charts/plotly.js").Figure} */
function heatMap(cells, show, [greens, yellows]) {
  const z = cells.map((row) => row.map((cell) => (Number.isNaN(cell[show]) ? null : cell[show])));
  const customdata = cells.map((row, green) =>
    row.map(({ chance, bits, guesses }, yellow) =>
      [
        bold(`${greens}: ${fixed(green)}, ${yellows}: ${fixed(yellow)}`),
        t("{chance} of games", { chance: chanceText(chance) }),
        t("{bits} bits", { bits: fixed(bits, 2) }),
        ...(Number.isNaN(guesses) ? [] : [t("{mean} more guesses", { mean: fixed(guesses, 2) })]),
      ].join("\n"),
    ),
  );
  const text = z.map((row) => row.map((value) => (value === null ? "" : fixed(value, show === "bits" ? 1 : 2))));
  // Both ends take the tiles' dark ink, in light and dark. The stronger color is the better news.
  const colorscale = ["var(--length-1)", "var(--length-4)"].map((color, at) => [at, color]);
  const look = { colorscale, reversescale: show === "guesses", showscale: false, xgap: 2, ygap: 2, hoverongaps: false };
  const labels = { text, texttemplate: "%{text}", textfont: { color: "var(--tile-ink)" } };
  const axis = { dtick: 1, showgrid: false, showline: false, ticks: "" };
  return {
    traces: [{ type: "heatmap", x: COUNTS, y: COUNTS, z, customdata, ...labels, ...look }],
    layout: {
      xaxis: { ...axis, title: { text: yellows }, side: "top" },
      yaxis: { ...axis, title: { text: greens }, autorange: "reversed", ticklabelstandoff: 6 },
    },
  };
}

/** @type {(cells: Means[][], titles: string[]) => HTMLElement} */
function tableOf(cells, titles) {
  const rows = cells.flatMap((row, green) =>
    row.flatMap(({ chance, bits, guesses }, yellow) => {
      const figures = [chanceText(chance), fixed(bits, 2), Number.isNaN(guesses) ? "–" : fixed(guesses, 2)];
      return chance ? [[fixed(green), fixed(yellow), ...figures]] : [];
    }),
  );
  return table("", [...titles, t("Chance"), t("Bits"), t("Guesses still needed")], rows);
}

/** @type {(box: HTMLElement, built: Record<string, Part[]>) => void} */
export function grid(box, built) {
  const [chart, form] = [new PlotlyChart(box), byId("grid-form", HTMLFormElement)];
  const choices = CHOICES.filter((name) => field(form, name));
  let [opener, turn] = [0, 0];

  async function draw() {
    const [own, names] = [++turn, currentNames()];
    const {
      show = "bits",
      among,
      tile,
      shade,
    } = Object.fromEntries(choices.map((name) => [name, field(form, name).value]));
    [byId("shades").hidden, byId("one-opener").hidden] = [tile === "0", among !== "one"];
    const all = built[among] ?? (await partsOf(opener));
    if (own !== turn) return;
    const whole = all.reduce((total, part) => total + part[4], 0) / lexicon.length;
    const parts = all.filter(([place, its]) =>
      tile === "0" ? !place : place + 1 === Number(tile) && SHADES[its] === shade,
    );
    const cellAt = (/** @type {number} */ green, /** @type {number} */ yellow) =>
      meansOf(
        parts.filter((part) => part[2] === green && part[3] === yellow),
        whole,
      );
    const cells = COUNTS.map((green) => COUNTS.map((yellow) => cellAt(green, yellow)));
    const { chance, bits, guesses } = meansOf(parts, whole);
    const titles = [names.G, names.Y].map((color) => t("Tiles in {color}", { color }));

    const openers = {
      all: t("After all openers."),
      good: String(form.querySelector("[data-name]")?.getAttribute("data-name")),
      one: t("After {word}.", { word: lexicon.show(opener) }),
    }[among];
    const narrowed = tile !== "0" && t("Tile {place} is {color}.", { place: Number(tile), color: names[shade] });
    const result = sentences(
      narrowed && t("That happens in {chance} of games.", { chance: chanceText(chance) }),
      chance > 0 && t("These colorings tell {bits} bits on average.", { bits: fixed(bits, 2) }),
      guesses >= 0 && t("They need {mean} more guesses.", { mean: fixed(guesses, 2) }),
      chance > 0 && site.isSearched && Number.isNaN(guesses) && t("The guesses after this opener are not available."),
    );
    fill(
      byId("grid-title"),
      show === "bits" ? t("The bits that a coloring tells") : t("The guesses still needed after a coloring"),
    );
    fill(byId("grid-note"), sentences(openers, narrowed));
    fill(byId("grid-result"), sentences(narrowed, result));
    fill(byId("grid-table"), tableOf(cells, titles));
    const label = t("Heat map of the colorings by their colors. The table below has the figures.");
    chart.draw({ label, ...heatMap(cells, show === "bits" ? show : "guesses", titles) });
  }

  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    change({ [name]: value }, { control: form });
  });
  addEventListener("palettechange", draw);
  const showOpener = (/** @type {number} */ guess) => {
    opener = guess;
    draw();
  };
  followWord("opener", showOpener, { isOpener: true });
  follow(choices, (state) => {
    form.reset();
    for (const name of choices) {
      const text = state[name] || field(form, name).value;
      field(form, name).value = text;
      if (field(form, name).value !== text)
        throw new InputProblem(t("The chart has no option {text}.", { text: quoted(text) }));
    }
    draw();
  });
}
