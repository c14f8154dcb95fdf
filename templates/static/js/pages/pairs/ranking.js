// The build's ranking of the pairs. generator/site/data/files.py writes the file.
import { loadData } from "../../site.js";
import { lexicon } from "../../ui/this-site.js";

/**
 * @typedef {object} Pair
 * @property {number[]} words
 * @property {number} rank By bits. Ties share one.
 * @property {number} bits
 * @property {number} largest
 * @property {number} expected_left
 * @property {number | null} [mean] Missing without a search, and null where it found nothing.
 * @property {number | null} [worst]
 * @typedef {{fields: string[], rows: any[][], leaders: number | null}} RankingData
 */

/** Bits are shipped with ten decimals. */
export const TIE = 1e-9;

/** @param {number} count Of words. */
const pairsAmong = (count) => (count * (count - 1)) / 2;

export class Ranking {
  /**
   * @param {RankingData} data
   * @param {boolean} isFamiliar
   */
  constructor({ fields, rows, leaders }, isFamiliar) {
    this.isFamiliar = isFamiliar;
    /** If the ranking was cut short, it is only of the pairs that hold one of so many words with the most bits. */
    this.leaders = leaders;
    this.outOf = pairsAmong(isFamiliar ? lexicon.data.familiarCount : lexicon.count);
    /** @type {Pair[]} Most bits first. */
    this.pairs = [];
    for (const row of rows) {
      const pair = /** @type {any} */ (Object.fromEntries(fields.map((field, at) => [field, row[at]])));
      const last = this.pairs.at(-1);
      const rank = last && last.bits === pair.bits ? last.rank : this.pairs.length + 1;
      this.pairs.push({ ...pair, words: [pair.first, pair.second], rank });
    }
    /** None has an avoided word. */
    this.shown = this.pairs.filter(({ words }) => !words.some((word) => lexicon.avoided.has(word)));
    this.hasMeans = this.shown.some(({ mean }) => mean);
    this.byMean = this.shown.toSorted((a, b) => (a.mean ?? Number.MAX_VALUE) - (b.mean ?? Number.MAX_VALUE));
  }

  /** @param {number[]} words In either order. */
  find(words) {
    return this.pairs.find((pair) => words.length === 2 && words.every((word) => pair.words.includes(word)));
  }

  /**
   * The rank of a pair with these bits, where the ranking settles it.
   * @param {number} bits
   */
  exactRank(bits) {
    return this.leaders ? undefined : this.pairs.find((pair) => pair.bits < bits + TIE)?.rank;
  }
}

export class Rankings {
  /** @param {{best: RankingData, familiar: RankingData | null, ranks: number[], bitsAtRanks: number[]}} data */
  constructor({ best, familiar, ranks, bitsAtRanks }) {
    this.best = new Ranking(best, false);
    this.familiar = familiar ? new Ranking(familiar, true) : undefined;
    const { pairs } = this.best;
    const last = { rank: pairs.length, bits: pairs[pairs.length - 1].bits };
    const sampled = ranks.map((rank, at) => ({ rank, bits: bitsAtRanks[at] }));
    /** Bits by rank, from the end of what is known exactly. */
    this.curve = best.leaders
      ? sampled
      : [last, ...sampled.filter(({ rank, bits }) => rank > last.rank && bits < last.bits)];
  }

  /**
   * From the build's sample, to two digits. It is never a rank that a listed pair is known to hold.
   * @param {number} bits
   */
  estimatedRank(bits) {
    const { curve, best } = this;
    const at = curve.findIndex((point) => point.bits <= bits);
    const [above, below] = [curve[at - 1], curve[at] ?? { rank: best.outOf }];
    const rank = above
      ? above.rank * (below.rank / above.rank) ** ((above.bits - bits) / (above.bits - below.bits))
      : below.rank;
    const least = 1 + best.pairs.filter((pair) => pair.bits > bits + TIE).length;
    return Math.min(best.outOf, Math.max(least, Number(rank.toPrecision(2))));
  }
}

/** @type {Rankings | undefined} */
let loaded;

/** Undefined where there are too few words to make a pair. */
export async function loadPairs() {
  if (lexicon.count < 2) return undefined;
  const data = await loadData("pairs");
  loaded ??= new Rankings(data);
  return loaded;
}
