// Finds the advice: from the build where it reached, from a live search elsewhere, and by bits until either answers.
import { costOf } from "../engine/play.js";
import { builtPlay } from "./built-play.js";
import { lexicon, site } from "./current.js";
import { JobWorker } from "./job-worker.js";
import { BUILT_PATIENCE, pause } from "./patience.js";

/**
 * @typedef {import("../engine/game.js").GameState} GameState
 * @typedef {import("../engine/game.js").Situation} Situation
 * @typedef {import("../engine/play.js").Result} Result
 * @typedef {ReturnType<typeof import("../engine/jobs.js").suggest>} Suggested
 * @typedef {object} Findings They come in one by one.
 * @property {Suggested} [suggested]
 * @property {Result | null} [play]
 * @property {boolean} [isSettled] Until then the word is only a first pick.
 * @property {number[]} [atRisk] Familiar words outside the list that the advice could lose.
 * @property {{guess: number, play: Result | null}} [familiar] The advice with familiar words only.
 * @property {boolean} [isDone]
 * @property {Result} [dissent] The build's play, where it came late, differs and is no better.
 */

/** The build's result mostly comes within this many milliseconds, and spares the search. */
const HEAD_START = 150;
const FIRST_PICK_PATIENCE = 200;
/** The build's weighted figures come rounded. */
const LEAST_GAIN = 0.0005;

/**
 * A site built without the search leads its colorings by bits, as its tables do.
 * @param {GameState} game
 */
export const isSearched = (game) => site.isSearched || game.rows.length > 1;

/**
 * On equal weights, a play that always wins in time beats any that does not.
 * @param {Result} play
 * @param {Result} other
 * @param {Situation} situation
 */
function isBetter(play, other, { weights }) {
  if (weights) return costOf(lexicon, play) < costOf(lexicon, other) - LEAST_GAIN;
  return !play.losers.length === !other.losers.length ? play.total < other.total : !play.losers.length;
}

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
    /** @type {(guess: number, play: Result | null) => Promise<void>} */
    const settle = async (guess, play) => {
      tell({ play, isSettled: true, isDone: false, atRisk: undefined, familiar: undefined });
      if (play || left.length === 1) tell({ atRisk: await this.#atRisk(situation, guess, turn) });
      tell({ familiar: await this.#familiar(situation, guess, turn), isDone: true });
    };
    if (left.length === 1) return settle(left[0], null);

    const built = this.#built(game);
    // Before any guess the suggestions are at their slowest, and the build has the word. So they can wait for a worker.
    if (!game.rows.length) {
      const opener = await Promise.race([built, pause(HEAD_START)]);
      if (opener) {
        tell({ play: opener, isSettled: true });
        await this.#suggester.start(BUILT_PATIENCE);
      }
      if (turn !== this.#turn) return;
    }
    const suggesting = this.#suggester.run("suggest", game).then((suggested) => {
      tell({ suggested });
      return suggested;
    });
    const [{ top }, play] = await Promise.all([suggesting, this.#play(game, built, turn, (play) => tell({ play }))]);
    await settle((play ?? top[0]).guess, play);

    const late = await built;
    if (!late || late === play) return;
    if (!play || isBetter(late, play, situation)) await settle(late.guess, late);
    else if (late.guess !== play.guess) tell({ dissent: late });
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
    const inTime = Promise.race([built, pause(BUILT_PATIENCE)]);
    const prompt = await Promise.race([built, pause(HEAD_START)]);
    if (prompt || turn !== this.#turn) return prompt ?? null;
    const live = this.#searcher.run("play", game, onProgress);
    const play = await Promise.race([
      built.then((play) => play ?? live),
      live.then(async (play) => (await inTime) ?? play),
    ]);
    if (turn === this.#turn) this.#searcher.stop();
    return play;
  }

  /**
   * @param {Situation} situation
   * @param {number} guess
   * @param {number} turn
   */
  async #atRisk({ game, left, others }, guess, turn) {
    const isForeseeable = game.rows.length < lexicon.limit && left.length <= lexicon.data.search.mostLiveWords;
    if (turn !== this.#turn || !isForeseeable || !others.some((word) => lexicon.isFamiliar(word))) return [];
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
