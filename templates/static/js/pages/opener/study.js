// One opener over one answer list: its buckets at once, and their follow-ups as they come.
import { isWin } from "../../engine/rules.js";
import { WordSet } from "../../engine/word-set.js";
import { lexicon, site } from "../../ui/current.js";
import { hasFollowUps, loadFollowUps } from "../../ui/follow-ups.js";
import { JobWorker } from "../../ui/job-worker.js";
import { BUILT_PATIENCE, pause } from "../../ui/patience.js";

/**
 * @typedef {import("../../ui/follow-ups.js").BuiltMode} BuiltMode
 * @typedef {import("../../ui/follow-ups.js").FollowUp} FollowUp
 * @typedef {Study["buckets"][number]} Bucket
 * @typedef {object} Games How the games from the opener go in one mode, the opener included.
 * @property {number} mean
 * @property {number} total
 * @property {number} worst
 * @property {number} risk
 * @property {boolean} proven
 * @property {number[]} lengths For 1, 2, ... guesses, the answers won or, with weights, their chance.
 * @property {{word: number, coloring: string}[]} losers
 */

/** @type {BuiltMode[]} */
export const MODES = ["normal", "hard"];
/** Games of this many guesses or more are counted together, as the build counts them. */
export const LONGEST_COUNTED = 10;

const workers = { normal: new JobWorker(), hard: new JobWorker() };
const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, number) => total + number, 0);

export class Study {
  /** @type {import("../../ui/follow-ups.js").FollowUps | undefined} */
  shipped;
  /** @type {Record<BuiltMode, Map<string, FollowUp>>} By coloring. */
  #found = { normal: new Map(), hard: new Map() };
  /** @type {Map<string, WordSet>} */
  #sets = new Map();
  /** @type {Map<string, import("../../engine/word-set.js").SplitStats>} */
  #splits = new Map();
  #isStopped = false;

  /**
   * @param {number} guess
   * @param {string} listName
   */
  constructor(guess, listName) {
    this.guess = guess;
    this.list = lexicon.list(listName);
    this.isBuilt = listName === site.list;
    const all = new WordSet(lexicon, this.list.words, this.list.weights);
    this.figures = all.figures(guess);
    /** Likeliest first. A share is a chance, on any list. */
    this.buckets = all
      .sortedBuckets(guess)
      .map((bucket) => Object.assign(bucket, { share: bucket.weight / all.weight }));
    this.open = this.buckets.filter(({ coloring }) => !isWin(coloring));
  }

  /**
   * How a follow-up splits a bucket.
   * @param {Bucket} bucket
   * @param {number} guess
   */
  split({ coloring, words }, guess) {
    const set = this.#sets.get(coloring) ?? new WordSet(lexicon, words, this.list.weights);
    const figures = this.#splits.get(coloring + guess) ?? set.figures(guess);
    this.#sets.set(coloring, set);
    this.#splits.set(coloring + guess, figures);
    return figures;
  }

  /**
   * Takes the build's follow-ups or, where there are none or they do not come, searches. Once stopped, it never settles.
   * @param {(coloring: string) => void} onRow Called for each row that the search finds.
   */
  async complete(onRow) {
    const { guess, list } = this;
    if (hasFollowUps(guess, list.name)) {
      const loading = loadFollowUps(guess, list.name);
      // The built list's table is on the page, and a search of our own could contradict it.
      this.shipped = await (this.isBuilt
        ? loading
        : Promise.race([loading.catch(() => undefined), pause(BUILT_PATIENCE)]));
    }
    if (this.#isStopped) return new Promise(() => {});
    if (this.shipped) return;
    await Promise.all(
      MODES.map((mode) =>
        workers[mode].run("openerTable", { opener: guess, list: list.name, mode }, (row) => {
          this.#found[mode].set(row.coloring, row);
          onRow(row.coloring);
        }),
      ),
    );
  }

  stop() {
    this.#isStopped = true;
    for (const mode of MODES) workers[mode].stop();
  }

  /**
   * What to show: never an avoided word while there is another. Undefined until it is known.
   * @param {Bucket} bucket
   * @param {BuiltMode} mode
   * @returns {FollowUp | undefined}
   */
  advised(bucket, mode) {
    return this.shipped?.advised(bucket, mode) ?? this.#found[mode].get(bucket.coloring);
  }

  /**
   * What the figures are counted from, once the study is complete. The build's are over all guesses.
   * @param {Bucket} bucket
   * @param {BuiltMode} mode
   */
  best(bucket, mode) {
    return /** @type {FollowUp} */ (this.shipped?.best(bucket, mode) ?? this.#found[mode].get(bucket.coloring));
  }

  twoStepBits() {
    const later = this.open.map(
      (bucket) => bucket.share * this.split(bucket, this.best(bucket, "normal").mostBits).bits,
    );
    return this.figures.bits + sum(later);
  }

  /**
   * Null without a search, or if some coloring leaves too many words for one.
   * @param {BuiltMode} mode
   * @returns {Games | null}
   */
  games(mode) {
    const plays = this.open.flatMap((bucket) => {
      const { quickest } = this.best(bucket, mode);
      return quickest ? [{ ...bucket, ...quickest }] : [];
    });
    if (!site.isSearched || plays.length < this.open.length) return null;
    const lengths = this.shipped?.data[mode].lengths ?? this.#foundLengths(mode);
    const scale = this.list.weights ? sum(lengths) : 1;
    return {
      mean: 1 + sum(plays.map(({ share, mean }) => share * mean)),
      total: this.list.words.length + sum(plays.map(({ total }) => total)),
      worst: 1 + Math.max(0, ...plays.map(({ worst }) => worst)),
      risk: sum(plays.map(({ share, risk }) => share * risk)),
      proven: plays.every(({ proven }) => proven),
      lengths: lengths.map((won) => won / scale),
      losers: plays.flatMap(({ losers, coloring }) => losers.map((word) => ({ word, coloring }))),
    };
  }

  /** @param {BuiltMode} mode */
  #foundLengths(mode) {
    const lengths = new Array(LONGEST_COUNTED).fill(0);
    lengths[0] = this.buckets.find(({ coloring }) => isWin(coloring))?.weight ?? 0;
    for (const { coloring } of this.open)
      this.#found[mode].get(coloring)?.quickest?.lengths?.forEach((won, at) => {
        lengths[Math.min(at + 1, LONGEST_COUNTED - 1)] += won;
      });
    return lengths;
  }
}
