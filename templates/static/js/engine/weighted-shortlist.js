// Which guesses the search tries on a list with weights, and what each looks to cost; see weighted-search.js.
// Thousands of words may be left, so colorings are summed from the guess's patterns as needed, and not kept in a table.
import { WEIGHT_ONE, weightLogWeight } from "./bits.js";
import { letterCode } from "./patterns.js";
import { GUESS_ROOM, SearchSpace } from "./search-space.js";
import { likeliestFirst } from "./weights.js";
import { LETTER_UNITS, WordSet } from "./word-set.js";

const LAST_BUT_ONE_CAUTION = 8;
// Prices in nodes, as in shortlist.js.
export const NODES = { wordKeyed: 3, guessKeyed: 20, wordSplit: 30, guessScanned: 2, lettersMeasured: 5000 };

export class WeightedShortlister extends SearchSpace {
  /** @type {Uint16Array[]} */
  #columns = [];

  /**
   * @param {import("./lexicon.js").Lexicon} lexicon
   * @param {import("./game.js").Position} position One with weights.
   */
  constructor(lexicon, { left: words, weights, legal, laterLegal = legal, mode }) {
    super(lexicon, likeliestFirst(words, weights), laterLegal, mode === "hard");
    this.set = new WordSet(lexicon, this.words, weights);
    this.isAvoided = lexicon.marking([...lexicon.avoided]);
    this.weights = this.set.ownWeights;
    this.codes = new Uint16Array(words.length);
    this.seen = new Uint16Array(words.length);
    // A bucket's words, and the sum, the largest and the sum of squares of their weights.
    this.sizes = new Int32Array(this.win + 1);
    this.sums = new Int32Array(this.win + 1);
    this.heaviest = new Int32Array(this.win + 1);
    this.squares = new Float64Array(this.win + 1);
    const { letter } = this.set.patterns;
    this.held = new Int32Array(letter.length);
    this.units = new Int32Array(letter.length);
    /** @type {Map<string, number[]>} */
    this.patternsByLetter = new Map();
    for (let pattern = 1; pattern < letter.length; pattern++)
      if (!this.patternsByLetter.get(letter[pattern])?.push(pattern))
        this.patternsByLetter.set(letter[pattern], [pattern]);
  }

  /**
   * At best the heaviest word is won at once, and all the rest next. One or two words cost just that.
   * @param {number} weight
   * @param {number} heaviest
   * @param {number} guessesLeft
   */
  floor(weight, heaviest, guessesLeft) {
    const lost = guessesLeft < 1 ? weight : guessesLeft === 1 ? weight - heaviest : 0;
    return 2 * weight - heaviest + this.settings.lossCost * lost;
  }

  /**
   * The least that a bucket costs, the guess that leads to it included.
   * @param {number} code
   * @param {number} weight
   * @param {number} heaviest
   * @param {number} later The guesses left after that one.
   */
  bucketFloor(code, weight, heaviest, later) {
    if (code !== this.win) return weight + this.floor(weight, heaviest, later);
    return later < 0 ? weight + this.settings.lossCost * weight : weight;
  }

  /** @param {number[]} members */
  weightOf(members) {
    let weight = 0;
    for (const member of members) weight += this.weights[member];
    return weight;
  }

  /**
   * The members in each of the guess's buckets, by coloring code, in the order of their first words.
   * @param {number[]} members
   * @param {number} guess
   */
  split(members, guess) {
    this.nodes += NODES.wordSplit * members.length;
    const codes = this.#colorings(members, guess);
    /** @type {Map<number, number[]>} */
    const buckets = new Map();
    members.forEach((member, at) => {
      if (!buckets.get(codes[at])?.push(member)) buckets.set(codes[at], [member]);
    });
    return buckets;
  }

  /**
   * The guess's estimated cost. Infinite if it tells nothing.
   * @param {number[]} members
   * @param {number} guess
   * @param {number} later
   */
  key(members, guess, later) {
    const { weights, seen, sizes, sums, heaviest, squares } = this;
    const codes = this.#colorings(members, guess);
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
    let key = 0;
    for (let at = 0; at < count; at++) {
      const code = seen[at];
      const weight = sums[code];
      key += this.bucketFloor(code, weight, heaviest[code], later);
      if (sizes[code] > 2) {
        const crowding = (weight * weight - squares[code]) / (weight * weight + 64 * squares[code]);
        key += Math.trunc((weight * this.byColoring[code] * crowding) / 16) * (later === 2 ? LAST_BUT_ONE_CAUTION : 1);
      }
      sizes[code] = 0;
    }
    return count === 1 && seen[0] !== this.win ? Infinity : key;
  }

  /**
   * The words left that may be played: not the avoided ones, unless there are no others.
   * @param {number[]} members
   */
  #playable(members) {
    const left = members.map((member) => this.words[member]);
    const shown = left.filter((word) => !this.isAvoided[word]);
    return shown.length ? shown : left;
  }

  /**
   * Up to `count` of the likeliest familiar words, or rare ones. If no familiar word is left, the rare ones count as such.
   * @param {number[]} members
   * @param {boolean} isRare
   * @param {number} count
   */
  likeliest(members, isRare, count) {
    const words = this.#playable(members);
    const hasFamiliar = words.some((word) => this.lexicon.isFamiliar(word));
    return words.filter((word) => (hasFamiliar && !this.lexicon.isFamiliar(word)) === isRare).slice(0, count);
  }

  /**
   * The `pool` familiar guesses, or rare ones, with the best letters, out of those of `legal` that are not `picked`.
   * @param {number[]} members
   * @param {number[]} legal
   * @param {boolean} isRare
   * @param {number[]} picked
   * @param {number} pool
   */
  byLetters(members, legal, isRare, picked, pool) {
    const { familiarCount } = this.lexicon.data;
    const [first, stop] = isRare ? [familiarCount, GUESS_ROOM] : [0, familiarCount];
    const [units, playable] = [this.#letterUnits(members), this.#playable(members)];
    const { ofWords } = this.set.patterns;
    const { length } = this.lexicon;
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
    this.nodes += NODES.lettersMeasured + NODES.guessScanned * (at - start);
    return best().map((key) => key % GUESS_ROOM);
  }

  /**
   * The entropy of each pattern's tiles, in LETTER_UNITS, rounded up.
   * @param {number[]} members
   */
  #letterUnits(members) {
    const { held, units, sizes } = this;
    const { ofWords, places } = this.set.patterns;
    const { length } = this.lexicon;
    held.fill(0);
    for (const member of members)
      for (let slot = this.words[member] * length, stop = slot + length; slot < stop; slot++)
        held[ofWords[slot]] += this.weights[member];
    const weight = this.weightOf(members);
    const [unsplit, unit] = [weightLogWeight(weight), weight * (WEIGHT_ONE / LETTER_UNITS)];
    for (const patterns of this.patternsByLetter.values()) {
      const kinds = patterns.filter((pattern) => held[pattern]);
      const ofLacking = weightLogWeight(kinds.reduce((lacking, kind) => lacking - held[kind], weight));
      for (const pattern of patterns) {
        let [spread, count] = [ofLacking, 0];
        for (const kind of kinds) {
          const code = letterCode(places[pattern], places[kind], length);
          if (!sizes[code]) this.seen[count++] = code;
          sizes[code] += held[kind];
        }
        for (let at = 0; at < count; at++) {
          spread += weightLogWeight(sizes[this.seen[at]]);
          sizes[this.seen[at]] = 0;
        }
        units[pattern] = Math.floor(Math.max(0, unsplit - spread) / unit) + 1;
      }
    }
    return units;
  }

  /**
   * The guess's code against each member. The next call overwrites them.
   * @param {number[]} members
   * @param {number} guess
   */
  #colorings(members, guess) {
    const { codes, set } = this;
    const { length } = this.lexicon;
    for (let place = 0; place < length; place++) {
      const pattern = set.patterns.ofWords[guess * length + place];
      this.#columns[pattern] ??= new Uint16Array(set.column(pattern).buffer);
      const column = this.#columns[pattern];
      if (place) for (let at = 0; at < members.length; at++) codes[at] += column[members[at]];
      else for (let at = 0; at < members.length; at++) codes[at] = column[members[at]];
    }
    return codes;
  }
}
