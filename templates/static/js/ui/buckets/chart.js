// The bucket chart: all the buckets of one guess or of several, as bars to look through.
//
// Plotly only draws (plot.js). A slider over each panel takes the pointer and the keys, and the readout tells of the
// bar that it is on, so both work while Plotly is loading or cannot be had.
/** @import { Linker } from "../charts/chart.js" */
/** @import { Gesture } from "./slider.js" */
/** @import { Split } from "./split.js" */
import { chanceText, fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { PlotlyChart } from "../charts/plotly.js";
import { element, fill, sentences } from "../dom.js";
import { rich, richn } from "../rich.js";
import { bucketPlot, MARGIN, scaleOf } from "./plot.js";
import { placeText, Readout, SETTLING_MS } from "./readout.js";
import { BarSlider } from "./slider.js";

/** @typedef {{panel: number, place: number}} Bar */

/** @param {Split[]} splits */
function titleOf(splits) {
  const order = splits.toSorted((a, b) => b.bits - a.bits);
  const [{ name, bits, buckets, isWeighted }, last] = [order[0], order[order.length - 1]];
  const word = element("bdi", {}, name);
  if (splits.length > 1) {
    const places = { word, bits: fixed(bits, 2), other: element("bdi", {}, last.name), fewer: fixed(last.bits, 2) };
    return places.bits === places.fewer
      ? t("Their buckets tell about the same: {bits} bits", { bits: places.bits })
      : rich("Flatter tells more: {word} gives {bits} bits, and {other} only {fewer}", places);
  }
  return isWeighted
    ? richn(
        "{word} makes {count} bucket, which comes in {chance} of games",
        "{word} makes {count} buckets, and the likeliest comes in {chance} of games",
        buckets.length,
        { word, chance: chanceText(buckets[0].share) },
      )
    : richn(
        "{word} makes {count} bucket, which holds {largest}",
        "{word} makes {count} buckets, and the largest holds {largest}",
        buckets.length,
        { word, largest: tn("{count} word", "{count} words", buckets[0].size) },
      );
}

/** @param {Split} split */
const spokenSummary = ({ name, buckets, bits, isWeighted }) => {
  const [first, last] = [buckets[0], buckets[buckets.length - 1]].map(({ size, share }) =>
    isWeighted ? chanceText(share) : tn("{count} word", "{count} words", size),
  );
  return tn(
    "{word} has {count} bucket, of {first}, and an entropy of {bits} bits.",
    "{word} has {count} buckets, from {first} down to {last}, and an entropy of {bits} bits.",
    buckets.length,
    { word: name, first, last, bits: fixed(bits, 2) },
  );
};

export class BucketChart {
  /** @type {Split[]} */
  #splits = [];
  /** @type {BarSlider[]} */
  #sliders = [];
  /** @type {(number | undefined)[]} By panel, the place that is picked. */
  #picks = [];
  /** The panel that the readout tells of, unless a bar is pointed at. */
  #panel = 0;
  /** @type {Bar | undefined} */
  #pointed;
  #top = 1;
  #timer = 0;
  #note = element("p");
  #panes = element("div", { class: "panes" });
  #title;
  #plot;
  #readout;
  #onPick;

  /**
   * @param {string} id Of the figure. Its panels are id-1, id-2 and so on.
   * @param {object} options
   * @param {(split: Split, coloring: string, isChosen: boolean) => void} options.onPick Called once a pick has
   *   settled, and never for the bars on the way to it. It is chosen by a click or Enter.
   * @param {"h2" | "h3"} [options.level]
   * @param {HTMLElement} [options.action] A button for the readout, which may act on `coloring`.
   * @param {Linker} [options.link]
   */
  constructor(id, { onPick, level = "h2", action, link }) {
    const actions = element("div", { class: "bucket-actions" });
    this.#onPick = onPick;
    this.#title = element(level);
    this.#plot = new PlotlyChart(undefined, { link, actions });
    this.#readout = new Readout((step) => {
      const { panel, place } = this.#bar;
      if (this.#splits[panel].buckets[place + step]) this.#move({ panel, place: place + step }, "step");
    }, action);
    const edges = Object.entries(MARGIN).map(([side, pixels]) => `--${side}:${pixels}px`);
    const picture = element("div", { class: "bucket-plot", style: edges.join(";") }, this.#plot.box, this.#panes);
    this.box = element(
      "figure",
      { id, class: "buckets" },
      element("figcaption", {}, this.#title, this.#note),
      element("div", {}, picture, this.#readout.box),
      actions,
    );
  }

  /** That of the bucket in the readout. */
  get coloring() {
    const { panel, place } = this.#bar;
    return this.#splits[panel].buckets[place].coloring;
  }

  /**
   * @param {Split[]} splits Over the same words. Each gets a panel.
   * @param {string} [scope] A sentence for a saved picture, if the words are not the edition's whole list.
   */
  show(splits, scope) {
    const [scale, [{ isWeighted }]] = [scaleOf(splits), splits];
    [this.#splits, this.#top, this.#pointed] = [splits, scale.top, undefined];
    // The same sliders stay, so that one that has the focus keeps it.
    if (splits.length !== this.#sliders.length) {
      this.#sliders = splits.map((_, panel) => this.#slider(panel));
      fill(this.#panes, ...this.#sliders.map(({ box }) => box));
    }
    splits.forEach(({ name, buckets }, panel) => {
      this.#sliders[panel].fit(t("The buckets of {word}", { word: name }), buckets.length, scale.slots);
    });
    const key = isWeighted
      ? t("A bar is the chance of a coloring.")
      : t("A bar counts the words that a coloring leaves.");
    const lesson =
      splits.length > 1 ? t("All are on one scale.") : t("The flatter the bars, the more the guess tells.");
    fill(this.#title, titleOf(splits));
    fill(this.#note, sentences(key, lesson, element("span", {}, t("Slide along to see each."))));
    this.#plot.box.style.height = `${scale.height}px`;
    const label = [t("Bar chart of the buckets."), ...splits.map(spokenSummary)].join(" ");
    this.#plot.draw({ label, note: `${key} ${lesson}`, scope, ...bucketPlot(splits, scale) });
    this.pick([]);
  }

  /** @param {{guess: number, coloring?: string}[]} picks Any that has no bar is passed over. The readout has the last. */
  pick(picks) {
    clearTimeout(this.#timer);
    [this.#picks, this.#panel] = [[], 0];
    for (const { guess, coloring } of picks) {
      const panel = this.#splits.findIndex((split) => split.guess === guess);
      const place = this.#splits[panel]?.buckets.findIndex((bucket) => bucket.coloring === coloring) ?? -1;
      if (place >= 0) [this.#picks[panel], this.#panel] = [place, panel];
    }
    if (this.#splits.length) this.#render();
  }

  /** @param {number} panel */
  #slider(panel) {
    const leave = () => {
      this.#pointed = undefined;
      this.#render();
    };
    return new BarSlider(`${this.box.id}-${panel + 1}`, (place, how) => this.#move({ panel, place }, how), leave);
  }

  /** @param {number} panel Without a pick, it is the visitor's own bucket or else the first. */
  #restingPlace(panel) {
    return this.#picks[panel] ?? Math.max(0, this.#splits[panel].own);
  }

  /** @returns {Bar} */
  get #bar() {
    return this.#pointed ?? { panel: this.#panel, place: this.#restingPlace(this.#panel) };
  }

  /** @type {(bar: Bar, gesture: Gesture) => void} */
  #move(bar, gesture) {
    const [{ panel, place }, isPassing] = [bar, gesture === "hover" || gesture === "drag"];
    this.#pointed = isPassing ? bar : undefined;
    if (!isPassing) [this.#picks[panel], this.#panel] = [place, panel];
    // Many panels push the readout off the screen, so it then stays in view.
    if (this.#splits.length > 2 && gesture !== "hover") this.box.classList.add("following");
    this.#render();
    if (isPassing) return;
    const split = this.#splits[panel];
    const report = () => this.#onPick(split, split.buckets[place].coloring, gesture === "choose");
    clearTimeout(this.#timer);
    // A key that is held down would change the address more often than browsers allow.
    if (gesture === "step") this.#timer = setTimeout(report, SETTLING_MS);
    else report();
  }

  #render() {
    const bar = this.#bar;
    this.#splits.forEach((split, panel) => {
      const place = panel === bar.panel ? bar.place : this.#restingPlace(panel);
      const { size, share } = split.buckets[place];
      const spoken = tn("{bucket}: {count} word, {chance}", "{bucket}: {count} words, {chance}", size, {
        bucket: placeText(split, place),
        chance: chanceText(share),
      });
      const isMarked = panel === bar.panel || this.#picks[panel] !== undefined;
      this.#sliders[panel].show(place, share / this.#top, spoken, isMarked);
    });
    const split = this.#splits[bar.panel];
    const isWanted = Boolean(this.#pointed) || this.#picks[bar.panel] !== undefined || split.own >= 0;
    this.#readout.show(split, bar.place, isWanted);
  }
}
