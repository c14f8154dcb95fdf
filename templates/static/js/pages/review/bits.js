// A game in bits: its two pictures, and the decimals folded away. The pictures are SVG, so that they are there offline.
import { chanceText, fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { caption, SvgChart } from "../../ui/charts/chart.js";
import { FILLS, label, rect, shape, tiles } from "../../ui/charts/shapes.js";
import { element, sentences, table } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";

/**
 * @import { RowReview } from "../../engine/review.js"
 * @import { Description, Linker, Painter } from "../../ui/charts/chart.js"
 */

const WIDTH = 340;
/** Ample for a character of a bold label. */
const CHARACTER_WIDTH = 7.5;

/** @type {(id: string, texts: Description, paint: Painter, link: Linker | null) => HTMLElement} */
export function picture(id, texts, paint, link) {
  const chart = new SvgChart({ width: WIDTH, link });
  chart.draw({ scope: "", ...texts, paint });
  return element("figure", { id }, caption(texts.title, texts.note, "h3"), chart.box);
}

/**
 * Each row of tiles beside a bar of its bits, a segment a tile, with a mark at the bits expected.
 * @param {RowReview[]} reviews
 * @param {(guess: number) => string} lettersOf
 * @returns {Painter}
 */
const bitsChart = (reviews, lettersOf) => (width) => {
  const most = Math.max(1, ...reviews.flatMap(({ bits, expectedBits }) => [bits, expectedBits]));
  const size = Math.min(24, (0.4 * width) / lexicon.length);
  const start = size * lexicon.length + 8;
  const unit = (width - start - 40) / most;
  const shapes = reviews.flatMap(({ guess, coloring, bits, expectedBits, tileBitsInOrder }, turn) => {
    const y = 30 * turn + 3;
    let end = start;
    const pieces = tileBitsInOrder.map((own, place) => {
      end += own * unit;
      return rect(end - own * unit, y + 2, Math.max(0, own * unit - 1), 18, FILLS[coloring[place]]);
    });
    const mark = rect(start + expectedBits * unit - 1, y - 1, 2, 24, "var(--ink)");
    return [
      ...tiles(lettersOf(guess), coloring, y + 12 - size / 2, size),
      ...pieces,
      mark,
      label(width, y + 16, fixed(bits, 1), "strong end"),
    ];
  });
  return { height: 30 * reviews.length, shapes };
};

/**
 * The words as a block, each with the area of its chance. What a guess leaves is enlarged to make the next block.
 * @param {RowReview[]} reviews
 * @param {string[]} chops What each guess ruled out. It goes above the block, since the gray may be a sliver.
 * @param {string[]} left
 * @returns {Painter}
 */
const choppedBlock = (reviews, chops, left) => (width) => {
  const full = width - 8 - CHARACTER_WIDTH * Math.max(...left.map(({ length }) => length));
  const [heading, height, step] = [20, 22, 56];
  const shapes = reviews.flatMap(({ chance }, turn) => {
    const [y, kept] = [heading + turn * step, Math.max(2, full * chance)];
    const [foot, next] = [y + height, y + step];
    const points = `${full - kept},${foot} ${full},${foot} ${full},${next} 0,${next} 0,${next - heading}`;
    return [
      rect(0, y, full, height, FILLS.B),
      rect(full - kept, y, kept, height, FILLS.G),
      ...(turn < reviews.length - 1 ? [shape("polygon", { points, fill: FILLS.G, "fill-opacity": 0.25 })] : []),
      label(3, y - 5, chops[turn], "ink"),
      label(width, y + 16, left[turn], "strong end"),
    ];
  });
  return { height: heading + step * (reviews.length - 1) + height, shapes };
};

const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);

/** @param {RowReview} review */
const bitsText = ({ bits, expectedBits }) =>
  t("{bits} bits gained, against {expected} expected.", { bits: fixed(bits, 3), expected: fixed(expectedBits, 3) });

/**
 * @param {RowReview} review
 * @param {boolean} isHidden
 */
function tileFigures(review, isHidden) {
  const { coloring, bits, tileBits, tileBitsInOrder, rank, choices, namedBits } = review;
  const letters = isHidden ? [] : [...lexicon.show(review.guess)];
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
        !isHidden && namedBits > review.expectedBits && rich("{word} could expect {bits}.", rival),
      ),
    ),
  );
}

/**
 * @param {RowReview[]} reviews
 * @param {boolean} isWeighted
 * @param {boolean} isHidden
 * @param {string} scope A sentence that names the list, if it may be named.
 * @param {Linker} link
 */
export function inBits(reviews, isWeighted, isHidden, scope, link) {
  const telling = reviews.filter(({ before }, turn) => before > 1 || !turn);
  const chops = telling.map(({ guess, before, after, chance }, turn) => {
    const places = { word: lexicon.show(guess), turn: turn + 1, share: chanceText(1 - chance) };
    // With weights the gray is a share of the chance, which a count of words would contradict.
    if (isWeighted)
      return isHidden
        ? t("Guess {turn} ruled out {share} of the chance", places)
        : t("{word} ruled out {share} of the chance", places);
    return isHidden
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
    label: chops.flatMap((chop, turn) => [chop, left[turn]]).join("; "),
  };
  const most = reviews.reduce((best, own) => (own.bits > best.bits ? own : best));
  const bars = {
    title: t("Guess {turn} told the most: {bits} bits", { turn: reviews.indexOf(most) + 1, bits: fixed(most.bits, 1) }),
    note: t("One bit chops off half. A bar has a piece for each tile, and a line at the bits expected."),
    scope,
    label: reviews.map(bitsText).join(" "),
  };
  const lettersOf = (/** @type {number} */ guess) => (isHidden ? "" : lexicon.show(guess));
  const pictures = [
    picture("chopped", block, choppedBlock(telling, chops, left), link),
    picture("bits", bars, bitsChart(reviews, lettersOf), link),
  ];
  const guide = t(
    "At face value, a tile counts what it alone rules out. Those overlap, and miss what a wrong place or a repeat tells. In order, it counts what it adds to the tiles before it, and those sum to the guess.",
  );
  const tables = telling.map((review) => tileFigures(review, isHidden));
  const folded = [element("p", { class: "small" }, guide), element("div", { class: "pair" }, tables)];
  return [
    element("div", { class: "pair" }, pictures),
    element("details", { id: "decimals" }, element("summary", {}, t("The bits of each tile")), folded),
  ];
}
