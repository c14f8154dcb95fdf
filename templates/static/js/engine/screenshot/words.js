// From doubtful letters to words. Each row is an allowed word, and all the rows fit one answer.
/** @import { Lexicon, Row } from "../lexicon.js" */
/** @import { Reading } from "./letters.js" */
import { colorCode, decode } from "../rules.js";
import { median } from "./pixels.js";
import { shapeDistance } from "./shapes.js";

/**
 * @typedef {{readings: Reading[], coloring: string}} SeenRow The coloring has "?" for a hidden tile.
 * @typedef {{guess: number, cost: number}} Option
 */

// All of these are in the units of `shapeDistance`.
/** A word that costs this much more than a row's likeliest is out of the question. */
const OPTION_RANGE = 0.12;
/** Another account of a row that costs less than this much more is a rival. A rough picture widens it. */
const LEAST_MARGIN = 0.015;
/** How far a tile may be from its letter in a row that is called certain, and to count as that letter at all. */
const MOST_DISTANCE = { certain: 0.11, legible: 0.25 };
/** Two tiles nearer to each other than this have the same letter. */
const SAME_SHAPE = 0.012;
/** Rare words are played less, and are less often the answer. */
const RARE = 0.006;
const MOST_OPTIONS = 40;

/** @type {(lexicon: Lexicon, readings: Reading[]) => Option[]} The words that a row looks most like, best first. */
function optionsFor(lexicon, readings) {
  const costs = lexicon.tiles.map((tiles, guess) =>
    tiles.reduce((sum, tile, at) => sum + (readings[at].costs.get(tile) ?? 1), lexicon.isFamiliar(guess) ? 0 : RARE),
  );
  const most = costs.reduce((least, cost) => Math.min(least, cost)) + OPTION_RANGE;
  const options = costs.flatMap((cost, guess) => (cost < most ? [{ guess, cost }] : []));
  return options.sort((a, b) => a.cost - b.cost).slice(0, MOST_OPTIONS);
}

/**
 * For each row, the pairs of a word and an answer that make the whole board nearly as cheap as it can be, best first.
 * @type {(lexicon: Lexicon, rows: SeenRow[]) => (Option & {fits: boolean, answer: number})[][]}
 */
function accountsOf(lexicon, rows) {
  const { tiles, length } = lexicon;
  const margin = LEAST_MARGIN + 0.6 * median(rows.flatMap(({ readings }) => readings.map(({ distance }) => distance)));
  // The cost of a row that does not fit. Some games color by other rules, and a clear letter must not give way to that.
  const misfit = 2 * margin;
  const options = rows.map(({ readings }) => optionsFor(lexicon, readings));
  const checks = rows.map(({ coloring }) => {
    const [pattern, known] = [new RegExp(coloring.replaceAll("?", ".")), /** @type {boolean[]} */ ([])];
    return (/** @type {number} */ code) => (known[code] ??= pattern.test(decode(code, length)));
  });
  /** @type {(row: number, guess: number, answer: number) => boolean} */
  const fits = (row, guess, answer) => checks[row](colorCode(tiles[guess], tiles[answer]));
  /** @type {(row: number, answer: number) => number} */
  function costOf(row, answer) {
    const fitting = options[row].find(({ guess }) => fits(row, guess, answer));
    return fitting ? Math.min(misfit, fitting.cost - options[row][0].cost) : misfit;
  }

  let best = Infinity;
  const totals = tiles.map((_, answer) => {
    let total = lexicon.isFamiliar(answer) ? 0 : RARE;
    // The last rows rule out the most answers.
    for (let row = rows.length - 1; row >= 0 && total < best + margin; row--) total += costOf(row, answer);
    best = Math.min(best, total);
    return total;
  });
  const answers = totals.flatMap((total, answer) => (total < best + margin ? [answer] : []));
  return options.map((own, row) =>
    answers
      .flatMap((answer) => {
        const others = totals[answer] - best - costOf(row, answer) - own[0].cost;
        return own
          .map(({ guess, cost }) => ({ guess, answer, cost: others + cost, fits: fits(row, guess, answer) }))
          .map((account) => (account.fits ? account : { ...account, cost: account.cost + misfit }))
          .filter(({ cost }) => cost < margin);
      })
      .sort((a, b) => a.cost - b.cost),
  );
}

/**
 * The likeliest word for each row. A row is not legible if most of its tiles disagree with that word.
 * @type {(lexicon: Lexicon, rows: SeenRow[]) => (Row & {isSure: boolean, isLegible: boolean})[]}
 */
export function settleWords(lexicon, rows) {
  const accounts = accountsOf(lexicon, rows);
  const tiles = rows.map(({ readings }, row) =>
    readings.map((reading, at) => ({ ...reading, letter: lexicon.tiles[accounts[row][0].guess][at] })),
  );
  /** @type {(tile: Reading & {letter: string}) => boolean} */
  const isLegible = ({ costs, distance, letter }) =>
    distance < MOST_DISTANCE.legible && (costs.get(letter) ?? 1) < OPTION_RANGE / 2;
  /** @type {(tile: Reading & {letter: string}) => boolean} The list may lack the word, so it vouches for no tile. */
  const isCertain = ({ costs, distance, shape, letter }) =>
    !!shape &&
    distance < MOST_DISTANCE.certain &&
    costs.get(letter) === 0 &&
    tiles
      .flat()
      .every((other) => !other.shape || other.letter === letter || shapeDistance(shape, other.shape) > SAME_SHAPE);

  return rows.map(({ coloring }, row) => {
    const [{ guess, answer }] = accounts[row];
    const expected = lexicon.color(guess, answer);
    const hasRival = accounts[row].some((account) => account.guess !== guess || !account.fits);
    const agreeing = tiles[row].filter((tile, at) => coloring[at] !== "?" && isLegible(tile));
    return {
      guess,
      coloring: coloring.replace(/\?/g, (_, at) => expected[at]),
      isSure: !hasRival && tiles[row].every(isCertain),
      isLegible: agreeing.length >= 0.4 * lexicon.length,
    };
  });
}
