// A reviewed game in words and figures. With the veil on, no word or letter of it reaches the page.

import { counted, fixed, percent } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { chanceText } from "../../ui/chances.js";
import { lexicon } from "../../ui/current.js";
import { busy, element, table } from "../../ui/dom.js";
import { inEachPalette } from "../../ui/shade-names.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";
import { bitsChart, wordSpace } from "./pictures.js";

/**
 * @typedef {import("../../engine/review.js").RowReview} RowReview
 * @typedef {import("../../engine/game.js").GameState} GameState
 * @typedef {import("../../ui/dom.js").Child} Child
 */

/** With fewer bits than this left to find, skill says little. */
const ALL_BUT_CERTAIN = 0.2;

/** @type {() => [string, Child | Child[]][]} */
const meanings = () => [
  ["Skill", "A guess's expected bits, as a share of the best guess's."],
  ["Luck", "The bits that it gained, less the bits that it could expect."],
  ["Cost in guesses", "How much longer it made the game than the best guess would have, on average."],
  [
    "At face value",
    inEachPalette(
      ({ B, Y, G }) =>
        `What a tile alone rules out. If ${G}: the letter is here. If ${Y}: the word has it. If ${B}: the word lacks it, or nothing if it is colored elsewhere in the row.`,
    ),
  ],
  ["In order", "What a tile adds to the tiles before it. These sum to the guess."],
];

const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);
const signed = (/** @type {number} */ bits) => (bits >= 0.0005 ? "+" : "") + fixed(bits, 3);

/**
 * @param {string} name
 * @param {string} value
 * @param {Child[]} detail
 */
export const figure = (name, value, ...detail) => [
  element("dt", {}, name),
  element("dd", {}, element("b", {}, value)),
  element("dd", {}, detail),
];

/**
 * @param {RowReview} review
 * @param {boolean} isVeiled A repeated letter would be a spoiler.
 */
function tileRemark({ guess, coloring, bits, tileBits }, isVeiled) {
  const gap = bits - sum(tileBits);
  if (Math.abs(gap) < 0.0005) return "At face value its tiles add up to just what the guess was worth.";
  const opening = `The guess was worth ${fixed(Math.abs(gap), 3)} bits ${gap > 0 ? "more" : "less"} than its tiles at face value.`;
  if (gap < 0) return `${opening} They overlap: the same words are ruled out by more than one of them.`;
  const tiles = lexicon.tiles[guess];
  const repeats =
    !isVeiled &&
    tiles.some((tile, place) => coloring[place] !== "B" && tiles.indexOf(tile) !== tiles.lastIndexOf(tile));
  const reasons = (/** @type {string} */ yellow) => [
    coloring.includes("Y") && `A ${yellow} tile also says “not here”.`,
    repeats && "A repeated letter also tells how many there are, and where they are not.",
    "Clues can be rarer together than apart.",
  ];
  return inEachPalette(({ Y }) => [opening, ...reasons(Y)].filter(Boolean).join(" "));
}

/**
 * @param {RowReview} review
 * @param {boolean} isVeiled
 */
function skillDetail({ before, expectedBits, bestBits, namedGuess, namedBits, rank, choices }, isVeiled) {
  if (before === 1) return ["One word was left, so no guess could tell more."];
  const own = `${fixed(expectedBits, 3)} bits expected`;
  if (rank === 1) return [`${own}; no guess had more.`];
  const place = `Rank ${fixed(rank)} of ${fixed(choices)}.`;
  if (isVeiled) return [`${own}, against ${fixed(bestBits, 3)} for the best guess. ${place}`];
  if (namedBits <= expectedBits) return [`${own}. ${place}`];
  return [
    `${own}, against ${fixed(namedBits, 3)} for `,
    named(namedGuess),
    namedBits === bestBits ? `, the best. ${place}` : `. ${place}`,
  ];
}

/**
 * @param {RowReview} review
 * @param {number} turn
 * @param {boolean} isVeiled
 * @param {boolean} isWeighted
 */
function turnReport(review, turn, isVeiled, isWeighted) {
  const { coloring, before, after, bits } = review;
  const letters = isVeiled ? "" : lexicon.show(review.guess);
  const odds = isWeighted && before > 1 && ` The chance of these colors was ${chanceText(review.chance)}.`;
  const caveat =
    before > 1 && review.entropy < ALL_BUT_CERTAIN && " One word was all but certain, so bits mattered little.";
  const worse = isWeighted
    ? `The chance of colors that tell less was ${chanceText(review.shareWorse)}.`
    : `${percent(review.shareWorse)} of answers would have gone worse.`;
  const figures = [
    figure("Bits gained", fixed(bits, 3), `From ${counted(before, "word")} to ${fixed(after)}.`, odds),
    figure("Skill", percent(review.skill), ...skillDetail(review, isVeiled), caveat),
    figure("Luck", signed(review.luck), worse),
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
        element("p", { class: "small" }, tileRemark(review, isVeiled)),
      ),
  );
}

/**
 * @param {RowReview[]} reviews
 * @param {GameState} game
 * @param {boolean} isVeiled
 */
export function report(reviews, game, isVeiled) {
  const last = reviews[reviews.length - 1];
  const [gained, luck] = [sum(reviews.map(({ bits }) => bits)), sum(reviews.map((review) => review.luck))];
  const guesses = counted(reviews.length, "guess", "guesses");
  const isWeighted = Boolean(lexicon.weightsOf(game));
  const needed = fixed(reviews[0].entropy, 3);
  const unfinished = isWeighted ? fixed(gained, 3) : `${fixed(gained, 3)} of ${needed}`;
  const title = `${guesses} found ${isWin(last.coloring) ? `all ${fixed(gained, 3)}` : unfinished} bits`;
  const fortune =
    Math.abs(luck) < 0.005
      ? "Luck evened out"
      : `Luck ${luck > 0 ? "gave" : "cost"} ${fixed(Math.abs(luck), 2)} bits along the way`;
  const nameOf = (/** @type {number} */ turn) =>
    isVeiled ? new Text(`Guess ${turn + 1}`) : named(reviews[turn].guess);
  // The list's name would be a spoiler, since a review moves to a list that has the answer.
  const sought = isVeiled ? "the answer" : `one of ${lexicon.list(game.list).described}`;
  const task = isWeighted
    ? `Finding the answer takes ${needed} bits on average: fewer for a likely answer, and more for a long shot.`
    : `Finding ${sought} takes ${needed} bits.`;
  return [
    element("h2", {}, title),
    element(
      "p",
      {},
      `${task} ${fortune}. Each bar has a segment for each tile, and a line at the bits that the guess could expect.`,
    ),
    bitsChart(reviews, (guess) => (isVeiled ? "" : lexicon.show(guess))),
    element("h2", {}, `From ${counted(reviews[0].before, "word")} to ${fixed(last.after)}`),
    element(
      "p",
      {},
      isWeighted
        ? "The block is every word that could have been the answer, each as big as its chance."
        : "The block is every word that could have been the answer.",
      " Each guess chops off what it rules out; one bit chops off half.",
    ),
    element("div", { class: "chopped" }, wordSpace(reviews, nameOf)),
    element("h2", {}, "Guess by guess"),
    element("p", {}, "Figures are rounded one by one, so a sum can be off in its last digit."),
    element(
      "dl",
      { class: "meanings" },
      meanings().map(([name, meaning]) => element("div", {}, element("dt", {}, name), element("dd", {}, meaning))),
    ),
    ...reviews.map((review, turn) => turnReport(review, turn, isVeiled, isWeighted)),
  ];
}
