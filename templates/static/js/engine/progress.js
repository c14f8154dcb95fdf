// Long work is a generator. It yields now and then with the share of it that is done, from 0 to 1, and never goes back.

/**
 * @template Outcome
 * @typedef {Generator<number, Outcome>} Work
 */

/**
 * Does some work as the part of a larger one that lies between two of its shares.
 * @template Outcome
 * @param {number} from
 * @param {number} to
 * @param {Work<Outcome>} work
 * @returns {Work<Outcome>}
 */
export function* part(from, to, work) {
  let step = work.next();
  for (; !step.done; step = work.next()) yield from + (to - from) * step.value;
  yield to;
  return step.value;
}

/**
 * Works on each item in turn, and gives each a part by its size.
 * @template Item, Outcome
 * @param {Item[]} items
 * @param {(item: Item) => number} sizeOf
 * @param {(item: Item, at: number) => Work<Outcome>} workOn
 * @returns {Work<Outcome[]>}
 */
export function* inTurn(items, sizeOf, workOn) {
  const whole = items.reduce((sum, item) => sum + sizeOf(item), 0) || 1;
  const outcomes = [];
  let done = 0;
  for (const [at, item] of items.entries()) {
    outcomes.push(yield* part(done / whole, (done + sizeOf(item)) / whole, workOn(item, at)));
    done += sizeOf(item);
  }
  return outcomes;
}
