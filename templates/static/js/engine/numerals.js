// Numbers as people read them, as in generator/basics/numerals.py.

export const SEPARATORS = { decimal: ".", group: "," };

// Keeps an exact half, such as 67/40, from falling short in binary.
const HALF = 0.5 + 1e-7;

/**
 * @param {number} number
 * @param {number} digits
 */
export function fixed(number, digits = 0) {
  const [whole, fraction] = (Math.floor(number * 10 ** digits + HALF) / 10 ** digits).toFixed(digits).split(".");
  return (
    whole.replace(/\B(?=(\d{3})+$)/g, SEPARATORS.group).replace("-", "−") +
    (fraction ? SEPARATORS.decimal + fraction : "")
  );
}

/** @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.00005) return "<0.01%";
  return `${fixed(100 * share, share > 0 && share < 0.001 ? 2 : 1)}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun, plural = `${noun}s`) => `${fixed(count)} ${count === 1 ? noun : plural}`;
