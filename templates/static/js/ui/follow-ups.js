// What the build found after each coloring of an opener. generator/site/data/follow_ups.py describes the files.
import { encode } from "../engine/rules.js";
import { loadData } from "../site.js";
import { site, siteGame } from "./this-site.js";

/**
 * @typedef {"normal" | "hard"} BuiltMode
 * @typedef {{rows: any[][], substitutes: any[][], lengths?: number[], games?: number[], isLeader?: boolean}} ModeData
 * @typedef {{coloring: string, words: number[]}} Bucket Its words are ascending, or likeliest first.
 * @typedef {{mostBits: number, quickest: import("../engine/advice.js").FollowUp | null}} FollowUp
 */

export class FollowUps {
  /** @param {Record<BuiltMode, ModeData>} data */
  constructor(data) {
    this.data = data;
  }

  /**
   * Over all guesses, as the downloads give it.
   * @type {(bucket: Bucket, mode: BuiltMode, substitutes?: any[][]) => FollowUp}
   */
  best({ coloring, words }, mode, substitutes = []) {
    const { rows, isLeader } = this.data[mode];
    const [code, count, weight] = [encode(coloring), words.length, siteGame.weightOf(words)];
    const row = [...substitutes, ...rows, ...this.data.normal.rows].find((row) => row[0] === code);
    const [, mostBits, guess, total, worst, proven, ...rest] = row ?? plainRow(words);
    if (!site.isSearched) return { mostBits, quickest: null };
    const [losers = [], moves] = siteGame.isWeighted ? [] : rest;
    const [weightedTotal, lost] = siteGame.isWeighted ? rest : [total, losers.length];
    const figures = { count, weight, total, weightedTotal, lost, mean: weightedTotal / weight, risk: lost / weight };
    return { mostBits, quickest: { guess, turn: 1, ...figures, worst, proven: proven === 1, losers, moves, isLeader } };
  }

  /**
   * As pages give it: never an avoided word while there is another.
   * @type {(bucket: Bucket, mode: BuiltMode) => FollowUp}
   */
  advised(bucket, mode) {
    const { mostBits, quickest } = this.best(bucket, mode, this.data[mode].substitutes);
    const isSubstitute = quickest?.guess !== this.best(bucket, mode).quickest?.guess && !quickest?.proven;
    return { mostBits, quickest: quickest && isSubstitute ? { ...quickest, isSubstitute } : quickest };
  }
}

/**
 * The files leave out the rows of one or two words in which the likelier is played.
 * @param {number[]} words
 */
function plainRow(words) {
  const [first] = siteGame.likeliestFirst(words);
  const weighted = siteGame.isWeighted ? [2 * siteGame.weightOf(words) - siteGame.weights[first], 0] : [];
  return /** @type {any[]} */ ([undefined, first, first, 2 * words.length - 1, words.length, 1, ...weighted]);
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
