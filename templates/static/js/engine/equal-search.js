// The search for equally likely words. It gives the same values as generator/search/kernels/search.py, and makes the
// same shortlists as shortlist.py there, which explains floors and estimates.
//
// It is branch and bound. A branch's total is the best of a shortlist of guesses. A guess's total starts at its floor,
// and rises as each of its buckets is searched in turn. Once it reaches the total to beat, the guess is given up.
/** @import { Game, Position } from "./game.js" */
/** @import { Branch } from "./search.js" */
import { colorAgainst } from "./patterns.js";
import { decode } from "./rules.js";
import { GUESS_ROOM, memoKey, NO_GUESS, Search } from "./search.js";
import { byBound } from "./word-set.js";

/**
 * @typedef {{total: number, guess: number}} Found With NO_GUESS, the total is only a lower bound.
 * @typedef {{guess: number, floor: number}} Trial
 */

export const IMPOSSIBLE = 2 ** 30;
const MOST_GRAYS_OF_A_TRAP = 2;
/** What a word that shares its bucket with an earlier one adds to a guess's score. */
const REPEAT = 256;
const NODES = {
  guessScored: 2,
  guessBounded: 3,
  wordIndexed: 200,
  wordEstimated: 4,
  trialKept: 60,
  lettersRead: 30_000,
};

/** @extends {Search<Found>} */
export class EqualSearch extends Search {
  #stamp = 0;

  /**
   * @param {Game} game
   * @param {Position} position
   */
  constructor(game, position) {
    super(game, position.left, () => game.guesses(position));
    const { count } = this.lexicon;
    /** The code of a guess against a member is at member × count + guess, since most time goes on scoring every guess. */
    this.table = new (this.win < 256 ? Uint8Array : Uint16Array)(this.words.length * count);
    for (const [member, word] of this.words.entries())
      colorAgainst(this.lexicon, word, this.root.legal(), this.table.subarray(member * count, (member + 1) * count));
    this.stamps = new Uint32Array(this.win + 1);
    this.sizes = new Uint32Array(this.win + 1);
  }

  /**
   * Yields after each first guess that it tries: the paths of the words if that guess is the best so far.
   * @param {number} toBeat
   * @param {Set<number>} banned Not to be played first. Later guesses may be any.
   * @returns {Generator<number[][] | undefined>}
   */
  *strategies(toBeat, banned) {
    const plain = this.#settle(this.root, banned);
    if (plain.total >= toBeat) return;
    if (plain.guess !== NO_GUESS) return yield this.playOut(plain.guess);
    const guesses = banned.size ? this.root.legal().filter((guess) => !banned.has(guess)) : this.root.legal();
    for (const { guess } of this.#tryGuesses(this.root, guesses, toBeat))
      yield guess === NO_GUESS ? undefined : this.playOut(guess);
  }

  /** @param {Branch} branch */
  bestGuess(branch) {
    return this.#lowestTotal(branch, IMPOSSIBLE).guess;
  }

  /**
   * The branch's total and guess or, only if the total is not under `toBeat`, a lower bound.
   * @type {(branch: Branch, toBeat: number) => Found}
   */
  #lowestTotal(branch, toBeat) {
    const plain = this.#settle(branch);
    if (plain.guess !== NO_GUESS || plain.total === IMPOSSIBLE) return plain;
    const key = memoKey(branch);
    const known = this.memo.get(key) ?? plain;
    if (known.guess !== NO_GUESS || known.total >= toBeat) return known;

    let best = { total: IMPOSSIBLE, guess: NO_GUESS };
    for (const found of this.#tryGuesses(branch, branch.legal(), toBeat)) if (found.total < best.total) best = found;
    this.memo.set(key, best);
    return best;
  }

  /**
   * What each guess on the branch's shortlist comes to. Each must beat those before it.
   * @type {(branch: Branch, guesses: number[], toBeat: number) => Generator<Found>}
   */
  *#tryGuesses(branch, guesses, toBeat) {
    const { members, turn } = branch;
    const turns = this.isHard ? this.step.hard : this.step.normal;
    const [width, pool] = turns[Math.min(turn, turns.length - 1)];
    const isByFloor = members.length <= this.settings.mostPairedWords;
    this.spend();
    const trials = isByFloor ? this.#byFloors(members, guesses, pool, toBeat) : this.#byLetters(members, guesses, pool);
    let tried = 0;
    const shortlist = trials.slice(0, this.settings.patience * width);
    for (let at = 0; at < shortlist.length; at++) {
      const { guess, floor } = shortlist[at];
      if (!turn) this.shareTried = Math.max(tried / width, at / shortlist.length);
      // In order of floors, no later guess can do better.
      if (floor >= toBeat && isByFloor) return yield { total: floor, guess: NO_GUESS };
      const tellsNothing = floor === 3 * members.length - 1;
      const leavesTooManyForTheLastGuess = this.limit - turn === 2 && floor > 2 * members.length;
      if (tellsNothing || leavesTooManyForTheLastGuess) continue;
      this.spend();
      const { total, isTrapped } = this.#totalAfter(branch, { guess, floor }, toBeat);
      yield { total, guess: total < toBeat ? guess : NO_GUESS };
      toBeat = Math.min(toBeat, total);
      if (!isTrapped && ++tried === width) return;
    }
  }

  /**
   * The total of playing a guess, or a lower bound that reaches `toBeat`.
   * @type {(branch: Branch, trial: Trial, toBeat: number) => {total: number, isTrapped: boolean}}
   */
  #totalAfter(branch, { guess, floor: total }, toBeat) {
    const laterGuesses = this.limit - branch.turn - 1;
    /** @type {{child: Branch, code: number, bound: number, isExact: boolean}[]} */
    const buckets = [];
    for (const [code, members] of this.split(branch.members, guess)) {
      // Given two more guesses, a pair costs just what the floor counts for it.
      if (members.length < Math.min(3, laterGuesses + 1)) continue;
      const child = this.child(branch, guess, code, members);
      buckets.push({ child, code, bound: 2 * members.length - 1, isExact: false });
    }
    /** @type {(bucket: (typeof buckets)[number], room: number) => void} */
    const raise = (bucket, room) => {
      const found = this.#lowestTotal(bucket.child, room);
      const bound = Math.max(found.total, bucket.bound);
      total += bound - bucket.bound;
      [bucket.bound, bucket.isExact] = [bound, found.guess !== NO_GUESS];
    };

    // With few letters unknown, as in _IGHT, hard mode may be unable to tell the words apart in time. A guess that
    // walks into such a trap does not use up the shortlist's width.
    for (const bucket of this.isHard ? buckets : []) {
      if (bucket.child.members.length <= laterGuesses) continue;
      if (decode(bucket.code, this.lexicon.length).replace(/[YG]/g, "").length > MOST_GRAYS_OF_A_TRAP) continue;
      raise(bucket, IMPOSSIBLE);
      if (bucket.bound === IMPOSSIBLE) return { total, isTrapped: true };
    }
    // Cheapest first: what is plain or remembered, and only then a whole search.
    for (const mostRoom of [0, IMPOSSIBLE])
      for (const bucket of buckets)
        if (total < toBeat && !bucket.isExact) raise(bucket, Math.min(mostRoom, toBeat - total + bucket.bound));
    return { total, isTrapped: false };
  }

  /**
   * Where playing a possible answer is plainly best, its total; otherwise a lower bound. One that tells all n words
   * apart totals 2n - 1. Failing that nothing beats 2n, which one that leaves a single pair reaches.
   * @type {(branch: Branch, banned?: Set<number>) => Found}
   */
  #settle({ members, turn }, banned) {
    const guessesLeft = this.limit - turn;
    if (guessesLeft < Math.min(members.length, 2)) return { total: IMPOSSIBLE, guess: NO_GUESS };
    let nearPerfect = NO_GUESS;
    for (const member of members) {
      const guess = this.words[member];
      if (banned?.has(guess)) continue;
      const repeats = Math.floor(this.#score(guess, members, REPEAT) / REPEAT);
      if (repeats === 0) return { total: 2 * members.length - 1, guess };
      if (repeats === 1 && guessesLeft > 2 && nearPerfect === NO_GUESS) nearPerfect = guess;
    }
    return { total: 2 * members.length, guess: nearPerfect };
  }

  /**
   * REPEAT for each word that shares its bucket with an earlier one, plus the pairs that share a bucket.
   * It stops counting once past `cutoff`.
   * @type {(guess: number, members: number[], cutoff: number) => number}
   */
  #score(guess, members, cutoff) {
    const { table, stamps, sizes } = this;
    const { count } = this.lexicon;
    const stamp = ++this.#stamp;
    let repeats = 0,
      pairs = 0,
      at = 0;
    for (; at < members.length && repeats <= cutoff; at++) {
      const code = table[members[at] * count + guess];
      if (stamps[code] === stamp) {
        repeats += REPEAT;
        pairs += sizes[code]++;
      } else {
        stamps[code] = stamp;
        sizes[code] = 1;
      }
    }
    this.nodes += at + NODES.guessScored;
    return repeats + Math.min(pairs, REPEAT - 1);
  }

  /**
   * The shortlist for a few words: the `pool` guesses with the lowest floors. No member may split them perfectly.
   * @type {(members: number[], legal: number[], pool: number, toBeat: number) => Trial[]}
   */
  #byFloors(members, legal, pool, toBeat) {
    const lowest = 2 * members.length;
    let cutoff = Math.min(toBeat - lowest, members.length) * REPEAT - 1;
    /** @type {number[]} */
    const keys = [];
    let next = 0;
    const answers = [...members.map((member) => this.words[member]), GUESS_ROOM];
    for (let at = 0; at < legal.length; at++) {
      const guess = legal[at];
      while (answers[next] < guess) next++;
      const bonus = answers[next] === guess ? REPEAT : 0;
      const score = this.#score(guess, members, cutoff + bonus) - bonus;
      if (score === 0) return [{ guess, floor: lowest }];
      if (score <= cutoff && keys.push(score * GUESS_ROOM + guess) > 2 * pool + 32) {
        this.nodes += NODES.trialKept * keys.length;
        keys.sort((a, b) => a - b).splice(pool);
        cutoff = Math.floor(keys[pool - 1] / GUESS_ROOM);
      }
    }
    this.nodes += NODES.trialKept * keys.length;
    const trials = keys
      .sort((a, b) => a - b)
      .map((key) => ({ guess: key % GUESS_ROOM, floor: lowest + Math.floor(key / GUESS_ROOM / REPEAT) }));
    // The last entry stands for all the guesses that were cut off.
    return [...trials, { guess: NO_GUESS, floor: toBeat }].slice(0, pool);
  }

  /**
   * The shortlist for many words: the `pool` guesses with the best letters, in order of their estimates.
   * @type {(members: number[], legal: number[], pool: number) => Trial[]}
   */
  #byLetters(members, legal, pool) {
    const { table, sizes } = this;
    const { count } = this.lexicon;
    this.nodes += NODES.lettersRead + NODES.guessBounded * count + NODES.wordIndexed * members.length;
    this.nodes += Math.min(pool, legal.length) * (NODES.trialKept + NODES.wordEstimated * members.length);
    sizes.fill(0);
    const trials = Array.from(byBound(legal, this.set.bounds(members)).subarray(0, pool), (guess) => {
      for (const member of members) sizes[table[member * count + guess]]++;
      let floor = 3 * members.length - sizes[this.win],
        excess = 0;
      for (const member of members) {
        const code = table[member * count + guess];
        const size = sizes[code];
        if (!size) continue;
        floor--;
        excess += Math.floor((16 * size * (size - 1)) / (size + 64)) * this.excessByColoring[code];
        sizes[code] = 0;
      }
      return { guess, floor, estimate: 16 * floor + Math.floor(excess / 16) };
    });
    return trials.sort((a, b) => a.estimate - b.estimate || a.floor - b.floor || a.guess - b.guess);
  }
}
