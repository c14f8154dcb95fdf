// What an opener's tiles tell one at a time, against what they tell together.
import { fixed, percent } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { bold, PlotlyChart } from "../../ui/charts/plotly.js";
import { byId, element, fill } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon, siteGame } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { followWord } from "../../ui/word-form.js";
import { named } from "../../ui/words.js";

/** @typedef {{name: string, alone: number, together: number, share: number}} Bar */

const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} chances */
const entropy = (chances) => sum(chances.map((chance) => chance && chance * Math.log2(1 / chance)));

/** @type {(bars: Bar[]) => import("../../ui/charts/plotly.js").Figure} */
function figureOf(bars) {
  const y = [...bars.keys()];
  const look = { type: "bar", orientation: "h", y, width: 0.42, cliponaxis: false };
  const customdata = bars.map(({ name, alone, together }) =>
    [bold(name), `${t("Sum of the tiles")}: ${fixed(alone, 2)}`, `${t("Together")}: ${fixed(together, 2)}`].join("\n"),
  );
  const twice = {
    x: bars.map(({ alone, together }) => alone - together),
    text: bars.map(({ share }) => percent(share)),
  };
  const ink = { color: "var(--ink)" };
  // A name goes above its bar, which leaves a phone's whole width to the bars.
  const above = { x: 0, xanchor: "left", yanchor: "bottom", showarrow: false, font: ink };
  return {
    traces: [
      { name: t("Together"), x: bars.map(({ together }) => together), customdata, ...look },
      {
        name: t("Told twice"),
        ...twice,
        textposition: "outside",
        textfont: ink,
        constraintext: "none",
        customdata,
        ...look,
      },
    ],
    layout: {
      barmode: "stack",
      legend: { traceorder: "normal" },
      annotations: bars.map(({ name }, at) => ({ text: name, y: at - 0.2, ...above })),
      xaxis: { title: { text: t("Bits") }, range: [0, 1.17 * Math.max(...bars.map(({ alone }) => alone))] },
      yaxis: { range: [bars.length - 0.6, -0.7], visible: false },
    },
  };
}

/** @type {(box: HTMLElement, groups: Bar[]) => void} */
export function toldTwice(box, groups) {
  const [chart, answers] = [new PlotlyChart(box), new WordSet(siteGame)];
  const show = (/** @type {number} */ guess) => {
    const [buckets, name] = [answers.sortedBuckets(guess), lexicon.show(guess)];
    /** @type {(place: number, shade: string) => number} */
    const chanceOf = (place, shade) =>
      sum(buckets.map(({ coloring, weight }) => (coloring[place] === shade ? weight : 0))) / answers.weight;
    const tiles = [...name].map((_, place) => entropy([..."BYG"].map((shade) => chanceOf(place, shade))));
    const [alone, together] = [sum(tiles), answers.figures(guess).bits];
    const share = alone - together > 1e-6 ? 1 - together / alone : 0;
    fill(
      byId("tile-bits"),
      tiles.map((bits, place) => element("div", {}, tileRow([...name][place]), fixed(bits, 2))),
    );
    const places = { word: named(guess), alone: fixed(alone, 2), together: fixed(together, 2), share: percent(share) };
    fill(
      byId("overlap-result"),
      rich(
        "The tiles of {word} add up to {alone} bits, and tell {together} together. So {share} is told twice.",
        places,
      ),
    );
    const label = t("Bar chart of the bits that are told twice. The table below has the figures.");
    chart.draw({ label, ...figureOf([...groups, { name, alone, together, share }]) });
  };
  followWord("tiles", show, { isOpener: true });
}
