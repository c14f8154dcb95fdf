// Finds the advice: from the build where it reached, from a live search elsewhere, and by bits until either answers.

import { JobWorker } from "./job-worker.js";
import { BUILT_PATIENCE, pause } from "./pause.js";
import { builtPlay, withFollowUp } from "./precomputed.js";
import { lexicon, site } from "./this-site.js";

/**
 * @typedef {import("../engine/game.js").GameState} GameState
 * @typedef {import("../engine/game.js").Situation} Situation
 * @typedef {import("../engine/play.js").Result} Result
 * @typedef {ReturnType<typeof import("../engine/jobs.js").suggest>} Suggested
 * @typedef {object} Findings They come in one by one.
 * @property {Suggested} [suggested]
 * @property {Result | null} [play]
 * @property {boolean} [isSettled] Until then the word is only a first pick.
 * @typedef {object} Asides What takes further searches.
 * @property {number[]} atRisk Familiar words outside the list that the advice could lose.
 * @property {{guess: number, play: Result | null}} [familiar] The advice with familiar words only.
 */

/** The build's result mostly comes within this many milliseconds, and nothing competes with it until then. */
const HEAD_START = 150;
const FIRST_PICK_PATIENCE = 200;

/**
 * A site built without the search leads its colorings by bits, as its tables do.
 * @param {GameState} game
 */
export const isSearched = (game) => site.isSearched || game.rows.length > 1;

export class Adviser {
  #suggester = new JobWorker(FIRST_PICK_PATIENCE);
  #searcher = new JobWorker();
  #turn = 0;

  warmUp() {
    this.#suggester.start();
  }

  stop() {
    this.#turn++;
    this.#searcher.stop();
  }

  /**
   * Calls `report` whenever it knows more, until it is stopped or asked again.
   * @param {Situation} situation Some word must be left.
   * @param {(findings: Findings) => void} report
   */
  async advise(situation, report) {
    this.stop();
    const { game, left } = situation;
    const turn = this.#turn;
    /** @type {Findings} */
    let findings = {};
    /** @param {Findings} news */
    const tell = (news) => {
      findings = { ...findings, ...news };
      if (turn === this.#turn) report(findings);
    };
    if (left.length === 1) return tell({ isSettled: true });

    const built = this.#built(game);
    const prompt = await Promise.race([built, pause(HEAD_START)]);
    if (prompt) {
      tell({ play: prompt, isSettled: true });
      // The word is on show, so the suggestions can wait for a worker.
      await this.#suggester.start(BUILT_PATIENCE);
    }
    if (turn !== this.#turn) return;
    const suggesting = this.#suggester.run("suggest", game).then((suggested) => tell({ suggested }));
    const play = await this.#play(game, built, turn, (play) => tell({ play }));
    if (!play) await suggesting;
    tell({ play, isSettled: true });
    const [late] = await Promise.all([built, suggesting]);
    if (late && late !== play) tell({ play: late });
  }

  /**
   * Call it once the advice is settled. What it gives after the adviser is stopped is of no use.
   * @param {Situation} situation
   * @param {number} guess The advised one.
   * @returns {Promise<Asides>}
   */
  async asides(situation, guess) {
    const turn = this.#turn;
    const atRisk = await this.#atRisk(situation, guess);
    return { atRisk, familiar: await this.#familiar(situation, guess, turn) };
  }

  /** @param {GameState} game */
  async #built(game) {
    return isSearched(game) ? builtPlay(game).catch(() => null) : null;
  }

  /**
   * The build's play if it comes in good time, and otherwise the live search's.
   * @param {GameState} game
   * @param {Promise<Result | null>} built
   * @param {number} turn
   * @param {(soFar: Result) => void} [onProgress]
   * @returns {Promise<Result | null>}
   */
  async #play(game, built, turn, onProgress) {
    if (!isSearched(game)) return null;
    const inTime = await Promise.race([built, pause(BUILT_PATIENCE)]);
    if (inTime || turn !== this.#turn) return inTime ?? null;
    const live = this.#searcher.run("play", withFollowUp(game), onProgress);
    const play = await Promise.race([built.then((play) => play ?? live), live]);
    if (turn === this.#turn) this.#searcher.stop();
    return play;
  }

  /**
   * @param {Situation} situation
   * @param {number} guess
   */
  async #atRisk({ game, left, others }, guess) {
    const isForeseeable =
      game.mode !== "strict" && game.rows.length < lexicon.limit && left.length <= lexicon.data.search.mostLiveWords;
    if (!isForeseeable || !others.some((word) => lexicon.isFamiliar(word))) return [];
    return this.#searcher.run("atRisk", { game, guess });
  }

  /**
   * The best guess is often an obscure word. This is what the switch for familiar words would give in its place.
   * @param {Situation} situation
   * @param {number} guess
   * @param {number} turn
   */
  async #familiar({ game, left }, guess, turn) {
    if (game.familiar || left.length === 1 || lexicon.isFamiliar(guess)) return undefined;
    const switched = { ...game, familiar: true };
    const play = await this.#play(switched, this.#built(switched), turn);
    if (turn !== this.#turn) return undefined;
    const other = play ?? (await this.#searcher.run("suggest", switched)).top[0];
    return lexicon.isFamiliar(other.guess) ? { guess: other.guess, play } : undefined;
  }
}
