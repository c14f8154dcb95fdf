// Choosing a sheet's conditions and their order; generator/atlas/sheets/drafts.py explains it.
/** @import { Work } from "../progress.js" */

/**
 * @typedef {object} Draft
 * @property {number[]} conditions Read from the top.
 * @property {number[][]} served The colorings of each rule.
 * @property {number[]} owners For each coloring, the place of its rule; past the last, if it has none.
 * @property {number[]} costs A coloring's, with the best word for its rule.
 * @property {number} cost
 */

export const ILLEGAL = 2 ** 36;
const POOLED_A_CONDITION = 3;
const MOST_POOLED_CELLS = 4_000_000;
const INSERTIONS_TRIED = 4;

/**
 * The places of the lowest legal costs, the earlier of equal ones first.
 * @param {ArrayLike<number>} costs
 * @param {number} count
 */
export function cheapest(costs, count) {
  /** @type {number[]} */
  const places = [];
  for (let at = 0, bar = ILLEGAL; at < costs.length; at++) {
    if (costs[at] >= bar) continue;
    places.push(at);
    places.sort((a, b) => costs[a] - costs[b] || a - b).splice(count);
    if (places.length === count) bar = costs[places[count - 1]];
  }
  return places;
}

/**
 * @param {Float64Array} sums
 * @param {Float64Array} row
 */
function add(sums, row) {
  for (let word = 0; word < sums.length; word++) sums[word] += row[word];
}

/**
 * Each word's cost over some colorings.
 * @param {Float64Array[]} costs A row a coloring.
 * @param {number[]} colorings
 */
export function summed(costs, colorings) {
  const sums = new Float64Array(costs[0]?.length ?? 0);
  for (const at of colorings) add(sums, costs[at]);
  return sums;
}

/** @param {Float64Array} costs */
function lowestAt(costs) {
  let best = 0;
  for (let at = 1; at < costs.length; at++) if (costs[at] < costs[best]) best = at;
  return best;
}

/**
 * The costs of the words that suit some condition, which are the only ones weighed.
 * @param {number[][]} met Each condition's colorings.
 * @param {Float64Array[]} costs
 * @returns {Work<Float64Array[]>}
 */
export function* pooled(met, costs) {
  /** @type {number[][]} */
  const byRank = Array.from({ length: POOLED_A_CONDITION }, () => []);
  for (const [at, own] of met.entries()) {
    for (const [rank, word] of cheapest(summed(costs, own), POOLED_A_CONDITION).entries()) byRank[rank].push(word);
    yield at / met.length;
  }
  const room = Math.max(1, Math.floor(MOST_POOLED_CELLS / Math.max(1, met.flat().length)));
  const pool = [...new Set(byRank.flat())].slice(0, room);
  return costs.map((row) => Float64Array.from(pool, (word) => row[word]));
}

export class Drafter {
  /**
   * @param {number[][]} met Each condition's colorings.
   * @param {Float64Array[]} costs For each coloring, the cost of each word.
   * @param {number[]} unserved A coloring's cost with no rule.
   */
  constructor(met, costs, unserved) {
    this.met = met;
    this.costs = costs;
    this.unserved = unserved;
    this.drafts = [this.#draft([])];
  }

  /**
   * The best found of at most `size` rules. Each grows from the one before, and then has each rule in turn taken out
   * and the best one put in, until a whole round gains nothing.
   * @param {number} size
   * @returns {Work<Draft>}
   */
  *draft(size) {
    const first = this.drafts.length;
    while (this.drafts.length <= size) {
      let draft = this.#grown(this.drafts[this.drafts.length - 1]);
      for (let place = 0, failures = 0; failures < draft.conditions.length; place++) {
        place %= draft.conditions.length;
        const trial = this.#grown(this.#draft(draft.conditions.filter((_, at) => at !== place)));
        [draft, failures] = trial.cost < draft.cost ? [trial, 0] : [draft, failures + 1];
        yield (this.drafts.length - first) / (size + 1 - first);
      }
      this.drafts.push(draft);
    }
    return this.drafts[size];
  }

  /**
   * Rules that would serve nothing are left out.
   * @param {number[]} wanted
   * @returns {Draft}
   */
  #draft(wanted) {
    const [owners, costs] = [this.unserved.map(() => -1), [...this.unserved]];
    const [conditions, served] = [/** @type {number[]} */ ([]), /** @type {number[][]} */ ([])];
    for (const condition of wanted) {
      const own = this.met[condition].filter((at) => owners[at] < 0);
      if (!own.length) continue;
      const word = lowestAt(summed(this.costs, own));
      for (const at of own) [owners[at], costs[at]] = [conditions.length, this.costs[at][word]];
      conditions.push(condition);
      served.push(own);
    }
    const cost = costs.reduce((sum, own) => sum + own, 0);
    return { conditions, served, owners: owners.map((owner) => (owner < 0 ? served.length : owner)), costs, cost };
  }

  /**
   * With one more rule, anywhere, if that helps. The others' words may change, so the best few are tried out.
   * @param {Draft} draft
   */
  #grown(draft) {
    const { conditions, owners } = draft;
    if (!this.costs[0]?.length) return draft;
    const sums = new Float64Array(this.costs[0].length);
    const insertions = this.met.map((met) => {
      let [change, place, before] = [0, 0, 0];
      sums.fill(0);
      // A new rule takes the colorings that meet it from the rules below it.
      for (let owner = conditions.length; owner >= 0; owner--) {
        const taken = met.filter((at) => owners[at] === owner);
        if (!taken.length) continue;
        for (const at of taken) {
          add(sums, this.costs[at]);
          before += draft.costs[at];
        }
        const own = sums[lowestAt(sums)] - before;
        if (own < change) [change, place] = [own, owner];
      }
      return { change, place };
    });
    const changes = insertions.map(({ change }) => change);
    let best = draft;
    for (const added of cheapest(changes, INSERTIONS_TRIED).filter((own) => changes[own] < 0)) {
      const { place } = insertions[added];
      const trial = this.#draft([...conditions.slice(0, place), added, ...conditions.slice(place)]);
      if (trial.cost < best.cost) best = trial;
    }
    return best;
  }
}
