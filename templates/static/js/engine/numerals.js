// Numbers as people read them, as in generator/site/translation/translator.py.
import { LOCALE } from "./locale.js";

const GROUP_STARTS = new RegExp(`\\B(?=(\\d{${LOCALE.group_size}})*\\d{3}$)`, "g");
// Keeps an exact half, such as 67/40, from falling short in binary.
const HALF = 0.5 + 1e-7;

/**
 * @param {number} number
 * @param {number} digits
 */
export function fixed(number, digits = 0) {
  const [whole, fraction] = (Math.floor(number * 10 ** digits + HALF) / 10 ** digits).toFixed(digits).split(".");
  const grouped = whole.replace(GROUP_STARTS, LOCALE.group).replace("-", LOCALE.minus);
  return fraction ? grouped + LOCALE.decimal + fraction : grouped;
}

/**
 * A percentage to a chosen number of decimals, by default none.
 * @param {number} share
 */
export const roundPercent = (share, digits = 0) => LOCALE.percent.replace("#", fixed(100 * share, digits));

/** @param {number} share */
export function percent(share) {
  if (share > 0 && share < 0.00005) return `<${roundPercent(0.0001, 2)}`;
  return roundPercent(share, share > 0 && share < 0.001 ? 2 : 1);
}

/**
 * A chance below 1 is never rounded up to 100%.
 * @param {number} chance
 */
export function chanceText(chance) {
  if (chance === 0) return roundPercent(0);
  return chance < 1 && chance > 0.999 ? `>${percent(0.999)}` : percent(chance);
}
