// The search on a list with weights. It gives the same values as generator/search/kernels/weighted_search.py.
//
// A strategy's cost is the sum of each word's weight times its guesses, plus `lossCost` times the weight that is not won
// within the limit. Guesses are tried by rising key, until the width is used up or the key no longer promises a gain.
// The familiar guesses go first, and a rare one must beat their best by a set part of a guess. None is an avoided word.
import { GUESS_ROOM, NO_GUESS, OutOfNodes } from "./search-space.js";
import { NODES } from "./weighted-shortlist.js";

/**
 * @typedef {import("./search-space.js").Position} Position
 * @typedef {{cost: number, guess: number}} Found
 */

/** A trial that stands for all the guesses not yet listed, which are looked through only if its turn comes. */
const OTHER_GUESSES = GUESS_ROOM;
/** @type {Found} */
const HOPELESS = { cost: Infinity, guess: NO_GUESS };

export class WeightedSearch {
  /** @type {Map<string, Found>} */
  #memo = new Map();

  /**
   * @param {import("./weighted-shortlist.js").WeightedShortlister} shortlister
   * @param {import("./lexicon.js").Step} step
   * @param {number} guessesLeft
   */
  constructor(shortlister, step, guessesLeft) {
    this.shortlister = shortlister;
    this.turns = step.weighted;
    this.guessesLeft = guessesLeft;
    this.lastNode = shortlister.nodes + shortlister.settings.nodes;
  }

  /**
   * Yields the best so far after each first guess that it tries.
   * @param {boolean} onlyFamiliar Later guesses may be any.
   */
  firstGuesses(onlyFamiliar) {
    return this.#tryGuesses(this.shortlister.root, 0, onlyFamiliar);
  }

  /**
   * Each word's guesses, from this one to itself.
   * @param {number} guess
   * @returns {number[][]}
   */
  playOut(guess, position = this.shortlister.root, turn = 0) {
    const { words, win, isAvoided } = this.shortlister;
    this.lastNode = Infinity;
    return [...this.shortlister.split(position.members, guess)].flatMap(([code, members]) => {
      if (code === win) return [[guess]];
      if (members.length <= 2) {
        const left = members.map((member) => words[member]).sort((a, b) => isAvoided[a] - isAvoided[b]);
        return left.map((_, at) => [guess, ...left.slice(0, at + 1)]);
      }
      const next = this.#after(position, guess, code, members);
      return this.playOut(this.#lowestCost(next, turn + 1).guess, next, turn + 1).map((game) => [guess, ...game]);
    });
  }

  /**
   * @param {Position} position
   * @param {number} turn
   */
  #lowestCost(position, turn) {
    if (turn === this.shortlister.settings.longestGame - 1) return HOPELESS;
    const key = `${turn} ${position.clues} ${position.members}`;
    let best = this.#memo.get(key);
    if (best) return best;
    best = HOPELESS;
    for (best of this.#tryGuesses(position, turn, false));
    this.#memo.set(key, best);
    return best;
  }

  /**
   * @param {Position} position
   * @param {number} turn
   * @param {boolean} onlyFamiliar
   * @returns {Generator<Found>}
   */
  *#tryGuesses(position, turn, onlyFamiliar) {
    const { shortlister } = this;
    const { members } = position;
    const { width, pool, patience, rare_excess, margin } = this.#stage(turn);
    const [weight, guessesLeft] = [shortlister.weightOf(members), this.guessesLeft - turn];
    const floor = shortlister.floor(weight, shortlister.weights[members[0]], guessesLeft);
    const benefitOfDoubt = Math.floor((weight * margin) / 256);
    let [best, toBeat] = [HOPELESS, Infinity];

    for (const isRare of onlyFamiliar ? [false] : [false, true]) {
      if (isRare) toBeat -= Math.floor(weight / shortlister.settings.familiarGain);
      if (toBeat <= floor) return;
      // A guess that cannot win costs at least this. Any word left that was not picked is in the pool.
      const othersFloor = shortlister.floor(weight, 0, guessesLeft);
      const trials = [
        { key: othersFloor + (isRare ? Math.floor((weight * rare_excess) / 256) : 0), guess: OTHER_GUESSES },
      ];
      const list = (/** @type {number[]} */ guesses) => {
        this.#spend(guesses.length * (NODES.guessKeyed + NODES.wordKeyed * members.length));
        for (const guess of guesses) {
          const key = shortlister.key(members, guess, guessesLeft - 1);
          if (key - benefitOfDoubt < toBeat) trials.push({ key, guess });
        }
        trials.sort((a, b) => b.key - a.key || b.guess - a.guess);
      };
      const likeliest = shortlister.likeliest(members, isRare, Math.ceil(pool / 2));
      list(likeliest);

      for (let tried = 0, counted = 0; counted < width && tried < patience; ) {
        const trial = trials.pop();
        if (!trial || trial.key - benefitOfDoubt >= toBeat) break;
        if (trial.guess === OTHER_GUESSES) {
          list(shortlister.byLetters(members, position.legal(), isRare, likeliest, pool));
          continue;
        }
        const cost = this.#costAfter(position, trial.guess, turn, toBeat);
        if (cost < toBeat) [best, toBeat] = [{ cost, guess: trial.guess }, cost];
        tried++;
        // A guess that turns out far dearer than it looked has met a trap, and does not use up the width.
        if (cost < trial.key + Math.floor(weight / 2)) counted++;
        yield best;
      }
    }
  }

  /**
   * The cost of playing `guess`, or a lower bound once that reaches `toBeat`.
   * @param {Position} position
   * @param {number} guess
   * @param {number} turn
   * @param {number} toBeat
   */
  #costAfter(position, guess, turn, toBeat) {
    const { shortlister } = this;
    const buckets = [...shortlister.split(position.members, guess)].map(([code, members]) => {
      const weight = shortlister.weightOf(members);
      const floor = shortlister.bucketFloor(code, weight, shortlister.weights[members[0]], this.guessesLeft - turn - 1);
      return { code, members, weight, floor };
    });
    let cost = buckets.reduce((sum, { floor }) => sum + floor, 0);
    for (const { code, members, weight, floor } of buckets)
      if (members.length > 2 && cost < toBeat)
        cost += weight + this.#lowestCost(this.#after(position, guess, code, members), turn + 1).cost - floor;
    this.#spend(0);
    return cost;
  }

  /**
   * @param {Position} position
   * @param {number} guess
   * @param {number} code
   * @param {number[]} members
   * @returns {Position}
   */
  #after(position, guess, code, members) {
    const { clues, legal } = this.shortlister.rulesAfter(position, guess, code);
    return { members, clues, legal };
  }

  /** @param {number} turn */
  #stage(turn) {
    return this.turns[Math.min(turn, this.turns.length - 1)];
  }

  /** @param {number} nodes */
  #spend(nodes) {
    if (this.shortlister.nodes + nodes > this.lastNode) throw new OutOfNodes();
    this.shortlister.nodes += nodes;
  }
}
