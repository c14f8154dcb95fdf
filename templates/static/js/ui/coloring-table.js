// Reading an opener page's table back. generator/pages/coloring_rows.py writes it, and describes the layout.
import { lexicon } from "./current.js";

/**
 * @typedef {{guess: number, buckets: number, largest: number}} Informative
 * @typedef {{informative: Informative, quickest: import("../engine/play.js").Result | null}} FollowUps
 * @typedef {{coloring: string, size: number, normal?: FollowUps, hard?: FollowUps}} TableRow A win has no follow-ups.
 */

const FIRST_FOLLOW_UP = 4;

/**
 * @param {HTMLTableRowElement} row
 * @returns {TableRow}
 */
export function readRow(row) {
  const read = { coloring: row.id, size: Number(row.cells[1].textContent?.replaceAll(",", "")) };
  if (!/[BY]/.test(row.id)) return read;
  const data = String(row.dataset.f)
    .split("/")
    .map((part) => part.split(",").map(Number));
  const guesses = [...row.cells]
    .slice(FIRST_FOLLOW_UP)
    .map((cell) => Number(lexicon.find(String(cell.firstChild?.textContent))));
  const [normal, hard] = [0, 1].map((mode) => {
    const [buckets, largest] = data[mode];
    const informative = { guess: guesses[guesses.length - 2 + mode], buckets, largest };
    if (data.length === 2) return { informative, quickest: null };
    const [total, worst, proven, ...losers] = data[2 + mode];
    return { informative, quickest: { guess: guesses[mode], total, worst, proven: proven === 1, losers } };
  });
  return { ...read, normal, hard };
}
