// The search on a list with weights. It gives the same values as generator/search/kernels/weighted_search.py.
//
// A strategy's cost is the sum of each word's weight times its guesses, plus `lossCost` times the weight that is not won
// within the limit. Guesses are tried by rising estimate, until the width is used up or none promises a gain.
// The familiar guesses go first, and a rare one must beat their best by a set part of a guess. None is an avoided word.
// Thousands of words may be left, so colorings are worked out as needed, and not kept in a table.
/** @import { Game, Position } from "./game.js" */
/** @import { Branch } from "./search.js" */
import { GUESS_ROOM, memoKey, NO_GUESS, Search } from "./search.js";

/** @typedef {{cost: number, guess: number}} Found */

/** A trial that stands for all the guesses not yet listed, which are looked through only if its turn comes. */
const OTHER_GUESSES = GUESS_ROOM;
/** @type {Found} */
const HOPELESS = { cost: Infinity, guess: NO_GUESS };
const LAST_BUT_ONE_CAUTION = 8;
const NODES = { wordEstimated: 3, guessEstimated: 20, guessScanned: 2, lettersRead: 5000 };

/** @extends {Search<Found>} */
export class WeightedSearch extends Search {
  /**
   * @param {Game} game
   * @param {Position} position Familiar words bind only its next guess: they could not finish a rare word's game.
   */
  constructor(game, { rows, left, familiar = false }) {
    super(game, left, () => game.legal(rows));
    this.onlyFamiliar = familiar;
    this.isAvoided = this.lexicon.marking([...this.lexicon.avoided]);
    this.seen = new Uint16Array(left.length);
    // By coloring code: a bucket's words, and the sum, the largest and the sum of squares of their weights.
    this.sizes = new Int32Array(this.win + 1);
    this.sums = new Int32Array(this.win + 1);
    this.heaviest = new Int32Array(this.win + 1);
    this.squares = new Float64Array(this.win + 1);
  }

  /** Yields after each first guess that it tries, and last the paths of the words with the best of them. */
  *strategies() {
    let best = HOPELESS;
    for (best of this.#tryGuesses(this.root)) yield;
    if (best !== HOPELESS) yield this.playOut(best.guess);
  }

  /** @param {Branch} branch */
  bestGuess(branch) {
    return branch.members.length > 2 ? this.#lowestCost(branch).guess : this.#playable(branch.members)[0];
  }

  /** @param {Branch} branch */
  #lowestCost(branch) {
    if (branch.turn === this.settings.longestGame - 1) return HOPELESS;
    const key = memoKey(branch);
    let best = this.memo.get(key);
    if (best) return best;
    best = HOPELESS;
    for (best of this.#tryGuesses(branch));
    this.memo.set(key, best);
    return best;
  }

  /**
   * Yields the best so far after each guess that it tries.
   * @type {(branch: Branch) => Generator<Found>}
   */
  *#tryGuesses(branch) {
    const { members, turn } = branch;
    const turns = this.step.weighted;
    const { width, pool, patience, rare_excess, margin } = turns[Math.min(turn, turns.length - 1)];
    const [weight, guessesLeft] = [this.set.weightOf(members), this.limit - turn];
    const floor = this.#floor(weight, this.set.weights[members[0]], guessesLeft);
    const benefitOfDoubt = Math.floor((weight * margin) / 256);
    let [best, toBeat] = [HOPELESS, Infinity];

    for (const isRare of this.onlyFamiliar && !turn ? [false] : [false, true]) {
      if (isRare) toBeat -= Math.floor(weight / this.settings.familiarGain);
      if (toBeat <= floor) return;
      // A guess that cannot win costs at least this. Any word left that was not picked is in the pool.
      const othersFloor = this.#floor(weight, 0, guessesLeft) + (isRare ? Math.floor((weight * rare_excess) / 256) : 0);
      const trials = [{ estimate: othersFloor, guess: OTHER_GUESSES }];
      const addTrials = (/** @type {number[]} */ guesses) => {
        this.spend(guesses.length * (NODES.guessEstimated + NODES.wordEstimated * members.length));
        for (const guess of guesses) {
          const estimate = this.#estimate(members, guess, guessesLeft - 1);
          if (estimate - benefitOfDoubt < toBeat) trials.push({ estimate, guess });
        }
        trials.sort((a, b) => b.estimate - a.estimate || b.guess - a.guess);
      };
      const likeliest = this.#candidates(members, isRare).slice(0, Math.ceil(pool / 2));
      addTrials(likeliest);

      for (let tried = 0, counted = 0; counted < width && tried < patience; ) {
        const trial = trials.pop();
        if (!trial || trial.estimate - benefitOfDoubt >= toBeat) break;
        if (trial.guess === OTHER_GUESSES) {
          addTrials(this.#byLetters(branch, isRare, likeliest, pool));
          continue;
        }
        const cost = this.#costAfter(branch, trial.guess, toBeat);
        if (cost < toBeat) [best, toBeat] = [{ cost, guess: trial.guess }, cost];
        tried++;
        // A guess that turns out far dearer than it looked has met a trap, and does not use up the width.
        if (cost < trial.estimate + Math.floor(weight / 2)) counted++;
        if (!turn) this.shareTried = (Number(isRare) + Math.max(counted / width, tried / patience)) / 2;
        yield best;
      }
    }
  }

  /**
   * The cost of playing `guess`, or a lower bound once that reaches `toBeat`.
   * @type {(branch: Branch, guess: number, toBeat: number) => number}
   */
  #costAfter(branch, guess, toBeat) {
    const buckets = [...this.split(branch.members, guess)].map(([code, members]) => {
      const weight = this.set.weightOf(members);
      const floor = this.#bucketFloor(code, weight, this.set.weights[members[0]], this.limit - branch.turn - 1);
      return { code, members, weight, floor };
    });
    let cost = buckets.reduce((sum, { floor }) => sum + floor, 0);
    for (const { code, members, weight, floor } of buckets)
      if (members.length > 2 && cost < toBeat)
        cost += weight + this.#lowestCost(this.child(branch, guess, code, members)).cost - floor;
    this.spend();
    return cost;
  }

  /**
   * At best the heaviest word is won at once, and all the rest next. One or two words cost just that.
   * @type {(weight: number, heaviest: number, guessesLeft: number) => number}
   */
  #floor(weight, heaviest, guessesLeft) {
    const lost = guessesLeft < 1 ? weight : guessesLeft === 1 ? weight - heaviest : 0;
    return 2 * weight - heaviest + this.settings.lossCost * lost;
  }

  /**
   * The least that a bucket costs, the guess that leads to it included. `later` guesses are left after that one.
   * @type {(code: number, weight: number, heaviest: number, later: number) => number}
   */
  #bucketFloor(code, weight, heaviest, later) {
    if (code !== this.win) return weight + this.#floor(weight, heaviest, later);
    return later < 0 ? weight + this.settings.lossCost * weight : weight;
  }

  /**
   * What the guess looks to cost, from its buckets alone. Infinite if it tells nothing.
   * @type {(members: number[], guess: number, later: number) => number}
   */
  #estimate(members, guess, later) {
    const { seen, sizes, sums, heaviest, squares } = this;
    const [codes, { weights }] = [this.set.coloringsOf(members, guess), this.set];
    let count = 0;
    for (let at = 0; at < members.length; at++) {
      const code = codes[at];
      const weight = weights[members[at]];
      if (!sizes[code]++) {
        seen[count++] = code;
        heaviest[code] = weight;
        sums[code] = squares[code] = 0;
      }
      sums[code] += weight;
      squares[code] += weight * weight;
    }
    let estimate = 0;
    for (let at = 0; at < count; at++) {
      const code = seen[at];
      const weight = sums[code];
      estimate += this.#bucketFloor(code, weight, heaviest[code], later);
      if (sizes[code] > 2) {
        const crowding = (weight * weight - squares[code]) / (weight * weight + 64 * squares[code]);
        const excess = Math.trunc((weight * this.excessByColoring[code] * crowding) / 16);
        estimate += later === 2 ? LAST_BUT_ONE_CAUTION * excess : excess;
      }
      sizes[code] = 0;
    }
    return count === 1 && seen[0] !== this.win ? Infinity : estimate;
  }

  /**
   * The words left that may be played, likeliest first: not the avoided ones, unless there are no others.
   * @param {number[]} members
   */
  #playable(members) {
    const left = members.map((member) => this.words[member]);
    const shown = left.filter((word) => !this.isAvoided[word]);
    return shown.length ? shown : left;
  }

  /**
   * The familiar words among those, or the rare ones. If no familiar word is left, the rare ones count as familiar.
   * @type {(members: number[], isRare: boolean) => number[]}
   */
  #candidates(members, isRare) {
    const words = this.#playable(members);
    const hasFamiliar = words.some((word) => this.lexicon.isFamiliar(word));
    return words.filter((word) => (hasFamiliar && !this.lexicon.isFamiliar(word)) === isRare);
  }

  /**
   * The `pool` familiar guesses, or rare ones, with the best letters, out of the legal ones that are not yet `picked`.
   * @type {(branch: Branch, isRare: boolean, picked: number[], pool: number) => number[]}
   */
  #byLetters(branch, isRare, picked, pool) {
    const { length, data } = this.lexicon;
    const [first, stop] = isRare ? [data.familiarCount, GUESS_ROOM] : [0, data.familiarCount];
    const [legal, playable] = [branch.legal(), this.#playable(branch.members)];
    const [units, { ofWords }] = [this.set.letterUnits(branch.members), this.set.patterns];
    /** @type {number[]} */
    let keys = [];
    const best = () => Array.from(Float64Array.from(keys).sort().subarray(0, pool));
    let least = 0;
    let at = legal.findIndex((guess) => guess >= first);
    const start = at;
    for (; at >= 0 && at < legal.length && legal[at] < stop; at++) {
      const guess = legal[at];
      let score = 0;
      for (let slot = guess * length, end = slot + length; slot < end; slot++) score += units[ofWords[slot]];
      if (score <= least || picked.includes(guess) || (this.isAvoided[guess] && !playable.includes(guess))) continue;
      if (keys.push((2 ** 16 - score) * GUESS_ROOM + guess) > 2 * pool) {
        keys = best();
        least = 2 ** 16 - Math.floor(keys[pool - 1] / GUESS_ROOM);
      }
    }
    this.nodes += NODES.lettersRead + NODES.guessScanned * (at - start);
    return best().map((key) => key % GUESS_ROOM);
  }
}
