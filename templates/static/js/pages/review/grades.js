// Skill and luck in guesses. generator/atlas/grades.py has the same rules, and says why they add up.
// The advice is the site's own: from the build where it reached, and from a live search elsewhere.
/** @import { GameState } from "../../engine/game.js" */
/** @import { Row } from "../../engine/lexicon.js" */
/** @import { Result } from "../../engine/solve.js" */
/** @import { OnShare } from "../../ui/progress.js" */
import { situationOf } from "../../engine/game.js";
import { isCostable } from "../../engine/review.js";
import { isWin } from "../../engine/rules.js";
import { pause } from "../../ui/pause.js";
import { isOpenerBuilt, precomputed, precomputedOpener } from "../../ui/precomputed.js";
import { forPart } from "../../ui/progress.js";
import { lexicon, site } from "../../ui/this-site.js";

/**
 * @typedef {object} Grade
 * @property {number} advised
 * @property {boolean} proven Whether no guess does better than that one.
 * @property {number} needed The mean guesses that the advice takes, before this guess.
 * @property {number} after The same after it.
 * @property {number} cost
 * @property {number} luck
 * @property {boolean} isBest Whether it is as good as the advice, before any rounding.
 * @property {number[] | null} risks The guess's chance of passing the limit and the advice's, if the first is higher.
 */

/** With weights nearly every play has some risk. */
const NOTABLE_RISK = 0.001;
const ROUNDING_ERROR = 1e-9;
/** Longer than the advice waits, since a grade is kept, and the live search can differ in its last digit. */
const MOST_FETCHING_MS = 6000;

export class Grader {
  /** @type {Map<string, Result | null>} */
  #advised = new Map();
  /** @type {Map<number, {mean: number, risk: number} | null>} */
  #openers = new Map();
  #hasHung = false;

  /**
   * @param {GameState} state
   * @param {import("../../ui/job-worker.js").JobWorker["run"]} run
   */
  constructor(state, run) {
    this.state = state;
    this.run = run;
  }

  /**
   * What the build found, if it comes in good time. A connection that hangs is waited for only once.
   * @type {<Found>(load: () => Promise<Found>) => Promise<Found | undefined>}
   */
  async #inTime(load) {
    const found = this.#hasHung ? undefined : await Promise.race([load(), pause(MOST_FETCHING_MS)]);
    this.#hasHung = found === undefined;
    return found;
  }

  /**
   * The advice moves to a wider list only once no word is left, wherever the answer turns out to be.
   * @param {Row[]} rows
   */
  #at(rows) {
    return situationOf(lexicon, { ...this.state, rows });
  }

  /**
   * @param {number} guess
   * @param {OnShare} onShare
   */
  async #opener(guess, onShare) {
    const state = { ...this.state, rows: [] };
    if (!this.#openers.has(guess)) {
      const built = await this.#inTime(() => precomputedOpener(guess, state));
      this.#openers.set(guess, built ?? (await this.run("cost", { state, guess }, onShare)));
    }
    return this.#openers.get(guess);
  }

  /**
   * @param {Row[]} rows One or more, and no win.
   * @param {OnShare} onShare
   */
  async #adviceAfter(rows, onShare) {
    const key = JSON.stringify(rows);
    if (!this.#advised.has(key)) {
      const { state } = this.#at(rows);
      const { play, followUp } = (await this.#inTime(() => precomputed(state))) ?? {};
      this.#advised.set(key, (play && followUp) ?? (await this.run("play", { ...state, followUp }, onShare)));
    }
    return this.#advised.get(key);
  }

  /**
   * @param {Row[]} rows
   * @param {OnShare} onShare
   */
  async #advice(rows, onShare) {
    if (rows.length) return this.#adviceAfter(rows, onShare);
    const { guess } = site.bestOpeners[this.state.mode][this.state.familiar ? "familiar" : "any"];
    const games = await this.#opener(guess, onShare);
    return games && { ...games, guess, proven: false };
  }

  /** @type {(turn: number, onShare: OnShare) => Promise<Grade | null>} */
  async #grade(turn, onShare) {
    const [rows, row] = [this.state.rows.slice(0, turn), this.state.rows[turn]];
    const { guess, coloring } = row;
    // Only the last row searches for `next`. The others have it from the row below.
    const [onNext, onBest, onOwn] = [forPart(onShare, 0, 10), forPart(onShare, 0, 2), forPart(onShare, 1, 2)];
    const next = isWin(coloring) ? undefined : await this.#adviceAfter([...rows, row], onNext);
    const best = next !== null && (await this.#advice(rows, onBest));
    if (!best) return null;
    const [{ state, game }, known, after] = [this.#at(rows), next && { ...next, coloring }, next?.mean ?? 0];
    const costed = () => (turn ? this.run("cost", { state, guess, known }, onOwn) : this.#opener(guess, onOwn));
    const own = guess === best.guess ? best : await costed();
    if (!own) return null;
    // A guess that looks quicker than the advice runs more risk, or had a wider search. Neither makes it better.
    const expected = own.mean > best.mean + ROUNDING_ERROR ? own.mean : best.mean;
    const isRisky = turn < game.limit && own.risk - best.risk >= (game.isWeighted ? NOTABLE_RISK : ROUNDING_ERROR);
    return {
      advised: best.guess,
      proven: best.proven,
      needed: best.mean,
      after,
      cost: expected - best.mean,
      luck: expected - 1 - after,
      isBest: expected === best.mean && !isRisky,
      risks: isRisky ? [own.risk, best.risk] : null,
    };
  }

  /** @param {number} turn Its part of the wait goes by this. */
  #wordsSearched(turn) {
    const situation = this.#at(this.state.rows.slice(0, turn));
    const { game, left } = situation;
    const isSearched = turn
      ? game.isWeighted || left.length <= lexicon.data.search.mostLiveWords
      : !isOpenerBuilt(this.state.rows[0].guess, this.state) && isCostable(game, situation);
    return isSearched ? left.length : 0;
  }

  /**
   * Null up to the last row that the search does not reach, so that the others add up.
   * @param {OnShare} onShare
   */
  async grades(onShare) {
    const sizes = this.state.rows.map((_, turn) => this.#wordsSearched(turn));
    const whole = sizes.reduce((sum, size) => sum + size, 0) || 1;
    let done = 0;
    /** @type {(Grade | null)[]} */
    const grades = this.state.rows.map(() => null);
    for (let turn = grades.length - 1; turn >= 0; turn--) {
      onShare(done / whole);
      grades[turn] = await this.#grade(turn, (share) => onShare((done + share * sizes[turn]) / whole));
      if (!grades[turn]) break;
      done += sizes[turn];
    }
    return grades;
  }

  /**
   * The game of following the advice from the start, or null where the search does not reach.
   * @param {number} answer
   * @param {OnShare} onShare The game's length is not known, so each guess after the opener takes half of what is left.
   */
  async atlasGame(answer, onShare) {
    /** @type {Row[]} */
    const rows = [];
    while (rows.at(-1)?.guess !== answer) {
      const left = 0.5 ** Math.max(0, rows.length - 1);
      const play = await this.#advice(rows, (share) => onShare(rows.length ? 1 - left + (share * left) / 2 : 0));
      if (!play) return null;
      rows.push({ guess: play.guess, coloring: lexicon.color(play.guess, answer) });
    }
    return rows;
  }
}
