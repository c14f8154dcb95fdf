// A game in bits: its two pictures, and the decimals folded away. With the veil on, no word or letter is named.
import { chanceText, fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { element, sentences, table } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";
import { bitsChart, choppedBlock, picture } from "./pictures.js";

/** @typedef {import("../../engine/review.js").RowReview} RowReview */

const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);

/** @param {RowReview} review */
const bitsText = ({ bits, expectedBits }) =>
  t("{bits} bits gained, against {expected} expected.", { bits: fixed(bits, 3), expected: fixed(expectedBits, 3) });

/**
 * @param {RowReview} review
 * @param {boolean} isVeiled
 */
function tileFigures(review, isVeiled) {
  const { coloring, bits, tileBits, tileBitsInOrder, rank, choices, namedBits } = review;
  const letters = isVeiled ? [] : [...lexicon.show(review.guess)];
  const rows = [...coloring].map((shade, place) => [
    tileRow(letters[place] ?? "", shade, "small"),
    fixed(tileBits[place], 3),
    fixed(tileBitsInOrder[place], 3),
  ]);
  const rival = { word: named(review.namedGuess), bits: fixed(namedBits, 3) };
  return element(
    "div",
    { class: "tile-figures" },
    table(
      "",
      [t("Tile"), t("Bits at face value"), t("Bits in order")],
      [...rows, [t("Sum"), fixed(sum(tileBits), 3), fixed(bits, 3)]],
    ),
    element(
      "p",
      { class: "small" },
      sentences(
        t("The chance of these colors was {chance}.", { chance: chanceText(review.chance) }),
        bitsText(review),
        t("By expected bits it ranks {rank} of {choices}.", { rank, choices }),
        !isVeiled && namedBits > review.expectedBits && rich("{word} could expect {bits}.", rival),
      ),
    ),
  );
}

/**
 * @param {RowReview[]} reviews
 * @param {boolean} isWeighted
 * @param {boolean} isVeiled
 * @param {string} scope A sentence that names the list, if it may be named.
 * @param {import("../../ui/charts/chart.js").Linker} link
 */
export function inBits(reviews, isWeighted, isVeiled, scope, link) {
  const telling = reviews.filter(({ before }, turn) => before > 1 || !turn);
  const chops = telling.map(({ guess, before, after, chance }, turn) => {
    const places = { word: lexicon.show(guess), turn: turn + 1, share: chanceText(1 - chance) };
    // With weights the gray is a share of the chance, which a count of words would contradict.
    if (isWeighted)
      return isVeiled
        ? t("Guess {turn} ruled out {share} of the chance", places)
        : t("{word} ruled out {share} of the chance", places);
    return isVeiled
      ? tn("Guess {turn} ruled out {count}", "Guess {turn} ruled out {count}", before - after, places)
      : tn("{word} ruled out {count}", "{word} ruled out {count}", before - after, places);
  });
  const left = telling.map(({ after }) => tn("{count} left", "{count} left", after));
  const block = {
    title: tn("From {count} word to {after}", "From {count} words to {after}", reviews[0].before, {
      after: reviews[reviews.length - 1].after,
    }),
    note: isWeighted
      ? t("Each guess chops off the gray, and the rest is enlarged below. A likelier word takes more room.")
      : t("Each guess chops off the gray, and the rest is enlarged below."),
    scope,
    spoken: chops.flatMap((chop, turn) => [chop, left[turn]]).join("; "),
  };
  const most = reviews.reduce((best, own) => (own.bits > best.bits ? own : best));
  const bars = {
    title: t("Guess {turn} told the most: {bits} bits", { turn: reviews.indexOf(most) + 1, bits: fixed(most.bits, 1) }),
    note: t("One bit chops off half. A bar has a piece for each tile, and a line at the bits expected."),
    scope,
    spoken: reviews.map(bitsText).join(" "),
  };
  return [
    element(
      "div",
      { class: "pair" },
      picture("chopped", block, choppedBlock(telling, chops, left), link),
      picture(
        "bits",
        bars,
        bitsChart(reviews, (guess) => (isVeiled ? "" : lexicon.show(guess))),
        link,
      ),
    ),
    element(
      "details",
      { id: "decimals" },
      element("summary", {}, t("The bits of each tile")),
      element(
        "p",
        { class: "small" },
        t(
          "At face value, a tile counts what it alone rules out. Those overlap, and miss what a wrong place or a repeat tells. In order, it counts what it adds to the tiles before it, and those sum to the guess.",
        ),
      ),
      element(
        "div",
        { class: "pair" },
        telling.map((review) => tileFigures(review, isVeiled)),
      ),
    ),
  ];
}
