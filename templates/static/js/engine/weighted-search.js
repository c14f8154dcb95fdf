// The search on a list with weights. It gives the same values as generator/analysis/kernels/weighted_search.py.
//
// A strategy's cost is the sum of each word's weight times its guesses, plus `lossCost` times the weight that is not won
// within the limit. Guesses are tried by rising key, until the width is used up or the key no longer promises a gain.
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

/**
 * @param {number[]} ascending
 * @param {number} word
 */
function holds(ascending, word) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < word) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === word;
}

export class WeightedSearch {
  /** @type {Map<string, Found>} */
  #memo = new Map();

  /**
   * @param {import("./weighted-shortlist.js").WeightedShortlister} shortlister
   * @param {import("./lexicon.js").Step} step
   * @param {number} guessesLeft
   * @param {number} nodes The search throws OutOfNodes when these are spent.
   */
  constructor(shortlister, step, guessesLeft, nodes) {
    this.shortlister = shortlister;
    this.turns = step.weighted;
    this.guessesLeft = guessesLeft;
    this.lastNode = shortlister.nodes + nodes;
  }

  /**
   * Yields the best so far after each first guess that it tries.
   * @param {number[]} allowed What may be played first, ascending. Later guesses may be any.
   */
  firstGuesses(allowed) {
    const { root, words } = this.shortlister;
    const playable = root.members.filter((member) => holds(allowed, words[member]));
    return this.#tryGuesses(root, 0, playable, () => allowed);
  }

  /**
   * How many guesses each word takes, by its place among the words. `guess` must have been found, so this needs no nodes.
   * @param {number} guess
   * @param {(guess: number, members: number[]) => void} [visit] Told of each guess among three words or more.
   * @param {number[]} lengths
   */
  playOut(guess, visit, position = this.shortlister.root, turn = 0, lengths = []) {
    visit?.(guess, position.members);
    this.lastNode = Infinity;
    for (const [code, members] of this.shortlister.split(position.members, guess)) {
      if (code === this.shortlister.win) lengths[members[0]] = turn + 1;
      else if (members.length <= 2) for (const [at, member] of members.entries()) lengths[member] = turn + 2 + at;
      else {
        const next = this.#after(position, guess, code, members);
        this.playOut(this.#lowestCost(next, turn + 1).guess, visit, next, turn + 1, lengths);
      }
    }
    return lengths;
  }

  /**
   * @param {Position} position
   * @param {number} turn
   */
  #lowestCost(position, turn) {
    const { shortlister } = this;
    const { members } = position;
    const { longestGame } = shortlister.settings;
    const weight = shortlister.weightOf(members);
    // A position this light is not searched: it counts as its floor, and plays its likeliest word.
    if (weight <= this.#stage(turn).slack && turn + members.length < longestGame) {
      const cost = shortlister.floor(weight, shortlister.weights[members[0]], this.guessesLeft - turn);
      return { cost, guess: shortlister.words[members[0]] };
    }
    if (turn === longestGame - 1) return HOPELESS;
    const key = `${turn} ${position.clues} ${members}`;
    let best = this.#memo.get(key);
    if (best) return best;
    best = HOPELESS;
    for (best of this.#tryGuesses(position, turn, members, position.legal));
    this.#memo.set(key, best);
    return best;
  }

  /**
   * @param {Position} position
   * @param {number} turn
   * @param {number[]} playable The members that may be played.
   * @param {() => number[]} legal
   * @returns {Generator<Found>}
   */
  *#tryGuesses(position, turn, playable, legal) {
    const { shortlister } = this;
    const { members } = position;
    const { everyGuess, weightedPatience } = shortlister.settings;
    const { width, pool, scanned, margin, slack } = this.#stage(turn);
    const [weight, guessesLeft] = [shortlister.weightOf(members), this.guessesLeft - turn];
    const benefitOfDoubt = Math.floor((weight * margin) / 256) - slack;
    // A guess that cannot win costs at least this. Any word left that was not picked is in the pool.
    const trials = [{ key: shortlister.floor(weight, 0, guessesLeft) + slack, guess: OTHER_GUESSES }];
    let best = HOPELESS;
    const list = (/** @type {number[]} */ guesses) => {
      this.#spend(guesses.length * (NODES.guessKeyed + NODES.wordKeyed * members.length));
      for (const guess of guesses) {
        const key = shortlister.key(members, guess, guessesLeft - 1, pool !== everyGuess);
        if (key - benefitOfDoubt < best.cost) trials.push({ key, guess });
      }
      trials.sort((a, b) => b.key - a.key || b.guess - a.guess);
    };
    const likeliest = playable.slice(0, Math.ceil(pool / 2)).map((member) => shortlister.words[member]);
    list(likeliest);
    for (let tried = 0, counted = 0; counted < width && tried < weightedPatience * width; ) {
      const trial = trials.pop();
      if (!trial || trial.key - benefitOfDoubt >= best.cost) return;
      if (trial.guess === OTHER_GUESSES) {
        list(shortlister.byLetters(members, legal(), likeliest, pool, scanned));
        continue;
      }
      const cost = this.#costAfter(position, trial.guess, turn, best.cost);
      if (cost < best.cost) best = { cost, guess: trial.guess };
      tried++;
      // A guess that turns out far dearer than it looked has met a trap, and does not use up the width.
      if (cost < trial.key + Math.floor(weight / 2)) counted++;
      yield best;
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
