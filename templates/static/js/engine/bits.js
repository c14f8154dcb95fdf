// Entropy in fixed point, as in generator/game/bits.py, so that ties fall exactly as they do there.

export const ONE = 2 ** 32;
export const WEIGHT_ONE = 2 ** 16;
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
 * weight·log2 weight in units of 1 / WEIGHT_ONE. Math.log2 differs between engines in its last digit, and a series does not.
 * @param {number} weight A whole number below 2 ** 31.
 */
export function weightLogWeight(weight) {
  const exponent = 31 - Math.clz32(weight | 1);
  const centre = (1 << exponent) * Math.SQRT2;
  const ratio = (weight - centre) / (weight + centre);
  const square = ratio * ratio;
  const series = ((((square / 13 + 1 / 11) * square + 1 / 9) * square + 1 / 7) * square + 1 / 5) * square + 1 / 3;
  const log = exponent + 0.5 + 2 * Math.LOG2E * ratio * (series * square + 1);
  return Math.floor(weight * log * WEIGHT_ONE + 0.5);
}
