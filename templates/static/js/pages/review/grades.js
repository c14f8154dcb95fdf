// Skill and luck in guesses. generator/atlas/grades.py has the same rules, and says why they add up.
// The advice is the site's own: from the build where it reached, and from a live search elsewhere.
import { situationOf } from "../../engine/game.js";
import { isWin } from "../../engine/rules.js";
import { pause } from "../../ui/pause.js";
import { builtOpener, builtPlay, withFollowUp } from "../../ui/precomputed.js";
import { lexicon, site } from "../../ui/this-site.js";

/**
 * @typedef {import("../../engine/lexicon.js").Row} Row
 * @typedef {import("../../engine/jobs.js").Outlook} Outlook
 * @typedef {Outlook & {guess: number, proven?: boolean}} Play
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
const DUST = 1e-9;
/** Longer than the advice waits, since a grade is kept, and the live search can differ in its last digit. */
const PATIENCE = 6000;
const WON = { guess: -1, mean: 0, risk: 0 };

export class Grader {
  /** @type {Map<string, Play | null>} */
  #advised = new Map();
  #isSilent = false;
  #rowsDone = 0;

  /**
   * @param {import("../../engine/game.js").GameState} game
   * @param {import("../../ui/job-worker.js").JobWorker["run"]} run
   * @param {(share: number) => void} onProgress
   */
  constructor(game, run, onProgress) {
    this.game = game;
    this.run = run;
    this.tell = (share = 0) => onProgress((this.#rowsDone + share) / game.rows.length);
  }

  /**
   * What the build found, if it comes in good time. A connection that hangs is waited for only once.
   * @template Found
   * @param {() => Promise<Found>} load
   */
  async #built(load) {
    if (this.#isSilent) return null;
    const found = await Promise.race([load().catch(() => null), pause(PATIENCE)]);
    this.#isSilent = found === undefined;
    return found ?? null;
  }

  /**
   * The advice moves to a wider list only once no word is left, wherever the answer turns out to be.
   * @param {Row[]} rows
   */
  #at(rows) {
    return situationOf(lexicon, { ...this.game, rows }).game;
  }

  /** @param {number} guess */
  #builtOpener(guess) {
    return this.#built(() => builtOpener(guess, this.game));
  }

  /** @param {number} guess */
  async #opener(guess) {
    return (await this.#builtOpener(guess)) ?? this.run("cost", { game: { ...this.game, rows: [] }, guess }, this.tell);
  }

  /**
   * @param {Row[]} rows
   * @returns {Promise<Play | null>}
   */
  async #search(rows) {
    const game = this.#at(rows);
    if (rows.some(({ coloring }) => isWin(coloring))) return WON;
    if (rows.length) return (await this.#built(() => builtPlay(game))) ?? this.run("play", withFollowUp(game));
    const { guess } = site.bestOpeners[game.mode][game.familiar ? "familiar" : "any"];
    const outlook = await this.#opener(guess);
    return outlook && { guess, mean: outlook.mean, risk: outlook.risk };
  }

  /** @param {Row[]} rows */
  async #advice(rows) {
    const key = JSON.stringify(rows);
    if (!this.#advised.has(key)) this.#advised.set(key, await this.#search(rows));
    return this.#advised.get(key);
  }

  /**
   * @param {number} turn
   * @returns {Promise<Grade | null>}
   */
  async #grade(turn) {
    const { game } = this;
    const [rows, row] = [game.rows.slice(0, turn), game.rows[turn]];
    const { guess, coloring } = row;
    const after = await this.#advice([...rows, row]);
    const best = after && (await this.#advice(rows));
    if (!after || !best) return null;
    const asked = { game: this.#at(rows), guess, known: { ...after, coloring } };
    const own = guess === best.guess ? best : await (turn ? this.run("cost", asked, this.tell) : this.#opener(guess));
    if (!own) return null;
    // A guess that looks quicker than the advice runs more risk, or had a wider search. Neither makes it better.
    const expected = own.mean > best.mean + DUST ? own.mean : best.mean;
    const isRisky =
      turn < lexicon.limit && own.risk - best.risk >= (lexicon.weightsOf(asked.game) ? NOTABLE_RISK : DUST);
    return {
      advised: best.guess,
      proven: Boolean(best.proven),
      needed: best.mean,
      after: after.mean,
      cost: expected - best.mean,
      luck: expected - 1 - after.mean,
      isBest: expected === best.mean && !isRisky,
      risks: isRisky ? [own.risk, best.risk] : null,
    };
  }

  /** Null up to the last row that the search does not reach, so that the others add up. */
  async grades() {
    /** @type {(Grade | null)[]} */
    const grades = this.game.rows.map(() => null);
    for (let turn = grades.length - 1; turn >= 0; turn--) {
      grades[turn] = await this.#grade(turn);
      if (!grades[turn]) break;
      this.#rowsDone++;
      this.tell();
    }
    return grades;
  }

  /**
   * The game of following the advice from the start, or null where the search does not reach.
   * @param {number} answer
   */
  async atlasGame(answer) {
    /** @type {Row[]} */
    const rows = [];
    while (rows.at(-1)?.guess !== answer) {
      const play = await this.#advice([...rows]);
      if (!play) return null;
      rows.push({ guess: play.guess, coloring: lexicon.color(play.guess, answer) });
    }
    return rows;
  }
}
