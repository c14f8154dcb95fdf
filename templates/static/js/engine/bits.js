// Entropy in fixed point, as in generator/analysis/bits.py, so that ties fall exactly as they do there.

export const ONE = 2 ** 32;
let table = new Float64Array(0);

/**
 * n·log2 n in units of 1 / ONE, for n from 0 to at least `largest`. log2 n is the sum of its primes' rounded logs.
 * @param {number} largest
 */
export function nLogN(largest) {
  if (table.length > largest) return table;
  const logs = new Float64Array(2 * largest + 2);
  for (let prime = 2; prime < logs.length; prime++) {
    if (logs[prime]) continue;
    const log = Math.round(Math.log2(prime) * ONE);
    for (let power = prime; power < logs.length; power *= prime) {
      for (let multiple = power; multiple < logs.length; multiple += power) logs[multiple] += log;
    }
  }
  table = logs.map((log, n) => log * n);
  return table;
}

/**
 * The entropy of a split of `count` words, given its spread: the sum of n·log2 n over its buckets.
 * @param {number} spread
 * @param {number} count
 */
export const bitsOf = (spread, count) => (nLogN(count)[count] - spread) / (count * ONE);
