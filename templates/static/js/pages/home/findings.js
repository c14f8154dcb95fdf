// What a script adds to the findings that templates/home/ draws: saving, and the visitor's own opener.
import { fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { pictureActions } from "../../ui/charts/chart.js";
import { shape } from "../../ui/charts/shapes.js";
import { byId, fill, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon, siteGame } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";

/** @typedef {(data: DOMStringMap, svg: SVGSVGElement) => (guess: number | undefined) => unknown} Marker */

const ROW_HEIGHT = 52;

/** @type {Marker} A flag among all the openers. Its bits are worked out here, which spares the rankings. */
const flagInSpread = (data, svg) => (guess) => {
  const [group, note] = [/** @type {Element} */ (svg.querySelector(".own")), byId("own-bits")];
  fill(group);
  if (guess === undefined) return fill(note, t("Type your opener to see where it falls."));
  const { bits } = new WordSet(siteGame).figures(guess);
  const places = { word: named(guess), bits: fixed(bits, 2) };
  const beaten = JSON.parse(`[${data.percentiles}]`).filter((/** @type {number} */ own) => 1000 * bits >= own).length;
  const beats = tn("It beats at least {count} opener in 100.", "It beats at least {count} openers in 100.", beaten);
  fill(note, sentences(rich("Your opener, <b>{word}</b>, gives {bits} bits.", places), beaten > 0 && beats));

  const x = Number(data.origin) + Number(data.scale) * bits;
  const label = t("Yours: {word} {bits}", { ...places, word: `\u2068${lexicon.show(guess)}\u2069` });
  const text = group.appendChild(shape("text", { y: 15.5 }, label));
  const width = text.getComputedTextLength() + 14;
  const left = Math.max(0, Math.min(x - width / 2, svg.viewBox.baseVal.width - width));
  text.setAttribute("x", String(left + width / 2));
  text.before(shape("path", { d: `M${x} 20V${data.floor}` }), shape("rect", { x: left, width, height: 22, rx: 3 }));
};

/** @type {(first: Element, data: DOMStringMap, guess: number, mean: number) => Element} A copy of the best's row. */
function costRow(first, data, guess, mean) {
  const [row, scale, best] = [/** @type {Element} */ (first.cloneNode(true)), Number(data.scale), Number(data.best)];
  const texts = [...lexicon.show(guess), fixed(mean, 2), mean - best > 1e-7 ? `+${fixed(mean - best, 2)}` : ""];
  for (const [at, part] of row.querySelectorAll(".letter, tspan").entries()) fill(part, texts[at]);
  const [whole, shared] = row.querySelectorAll("path");
  whole.setAttribute("d", `M0 32H${mean * scale}`);
  shared.setAttribute("d", `M0 32H${Math.min(mean, best) * scale}`);
  row.querySelector(".mean")?.setAttribute("x", String(mean * scale + 6));
  return row;
}

/** @type {Marker} One more row among the costs, unless the opener has one already. */
function rowInCosts(data, svg) {
  const [built, builtLabel, { width, height }] = [
    [...svg.children],
    svg.getAttribute("aria-label"),
    svg.viewBox.baseVal,
  ];
  // A tall screen may show this picture beside a first look-up, which has to do without the rankings.
  const scrolled = scrollY || new Promise((resolve) => addEventListener("scroll", resolve, { once: true }));
  const load = async () => (await import("../../ui/ranking-data.js")).loadRankings();
  /** @type {number | undefined} */
  let wanted;
  return async (guess) => {
    wanted = guess;
    await scrolled;
    const rankings = guess !== undefined && (await load().catch(() => null));
    if (guess !== wanted) return;
    const rows = built.map((row) => /** @type {Element} */ (row.cloneNode(true)));
    const [labels, openers] = [[builtLabel], built.map((row) => Number(row.getAttribute("data-guess")))];
    const mean = rankings ? rankings.columns.mean[guess] : null;
    if (rankings && mean) {
      const [rank, ...ranks] = [guess, ...openers].map((own) => Number(rankings.rank(rankings.metric("mean"), own)));
      const row = rows[openers.indexOf(guess)] ?? costRow(rows[0], data, guess, mean);
      if (!openers.includes(guess)) {
        rows.splice(ranks.filter((other) => other <= rank).length, 0, row);
        const places = { word: lexicon.show(guess), rank, mean: fixed(mean, 2) };
        labels.push(t("{word} ranks {rank}, and wins in {mean} guesses on average.", places));
      }
      row.classList.add("yours");
      row.querySelector(".rank")?.replaceChildren(t("Yours: rank {rank}", { rank }));
    }
    for (const [at, row] of rows.entries()) row.setAttribute("transform", `translate(0 ${at * ROW_HEIGHT})`);
    fill(svg, rows);
    svg.setAttribute("viewBox", `0 0 ${width} ${height + (rows.length - built.length) * ROW_HEIGHT}`);
    svg.setAttribute("aria-label", labels.join(" "));
  };
}

/** @type {Record<string, Marker | undefined>} By the id of the figure. */
const MARKERS = { spread: flagInSpread, cost: rowInCosts };

/**
 * Adds the row that saves a finding. Returns the function that marks an opener in it, if it has a place for one.
 * @param {HTMLElement} figure
 */
export function enliven(figure) {
  const svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
  svg.after(pictureActions(() => ({ svg })));
  return MARKERS[figure.id]?.(figure.dataset, svg);
}
