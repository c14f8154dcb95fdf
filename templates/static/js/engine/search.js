// Branch and bound for the lowest total. It gives the same values as generator/search/kernels/search.py.
//
// A position's total is the best of a shortlist of guesses. A guess's total starts at its floor, and rises as each of
// its buckets is searched in turn. Once it reaches the budget, which is the total to beat, the guess is given up.
import { decode } from "./rules.js";
import { NO_GUESS, OutOfNodes } from "./search-space.js";

/**
 * @typedef {import("./shortlist.js").Shortlister} Shortlister
 * @typedef {import("./search-space.js").Position} Position
 * @typedef {{total: number, guess: number}} Found With NO_GUESS, the total is only a lower bound.
 * @typedef {Position & {code: number, bound: number, isExact: boolean}} Bucket `bound` is the least it can total.
 */

export const IMPOSSIBLE = 2 ** 30;
const MOST_GRAYS_OF_A_TRAP = 2;

export class Search {
  /** @type {Map<string, Found>} */
  #memo = new Map();

  /**
   * @param {Shortlister} shortlister
   * @param {import("./lexicon.js").Step} step
   * @param {number} guessesLeft
   */
  constructor(shortlister, step, guessesLeft) {
    this.shortlister = shortlister;
    this.turns = shortlister.hard ? step.hard : step.normal;
    this.guessesLeft = guessesLeft;
    this.lastNode = shortlister.nodes + shortlister.settings.nodes;
  }

  /**
   * Tries the guesses that may be played first, one at a time. Each exact total is lower than those before it.
   * @param {number} budget
   * @param {Set<number>} banned Not to be played first. Later guesses may be any.
   * @returns {Generator<Found>}
   */
  *firstGuesses(budget, banned = new Set()) {
    const { root } = this.shortlister;
    const plain = this.#settle(root.members, this.guessesLeft, banned);
    if (plain.total >= budget) return;
    if (plain.guess !== NO_GUESS) return yield plain;
    const allowed = banned.size ? root.legal().filter((guess) => !banned.has(guess)) : root.legal();
    yield* this.#tryGuesses(root, allowed, 0, budget);
  }

  /**
   * Each word's guesses, from this one to itself. Words that cannot be won in time are left out.
   * @param {number} guess
   * @returns {number[][]}
   */
  playOut(guess, position = this.shortlister.root, turn = 0) {
    const { lastNode } = this;
    this.lastNode = Infinity;
    const games = this.#buckets(position, guess, 1).flatMap((bucket) => {
      if (bucket.code === this.shortlister.win) return [[guess]];
      const next = this.#lowestTotal(bucket, turn + 1, IMPOSSIBLE).guess;
      return next === NO_GUESS ? [] : this.playOut(next, bucket, turn + 1).map((game) => [guess, ...game]);
    });
    this.lastNode = lastNode;
    return games;
  }

  /**
   * The position's total and guess, or, only if the total is not under `budget`, a lower bound.
   * @param {Position} position
   * @param {number} turn
   * @param {number} budget
   * @returns {Found}
   */
  #lowestTotal(position, turn, budget) {
    const plain = this.#settle(position.members, this.guessesLeft - turn);
    if (plain.guess !== NO_GUESS || plain.total === IMPOSSIBLE) return plain;
    const key = `${turn} ${position.clues} ${position.members}`;
    const known = this.#memo.get(key) ?? plain;
    if (known.guess !== NO_GUESS || known.total >= budget) return known;

    let best = { total: IMPOSSIBLE, guess: NO_GUESS };
    for (const found of this.#tryGuesses(position, position.legal(), turn, budget))
      if (found.total < best.total) best = found;
    this.#memo.set(key, best);
    return best;
  }

  /**
   * What each guess on the position's shortlist comes to. A guess that beats the budget becomes the budget.
   * @param {Position} position
   * @param {number[]} guesses
   * @param {number} turn
   * @param {number} budget
   * @returns {Generator<Found>}
   */
  *#tryGuesses(position, guesses, turn, budget) {
    const { shortlister } = this;
    const [width, pool] = this.turns[Math.min(turn, this.turns.length - 1)];
    const count = position.members.length;
    this.#checkNodes();
    const trials = shortlister.trials(position.members, guesses, pool, budget);
    let tried = 0;
    for (const { guess, floor } of trials.slice(0, shortlister.settings.patience * width)) {
      // In order of floors, no later guess can do better.
      if (floor >= budget && shortlister.isByFloor(count)) return yield { total: floor, guess: NO_GUESS };
      const tellsNothing = floor === 3 * count - 1;
      const leavesTooManyForTheLastGuess = this.guessesLeft - turn === 2 && floor > 2 * count;
      if (tellsNothing || leavesTooManyForTheLastGuess) continue;
      this.#checkNodes();
      const { total, isTrapped } = this.#totalAfter(position, guess, floor, turn, budget);
      yield { total, guess: total < budget ? guess : NO_GUESS };
      budget = Math.min(budget, total);
      if (!isTrapped && ++tried === width) return;
    }
  }

  /**
   * The total of playing `guess`, or a lower bound that reaches the budget.
   * @param {Position} position
   * @param {number} guess
   * @param {number} floor
   * @param {number} turn
   * @param {number} budget
   */
  #totalAfter(position, guess, floor, turn, budget) {
    const laterGuesses = this.guessesLeft - turn - 1;
    // Given two more guesses, a pair costs just what the floor counts for it.
    const buckets = this.#buckets(position, guess, Math.min(3, laterGuesses + 1));
    let total = floor;
    /** @type {(bucket: Bucket, room: number) => void} */
    const raise = (bucket, room) => {
      const found = this.#lowestTotal(bucket, turn + 1, room);
      const bound = Math.max(found.total, bucket.bound);
      total += bound - bucket.bound;
      [bucket.bound, bucket.isExact] = [bound, found.guess !== NO_GUESS];
    };
    /** @param {number} mostRoom */
    const raiseAll = (mostRoom) => {
      for (const bucket of buckets)
        if (total < budget && !bucket.isExact) raise(bucket, Math.min(mostRoom, budget - total + bucket.bound));
    };

    for (const bucket of buckets) {
      if (!this.#mayBeATrap(bucket, laterGuesses)) continue;
      raise(bucket, IMPOSSIBLE);
      if (bucket.bound === IMPOSSIBLE) return { total, isTrapped: true };
    }
    // Cheapest first: what is plain or remembered, and only then a whole search.
    raiseAll(0);
    raiseAll(IMPOSSIBLE);
    return { total, isTrapped: false };
  }

  /**
   * With few letters unknown, as in _IGHT, hard mode may be unable to tell the words apart in time. A guess that walks
   * into such a trap does not use up the shortlist's width.
   * @param {Bucket} bucket
   * @param {number} laterGuesses
   */
  #mayBeATrap({ members, code }, laterGuesses) {
    if (!this.shortlister.hard || members.length <= laterGuesses) return false;
    return decode(code, this.shortlister.lexicon.length).replace(/[YG]/g, "").length <= MOST_GRAYS_OF_A_TRAP;
  }

  /**
   * Where playing a possible answer is plainly best, its total; otherwise a lower bound. One that tells all n words
   * apart totals 2n - 1. Failing that nothing beats 2n, which one that leaves a single pair reaches.
   * @param {number[]} members
   * @param {number} guessesLeft
   * @param {Set<number>} [banned]
   * @returns {Found}
   */
  #settle(members, guessesLeft, banned) {
    if (guessesLeft < Math.min(members.length, 2)) return { total: IMPOSSIBLE, guess: NO_GUESS };
    let nearPerfect = NO_GUESS;
    for (const member of members) {
      const guess = this.shortlister.words[member];
      if (banned?.has(guess)) continue;
      const repeats = this.shortlister.repeats(guess, members);
      if (repeats === 0) return { total: 2 * members.length - 1, guess };
      if (repeats === 1 && guessesLeft > 2 && nearPerfect === NO_GUESS) nearPerfect = guess;
    }
    return { total: 2 * members.length, guess: nearPerfect };
  }

  /**
   * The positions that `guess` leads to, of those with at least `smallest` words.
   * @param {Position} position
   * @param {number} guess
   * @param {number} smallest
   * @returns {Bucket[]}
   */
  #buckets(position, guess, smallest) {
    const buckets = [];
    for (const [code, members] of this.shortlister.split(position.members, guess)) {
      if (members.length < smallest) continue;
      const { clues, legal } = this.shortlister.rulesAfter(position, guess, code);
      buckets.push({ members, clues, legal, code, bound: 2 * members.length - 1, isExact: false });
    }
    return buckets;
  }

  #checkNodes() {
    if (this.shortlister.nodes >= this.lastNode) throw new OutOfNodes();
  }
}
