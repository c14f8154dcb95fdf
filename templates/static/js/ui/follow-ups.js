// What the build found after each coloring of an opener. generator/site/data/follow_ups.py describes the files.
import { encode } from "../engine/rules.js";
import { loadData } from "../site.js";
import { lexicon, site } from "./this-site.js";

/**
 * @typedef {"normal" | "hard"} BuiltMode
 * @typedef {{rows: any[][], substitutes: any[][], lengths?: number[], games?: number[], isLeader?: boolean}} ModeData
 * @typedef {{coloring: string, words: number[]}} Bucket
 * @typedef {{mostBits: number, quickest: import("../engine/plan.js").FollowUp | null}} FollowUp
 */

export class FollowUps {
  /** @param {Record<BuiltMode, ModeData>} data */
  constructor(data) {
    this.data = data;
  }

  /**
   * Over all guesses, as the downloads give it.
   * @param {Bucket} bucket
   * @param {BuiltMode} mode
   */
  best(bucket, mode) {
    return this.#followUpIn([this.data[mode].rows, this.data.normal.rows], bucket, mode);
  }

  /**
   * As pages give it: never an avoided word while there is another.
   * @param {Bucket} bucket
   * @param {BuiltMode} mode
   * @returns {FollowUp}
   */
  advised(bucket, mode) {
    const { substitutes, rows } = this.data[mode];
    const { mostBits, quickest } = this.#followUpIn([substitutes, rows, this.data.normal.rows], bucket, mode);
    const isSubstitute = quickest?.guess !== this.best(bucket, mode).quickest?.guess && !quickest?.proven;
    return { mostBits, quickest: quickest && isSubstitute ? { ...quickest, isSubstitute } : quickest };
  }

  /**
   * @param {any[][][]} layers The first that has a row for the bucket counts.
   * @param {Bucket} bucket
   * @param {BuiltMode} mode
   * @returns {FollowUp}
   */
  #followUpIn(layers, { coloring, words }, mode) {
    const [code, { weights }] = [encode(coloring), lexicon.list(site.list)];
    const weightOf = (/** @type {number} */ word) => weights?.[word] ?? 1;
    const weight = words.reduce((sum, word) => sum + weightOf(word), 0);
    const [first] = words.toSorted((a, b) => weightOf(b) - weightOf(a) || a - b);
    const playingTheFirst = [code, first, first, 2 * words.length - 1, words.length, 1];
    if (weights) playingTheFirst.push(2 * weight - weightOf(first), 0);
    const [, mostBits, guess, total, worst, proven, ...rest] =
      layers.map((rows) => rows.find((row) => row[0] === code)).find(Boolean) ?? playingTheFirst;
    if (!site.isSearched) return { mostBits, quickest: null };
    const [losers = [], moves] = weights ? [] : rest;
    const [weightedTotal, lost] = weights ? rest : [total, losers.length];
    const [mean, risk, { isLeader }] = [weightedTotal / weight, lost / weight, this.data[mode]];
    return { mostBits, quickest: { guess, total, mean, risk, worst, proven: proven === 1, losers, moves, isLeader } };
  }
}

/** @param {number} opener */
export const hasFollowUps = (opener) => site.studied.some(([start, stop]) => start <= opener && opener < stop);

/** @param {number} opener One that has follow-ups. */
export async function loadFollowUps(opener) {
  const { studied, openersAFile } = site;
  const earlier = studied.reduce((count, [start, stop]) => count + Math.max(0, Math.min(stop, opener) - start), 0);
  const group = await loadData(`follow-ups/${Math.floor(earlier / openersAFile)}`, ".json.gz");
  return new FollowUps(group[opener]);
}
