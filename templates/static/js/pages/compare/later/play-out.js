// How long each opener's games take: as the build found or, for an opener that it passed over, by a quick search.

import { isWin } from "../../../engine/rules.js";
import { weightOf } from "../../../engine/weights.js";
import { lexicon } from "../../../ui/current.js";
import { chosen } from "../../../ui/options.js";

/**
 * @typedef {import("../entries.js").Entry} Entry
 * @typedef {import("../../../ui/job-worker.js").JobWorker} JobWorker
 */

/** @type {Map<string, number[] | undefined>} */
const searched = new Map();

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The weight won with 1, 2, ... guesses. Undefined if some coloring leaves too many words for a search.
 * @param {Parameters<typeof import("../../../engine/jobs.js").openerTable>[1]} input
 * @param {JobWorker} worker
 */
async function search(input, worker) {
  const won = [0];
  for (const { coloring, quickest } of await worker.run("openerTable", input)) {
    if (isWin(coloring)) won[0] = weightOf([input.opener], lexicon.list(input.list).weights);
    else if (!quickest?.lengths) return undefined;
    else for (const [at, weight] of quickest.lengths.entries()) won[at + 1] = (won[at + 1] ?? 0) + weight;
  }
  return won;
}

/** @param {number[]} won */
const asChances = (won) => won.map((weight) => weight / sum(won));

/**
 * Gives `games` to the entries that lack them, where it can.
 * @param {Entry[]} entries
 * @param {JobWorker} worker
 * @param {() => boolean} isWanted
 * @returns {Promise<(number[] | undefined)[]>} For each, the chances of winning with 1, 2, ... guesses.
 */
export async function playOut(entries, worker, isWanted) {
  const [{ list }, mode] = [chosen, /** @type {"normal" | "hard"} */ (chosen.mode)];
  for (const entry of entries.filter(({ games }) => !games)) {
    if (!isWanted()) break;
    const key = [entry.guess, list, mode].join();
    const won = searched.get(key) ?? (await search({ opener: entry.guess, list, mode }, worker).catch(() => undefined));
    if (!won) continue;
    searched.set(key, won);
    const chances = asChances(won);
    entry.games = {
      mean: sum(chances.map((chance, at) => chance * (at + 1))),
      worst: won.length,
      risk: lexicon.list(list).weights && sum(chances.slice(lexicon.limit)),
      won,
      isQuick: true,
    };
  }
  return entries.map(({ games }) => games && asChances(games.won));
}
