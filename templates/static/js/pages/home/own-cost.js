// The visitor's opener, as one more row of templates/home/cost.html.jinja.
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { loadRankings } from "../../ui/ranking-data.js";
import { lexicon } from "../../ui/this-site.js";

const ROW_HEIGHT = 52;
/** @type {{rows: SVGElement[], label: string, height: number} | undefined} The picture as the page has it. */
let plain;
let turn = 0;
// A tall screen may show this picture beside a first look-up, which has to do without the rankings.
const scrolled = scrollY || new Promise((resolve) => addEventListener("scroll", resolve, { once: true }));

/**
 * @param {SVGElement} row
 * @param {number} guess
 * @param {number} mean
 * @param {DOMStringMap} figure
 */
function rewrite(row, guess, mean, figure) {
  const [scale, best, tiles] = [Number(figure.scale), Number(figure.best), [...lexicon.show(guess)]];
  row.querySelectorAll(".letter").forEach((letter, place) => {
    letter.textContent = tiles[place];
  });
  const [whole, shared] = row.querySelectorAll("path");
  whole.setAttribute("d", `M0 32H${mean * scale}`);
  shared.setAttribute("d", `M0 32H${Math.min(mean, best) * scale}`);
  row.querySelector(".mean")?.setAttribute("x", String(mean * scale + 6));
  const [value, extra] = row.querySelectorAll(".mean tspan");
  value.textContent = fixed(mean, 2);
  extra.textContent = mean - best > 1e-7 ? `+${fixed(mean - best, 2)}` : "";
}

/** @type {import("./findings.js").Marker} */
export async function mark({ dataset }, svg, guess) {
  const own = ++turn;
  await scrolled;
  const { width, height } = svg.viewBox.baseVal;
  plain ??= {
    rows: /** @type {SVGElement[]} */ ([...svg.children]),
    label: String(svg.getAttribute("aria-label")),
    height,
  };
  const rankings = guess !== undefined && (await loadRankings());
  if (own !== turn) return;
  const rows = plain.rows.map((row) => /** @type {SVGElement} */ (row.cloneNode(true)));
  let { label } = plain;
  const mean = rankings ? rankings.columns.mean[guess] : null;
  if (rankings && mean !== null) {
    const rankOf = (/** @type {number} */ opener) => Number(rankings.rank(rankings.metric("mean"), opener));
    const rank = rankOf(guess);
    let row = rows.find((other) => Number(other.dataset.guess) === guess);
    if (!row) {
      row = /** @type {SVGElement} */ (rows[0].cloneNode(true));
      rewrite(row, guess, mean, dataset);
      rows.splice(rows.filter((other) => rankOf(Number(other.dataset.guess)) <= rank).length, 0, row);
      const places = { word: lexicon.show(guess), rank, mean: fixed(mean, 2) };
      label += ` ${t("{word} ranks {rank}, and wins in {mean} guesses on average.", places)}`;
    }
    row.classList.add("yours");
    row.querySelector(".rank")?.replaceChildren(t("Yours: rank {rank}", { rank }));
  }
  for (const [at, row] of rows.entries()) row.setAttribute("transform", `translate(0 ${at * ROW_HEIGHT})`);
  svg.replaceChildren(...rows);
  svg.setAttribute("viewBox", `0 0 ${width} ${plain.height + (rows.length - plain.rows.length) * ROW_HEIGHT}`);
  svg.setAttribute("aria-label", label);
}
