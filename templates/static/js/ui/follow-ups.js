// What the build found after each coloring of an opener. generator/pages/follow_up_data.py describes the files.
import { encode } from "../engine/rules.js";
import { loadData } from "../site.js";
import { site } from "./current.js";

/**
 * @typedef {"normal" | "hard"} BuiltMode
 * @typedef {{rows: number[][], substitutes: number[][], lengths?: number[]}} ModeData
 * @typedef {{coloring: string, words: number[]}} Bucket
 * @typedef {{mostBits: number, quickest: import("../engine/play.js").Result | null}} FollowUp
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
    return followUpIn([this.data[mode].rows, this.data.normal.rows], bucket);
  }

  /**
   * As pages give it: never an avoided word while there is another.
   * @param {Bucket} bucket
   * @param {BuiltMode} mode
   * @returns {FollowUp}
   */
  advised(bucket, mode) {
    const { mostBits, quickest } = followUpIn(
      [this.data[mode].substitutes, this.data[mode].rows, this.data.normal.rows],
      bucket,
    );
    const isSubstitute = quickest?.guess !== this.best(bucket, mode).quickest?.guess && !quickest?.proven;
    return { mostBits, quickest: quickest && isSubstitute ? { ...quickest, isSubstitute } : quickest };
  }
}

/**
 * @param {number[][][]} layers The first that has a row for the bucket counts.
 * @param {Bucket} bucket
 * @returns {FollowUp}
 */
function followUpIn(layers, { coloring, words }) {
  const code = encode(coloring);
  const playingTheFirst = [code, words[0], words[0], 2 * words.length - 1, words.length, 1];
  const [, mostBits, guess, total, worst, proven, ...losers] =
    layers.flat().find((row) => row[0] === code) ?? playingTheFirst;
  return {
    mostBits,
    quickest: site.isSearched
      ? {
          guess,
          total,
          mean: total / words.length,
          risk: losers.length / words.length,
          worst,
          proven: proven === 1,
          losers,
        }
      : null,
  };
}

/** @param {number} opener */
export const hasFollowUps = (opener) => site.studied.some(([start, stop]) => start <= opener && opener < stop);

/** @param {number} opener One that has follow-ups. */
export async function loadFollowUps(opener) {
  const group = await loadData(`follow-ups/${Math.floor(opener / site.openersAFile)}`, ".json.gz");
  return new FollowUps(group[opener]);
}
