// The build's ranking of the pairs, and where a typed opening stands in it.
import { tn } from "../../engine/text.js";
import { loadData } from "../../site.js";
import { sentences } from "../../ui/dom.js";
import { rich, richn } from "../../ui/rich.js";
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
 * @typedef {{best: Ranking, familiar?: Ranking, ranks: number[], bitsAtRanks: number[]}} Rankings The last two are a
 *   sample of all the pairs.
 */

/** Bits are shipped with ten decimals. */
export const TIE = 1e-9;

export const areFamiliar = (/** @type {number[]} */ words) => words.every((word) => lexicon.isFamiliar(word));

export class Ranking {
  /** @type {Pair[]} Most bits first. */
  pairs = [];

  /**
   * @param {{fields: string[], rows: any[][], leaders: number | null}} data From generator/site/data/files.py.
   * @param {boolean} isFamiliar
   */
  constructor({ fields, rows, leaders }, isFamiliar) {
    this.isFamiliar = isFamiliar;
    /** If the ranking was cut short, it is only of the pairs that hold one of so many words with the most bits. */
    this.leaders = leaders;
    const wordCount = isFamiliar ? lexicon.data.familiarCount : lexicon.count;
    this.outOf = (wordCount * (wordCount - 1)) / 2;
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

  /** @param {number} bits Gives the rank of a pair that has them, where the ranking settles it. */
  exactRank(bits) {
    return this.leaders ? undefined : this.pairs.find((pair) => pair.bits < bits + TIE)?.rank;
  }
}

/** @returns {Promise<Rankings | undefined>} Undefined if they did not load, or there are too few words to make a pair. */
export async function loadPairs() {
  const data = lexicon.count > 1 ? await loadData("pairs").catch(() => undefined) : undefined;
  return (
    data && {
      ...data,
      best: new Ranking(data.best, false),
      familiar: data.familiar && new Ranking(data.familiar, true),
    }
  );
}

/**
 * Interpolated in the build's sample, to two digits. It is never a rank that a listed pair is known to hold.
 * @type {(rankings: Rankings, bits: number) => number}
 */
function estimatedRank({ best: { pairs, leaders, outOf }, ranks, bitsAtRanks }, bits) {
  const last = { rank: pairs.length, bits: pairs[pairs.length - 1].bits };
  const sample = ranks.map((rank, at) => ({ rank, bits: bitsAtRanks[at] }));
  const curve = leaders ? sample : [last, ...sample.filter((own) => own.rank > last.rank && own.bits < last.bits)];
  const at = curve.findIndex((point) => point.bits <= bits);
  const [above, below] = [curve[at - 1], curve[at] ?? { rank: outOf }];
  const rank = above
    ? above.rank * (below.rank / above.rank) ** ((above.bits - bits) / (above.bits - below.bits))
    : below.rank;
  const least = 1 + pairs.filter((pair) => pair.bits > bits + TIE).length;
  return Math.min(outOf, Math.max(least, Number(rank.toPrecision(2))));
}

/** @type {(rankings: Rankings, words: number[], bits: number) => import("../../ui/dom.js").Child[]} */
export function standingOfPair(rankings, words, bits) {
  const { best, familiar } = rankings;
  const [exact, listed] = [best.exactRank(bits), best.find(words)];
  const places = { rank: exact ?? listed?.rank ?? estimatedRank(rankings, bits) };
  const ofAll = exact
    ? richn(
        "By bits it ranks <b>{rank}</b> of {count} pair.",
        "By bits it ranks <b>{rank}</b> of {count} pairs.",
        best.outOf,
        places,
      )
    : listed
      ? rich("By bits it ranks <b>{rank}</b> of the pairs that were ranked.", places)
      : richn(
          "By bits it ranks <b>about {rank}</b> of {count} pair, as estimated from a sample.",
          "By bits it ranks <b>about {rank}</b> of {count} pairs, as estimated from a sample.",
          best.outOf,
          places,
        );
  const rank = areFamiliar(words) && familiar?.exactRank(bits);
  return sentences(ofAll, rank ? rich("Among pairs of familiar words it ranks <b>{rank}</b>.", { rank }) : false);
}

/** @param {{drawn: number, beaten: number}} sample For an opening that no ranking has, such as one of three words. */
export const standingInSample = ({ drawn, beaten }) =>
  beaten === drawn
    ? tn(
        "It has more bits than {count} opening of as many words, drawn at random.",
        "It has more bits than all of {count} openings of as many words, drawn at random.",
        drawn,
      )
    : tn(
        "It has more bits than {beaten} of {count} opening of as many words, drawn at random.",
        "It has more bits than {beaten} of {count} openings of as many words, drawn at random.",
        drawn,
        { beaten },
      );
