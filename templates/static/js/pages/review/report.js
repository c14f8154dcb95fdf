// A reviewed game in words and figures. With the veil on, no word or letter of it reaches the page.
import { isWin } from "../../engine/rules.js";
import { lexicon, site } from "../../ui/current.js";
import { busy, element, fill, table } from "../../ui/dom.js";
import { counted, fixed, percent } from "../../ui/numerals.js";
import { loadRankings } from "../../ui/ranking-data.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";
import { bitsChart, wordSpace } from "./pictures.js";

/**
 * @typedef {import("../../engine/review.js").RowReview} RowReview
 * @typedef {import("../../engine/jobs.js").Game} Game
 * @typedef {ReturnType<typeof import("../../engine/jobs.js").cost>} Cost
 * @typedef {import("../../ui/dom.js").Child} Child
 */

const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);
const signed = (/** @type {number} */ bits) => (bits >= 0.0005 ? "+" : "") + fixed(bits, 3);

/**
 * @param {string} name
 * @param {string} value
 * @param {Child[]} detail
 */
const figure = (name, value, ...detail) => [
  element("dt", {}, name),
  element("dd", {}, element("b", {}, value)),
  element("dd", {}, detail),
];

/** @param {RowReview} review */
function tileRemark({ bits, tileBits }) {
  const gap = bits - sum(tileBits);
  if (Math.abs(gap) < 0.0005) return "At face value its tiles add up to just what the guess was worth.";
  return gap > 0
    ? `The guess was worth ${fixed(gap, 3)} bits more than its tiles at face value. A yellow also says “not here”, a repeated letter tells how many there are, and clues can be rarer together than apart.`
    : `The guess was worth ${fixed(-gap, 3)} bits less than its tiles at face value, because they overlap: the same words are ruled out by more than one of them.`;
}

/**
 * @param {RowReview} review
 * @param {number} turn
 * @param {boolean} isVeiled
 */
function turnReport(review, turn, isVeiled) {
  const { coloring, before, after, bits, expectedBits, bestBits, rank } = review;
  const letters = isVeiled ? "" : lexicon.show(review.guess);
  const best = isVeiled ? ["the best guess"] : [named(review.bestGuess), ", the best"];
  const beside =
    before === 1
      ? ["One word was left, so no guess could tell more."]
      : rank === 1
        ? [`${fixed(expectedBits, 3)} bits expected; no guess had more.`]
        : [
            `${fixed(expectedBits, 3)} bits expected, against ${fixed(bestBits, 3)} for `,
            ...best,
            `. Rank ${fixed(rank)} of ${fixed(review.choices)}.`,
          ];
  const figures = [
    figure("Bits gained", fixed(bits, 3), `From ${counted(before, "word")} to ${fixed(after)}.`),
    figure("Skill", percent(review.skill), ...beside),
    figure(
      "Luck",
      signed(review.luck),
      `Bits gained less bits expected. ${percent(review.shareWorse)} of answers would have gone worse.`,
    ),
  ].map((parts) => element("div", {}, parts));
  const cost = element(
    "div",
    { class: "cost" },
    element("dt", {}, "Cost in guesses"),
    element("dd", {}, busy("Searching")),
  );

  const tiles = [...coloring].map((shade, place) => tileRow([...letters][place] ?? "", shade, "small"));
  const tileRows = tiles.map((tile, place) => [
    tile,
    fixed(review.tileBits[place], 3),
    fixed(review.tileBitsInOrder[place], 3),
  ]);
  return element(
    "section",
    { class: "turn" },
    element(
      "div",
      {},
      element("h3", {}, `Guess ${turn + 1}`),
      tileRow(letters, coloring),
      element("dl", { class: "figures" }, figures, cost),
    ),
    before > 1 &&
      element(
        "div",
        {},
        table(
          "",
          ["Tile", "Bits at face value", "Bits in order"],
          [...tileRows, ["Sum", fixed(sum(review.tileBits), 3), fixed(bits, 3)]],
        ),
        element("p", { class: "small" }, tileRemark(review)),
      ),
  );
}

/**
 * @param {RowReview[]} reviews
 * @param {Game} game
 * @param {boolean} isVeiled
 */
export function report(reviews, game, isVeiled) {
  const last = reviews[reviews.length - 1];
  const [gained, luck] = [sum(reviews.map(({ bits }) => bits)), sum(reviews.map((review) => review.luck))];
  const guesses = counted(reviews.length, "guess", "guesses");
  const title = isWin(last.coloring)
    ? `${guesses} found all ${fixed(gained, 3)} bits`
    : `${guesses} found ${fixed(gained, 3)} of ${fixed(Math.log2(reviews[0].before), 3)} bits`;
  const fortune =
    Math.abs(luck) < 0.005
      ? "just as expected"
      : `${fixed(Math.abs(luck), 2)} bits ${luck > 0 ? "more" : "less"} than expected`;
  const nameOf = (/** @type {number} */ turn) =>
    isVeiled ? new Text(`Guess ${turn + 1}`) : named(reviews[turn].guess);
  return [
    element("h2", {}, title),
    element(
      "p",
      {},
      `Over ${lexicon.list(game.list).described}, that is ${fortune}. Each bar has a segment for each tile, and a line at the bits that the guess could expect.`,
    ),
    bitsChart(reviews, (guess) => (isVeiled ? "" : lexicon.show(guess))),
    element("h2", {}, `From ${counted(reviews[0].before, "word")} to ${fixed(last.after)}`),
    element(
      "p",
      {},
      "The block is every word that could have been the answer. Each guess chops off what it rules out; one bit chops off half.",
    ),
    ...wordSpace(reviews, nameOf),
    element("h2", {}, "Guess by guess"),
    element(
      "p",
      {},
      "Skill is a guess's expected bits as a share of the best guess's. At face value, a tile is worth what it alone rules out: green, the letter is here; yellow, the word has it; gray, the word lacks it, unless it is colored elsewhere in the row. In order, a tile is worth what it adds to the tiles before it, and those sum to the guess.",
    ),
    ...reviews.map((review, turn) => turnReport(review, turn, isVeiled)),
  ];
}

/**
 * The build has searched every opener already.
 * @param {Game} game
 * @returns {Promise<Cost>}
 */
async function openerCost({ rows: [{ guess }], list, mode }) {
  const rankings = list === site.builtList && site.isSearched && (await loadRankings(list).catch(() => null));
  if (!rankings) return null;
  const field = mode === "hard" ? "mean_hard" : "mean";
  const [bestGuess] = rankings.sorted(rankings.metric(field)).order;
  const [own, best] = [guess, bestGuess].map((opener) => rankings.columns[field][opener]);
  if (own === null || best === null) return null;
  return {
    own,
    best,
    bestGuess,
    proven: false,
    risksLosing: rankings.flags(field, guess).canLose && !rankings.flags(field, bestGuess).canLose,
  };
}

/**
 * @param {Cost} cost
 * @param {boolean} isVeiled
 */
function costFigure(cost, isVeiled) {
  if (!cost) return figure("Cost in guesses", "–", "Too many words were left for the search to settle it.");
  const { own, best, bestGuess, proven, risksLosing } = cost;
  const beside =
    own === best && !risksLosing
      ? ["; no guess does better"]
      : [`, against ${fixed(best, 3)} for `, isVeiled ? "the best" : named(bestGuess)];
  const risk = risksLosing && ` It also risked going past ${lexicon.limit}.`;
  return figure(
    "Cost in guesses",
    fixed(Math.max(0, own - best), 3),
    `${fixed(own, 3)} on average from here`,
    ...beside,
    ` (${proven ? "proven" : "best found"}).`,
    risk,
  );
}

/**
 * Fills in what each guess cost, the late and quick ones first.
 * @param {HTMLElement} box Holds the report.
 * @param {Game} game
 * @param {boolean} isVeiled
 * @param {import("../../ui/helper.js").Helper} helper
 * @param {() => boolean} isCurrent
 */
export async function showCosts(box, game, isVeiled, helper, isCurrent) {
  const slots = [...box.querySelectorAll(".cost")];
  for (let turn = slots.length - 1; turn >= 0 && isCurrent(); turn--) {
    const known = turn === 0 ? await openerCost(game) : null;
    if (!isCurrent()) return;
    fill(
      slots[turn],
      costFigure(known ?? (await helper.run("cost", { ...game, rows: game.rows.slice(0, turn + 1) })), isVeiled),
    );
  }
}
