// An opener's buckets at once, and the build's follow-ups for them once those have loaded.
import { isWin } from "../../engine/rules.js";
import { WordSet } from "../../engine/word-set.js";
import { loadFollowUps } from "../../ui/follow-ups.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";

/**
 * @typedef {import("../../ui/follow-ups.js").BuiltMode} BuiltMode
 * @typedef {import("../../ui/follow-ups.js").FollowUps} FollowUps
 * @typedef {Study["buckets"][number]} Bucket
 * @typedef {{mean: number, worst: number, total: number, lengths: number[]}} Games The opener included.
 */

/** @type {BuiltMode[]} */
export const MODES = ["normal", "hard"];

export class Study {
  list = lexicon.list(site.list);
  /** @type {FollowUps | undefined} */
  followUps;

  /** @param {number} guess */
  constructor(guess) {
    this.guess = guess;
    const all = new WordSet(siteGame);
    /** Likeliest first. A share is a chance, on any list. */
    this.buckets = all
      .sortedBuckets(guess)
      .map((bucket) => Object.assign(bucket, { share: bucket.weight / all.weight }));
    this.open = this.buckets.filter(({ coloring }) => !isWin(coloring));
  }

  /** Whether the follow-ups came. The methods below that give any need them. */
  async load() {
    this.followUps = await loadFollowUps(this.guess).catch(() => undefined);
    return Boolean(this.followUps);
  }

  get #loaded() {
    return /** @type {FollowUps} */ (this.followUps);
  }

  /**
   * What to show: never an avoided word while there is another.
   * @param {Bucket} bucket
   * @param {BuiltMode} mode
   */
  advised(bucket, mode) {
    return this.#loaded.advised(bucket, mode);
  }

  /**
   * Over all guesses, as the downloads have it.
   * @param {Bucket} bucket
   * @param {BuiltMode} mode
   */
  best(bucket, mode) {
    return this.#loaded.best(bucket, mode);
  }

  /**
   * For 1, 2, ... guesses, the answers won or, with weights, their chance. Empty without a search.
   * @param {BuiltMode} mode
   */
  lengths(mode) {
    return this.#loaded.data[mode].lengths ?? [];
  }

  /**
   * Null without a search.
   * @param {BuiltMode} mode
   * @returns {Games | null}
   */
  games(mode) {
    const [lengths, [mean, worst] = []] = [this.lengths(mode), this.#loaded.data[mode].games];
    return lengths.length ? { mean, worst, total: Math.round(mean * this.list.words.length), lengths } : null;
  }

  /**
   * How a follow-up splits a bucket.
   * @param {Bucket} bucket
   * @param {number} guess
   */
  split({ words }, guess) {
    return new WordSet(siteGame, words).figures(guess);
  }
}
