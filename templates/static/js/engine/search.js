// Branch and bound for the lowest total. It gives the same values as generator/analysis/kernels/search.py, which
// explains the method.
import { cluesOf, decode } from "./rules.js";

/**
 * @typedef {import("./shortlist.js").Shortlister} Shortlister
 * @typedef {{total: number, guess: number}} Found With a guess of -1, the total is only a lower bound.
 * @typedef {{members: number[], legal: () => number[], clues: string}} Position
 */

export const IMPOSSIBLE = 2 ** 30;
const NODES_A_SHORTLIST = 64;

export class OutOfNodes extends Error {}

export class Search {
  /** @type {Map<string, Found>} */
  #memo = new Map();

  /**
   * @param {Shortlister} shortlister
   * @param {boolean} hard
   * @param {number[][]} turns For each turn, a width and a pool.
   * @param {number} guessesLeft
   * @param {number} nodes The search throws OutOfNodes when these are spent.
   */
  constructor(shortlister, hard, turns, guessesLeft, nodes) {
    this.shortlister = shortlister;
    this.hard = hard;
    this.turns = turns;
    this.guessesLeft = guessesLeft;
    this.nodes = nodes;
  }

  /**
   * The position's total and guess, or, only if the total is not under `budget`, a lower bound.
   * @param {Position} position
   * @param {number} turn
   * @param {number} budget
   * @returns {Found}
   */
  lowestTotal(position, turn, budget) {
    const { members } = position;
    const plain = this.#settle(members, this.guessesLeft - turn);
    if (plain.guess >= 0 || plain.total === IMPOSSIBLE) return plain;
    const key = `${turn} ${position.clues} ${members}`;
    const known = this.#memo.get(key) ?? plain;
    if (known.guess >= 0 || known.total >= budget) return known;

    const [width, pool] = this.turns[Math.min(turn, this.turns.length - 1)];
    this.#spend(NODES_A_SHORTLIST * members.length);
    const best = { total: IMPOSSIBLE, guess: -1 };
    let tried = 0;
    const trials = this.shortlister.trials(members, position.legal(), pool, budget);
    for (const { guess, floor } of trials.slice(0, this.shortlister.settings.patience * width)) {
      if (floor >= budget && this.shortlister.isByFloor(members.length, pool)) {
        best.total = Math.min(best.total, floor);
        break;
      }
      if (floor === 3 * members.length - 1 || (this.guessesLeft - turn === 2 && floor > 2 * members.length)) continue;
      const { total, isTrapped } = this.#totalAfter(position, guess, floor, turn, budget);
      best.total = Math.min(best.total, total);
      if (total < budget) [best.guess, budget] = [guess, total];
      if (!isTrapped && ++tried === width) break;
    }
    this.#memo.set(key, best);
    return best;
  }

  /**
   * The number of guesses that each member takes under the strategy, by its place among the words.
   * @param {Position} position
   * @param {Map<number, number>} lengths
   */
  playOut(position, turn = 0, lengths = new Map()) {
    this.nodes = Infinity;
    const { guess } = this.lowestTotal(position, turn, IMPOSSIBLE);
    for (const bucket of this.#split(position, guess, 1)) {
      if (bucket.code === this.shortlister.win) lengths.set(bucket.members[0], turn + 1);
      else this.playOut(bucket, turn + 1, lengths);
    }
    return lengths;
  }

  /**
   * The total of playing `guess`, or a lower bound that reaches the budget.
   * @param {Position} position
   * @param {number} guess
   * @param {number} total The guess's floor.
   * @param {number} turn
   * @param {number} budget
   */
  #totalAfter(position, guess, total, turn, budget) {
    this.#spend(4 * position.members.length);
    const laterGuesses = this.guessesLeft - turn - 1;
    const isExhaustive = this.turns[0][1] === this.shortlister.settings.everyGuess;
    const buckets = this.#split(position, guess, Math.min(3, laterGuesses + 1));
    /** @type {(bucket: (typeof buckets)[0], room: number) => void} */
    const visit = (bucket, room) => {
      const found = this.lowestTotal(bucket, turn + 1, room);
      const bound = Math.max(found.total, bucket.bound);
      total += bound - bucket.bound;
      [bucket.bound, bucket.isExact] = [bound, found.guess >= 0];
    };

    if (this.hard && !isExhaustive) {
      for (const bucket of buckets) {
        const grays = decode(bucket.code, this.shortlister.lexicon.length).replace(/[YG]/g, "").length;
        if (bucket.members.length <= laterGuesses || grays > 2) continue;
        visit(bucket, IMPOSSIBLE);
        if (bucket.bound === IMPOSSIBLE) return { total, isTrapped: true };
      }
    }
    for (const phase of isExhaustive ? ["recall", "probe", "finish"] : ["recall", "finish"]) {
      for (const bucket of buckets) {
        if (total >= budget) return { total, isTrapped: false };
        if (bucket.isExact) continue;
        const most = phase === "recall" ? 0 : phase === "probe" ? 2 * bucket.members.length + 1 : Infinity;
        visit(bucket, Math.min(most, budget - total + bucket.bound));
      }
    }
    return { total, isTrapped: false };
  }

  /**
   * Where playing a possible answer is plainly best, its total; otherwise a lower bound.
   * @param {number[]} members
   * @param {number} guessesLeft
   * @returns {Found}
   */
  #settle(members, guessesLeft) {
    if (guessesLeft < Math.min(members.length, 2)) return { total: IMPOSSIBLE, guess: -1 };
    let nearPerfect = -1;
    for (const member of members) {
      const guess = this.shortlister.words[member];
      const repeats = this.shortlister.score(guess, members, 256) >> 8;
      if (repeats === 0) return { total: 2 * members.length - 1, guess };
      if (repeats === 1 && guessesLeft > 2 && nearPerfect < 0) nearPerfect = guess;
    }
    return { total: 2 * members.length, guess: nearPerfect };
  }

  /**
   * The positions that `guess` leads to, of those with at least `smallest` words.
   * @param {Position} position
   * @param {number} guess
   * @param {number} smallest
   */
  #split(position, guess, smallest) {
    const { table, words, lexicon } = this.shortlister;
    /** @type {Map<number, number[]>} */
    const buckets = new Map();
    for (const member of position.members) {
      const code = table[guess * words.length + member];
      if (!buckets.get(code)?.push(member)) buckets.set(code, [member]);
    }
    return [...buckets]
      .filter(([, members]) => members.length >= smallest)
      .map(([code, members]) => {
        const bucket = { ...position, code, members, bound: 2 * members.length - 1, isExact: false };
        if (!this.hard) return bucket;
        const coloring = decode(code, lexicon.length);
        const clues = cluesOf(lexicon.tiles[guess], coloring).map(
          (clue) => `${clue.letter}${clue.place ?? `x${clue.copies}`}`,
        );
        /** @type {number[] | undefined} */
        let legal;
        return {
          ...bucket,
          clues: clues.sort().join(),
          legal: () => (legal ??= lexicon.legal([{ guess, coloring }], "hard", position.legal())),
        };
      });
  }

  /** @param {number} nodes */
  #spend(nodes) {
    this.nodes -= nodes;
    if (this.nodes < 0) throw new OutOfNodes();
  }
}
