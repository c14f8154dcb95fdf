// The list `current` as it stood on any day, exactly as generator/words/current.py and history.py have it.

/**
 * Days are puzzles' numbers, and words are indexes.
 * @typedef {object} Model See generator/site/data/files.py.
 * @property {[group: number, parts: number][]} kinds
 * @property {number[]} kindOf Each word's kind until it is used, or -1 if it is not on the list until then.
 * @property {[day: number, word: number][]} dated
 * @property {[reach: number | null, words: number[]][]} undated
 * @property {number[]} priorShares
 * @property {number} priorPuzzles
 * @property {number} recentPuzzles
 * @property {number} fullGroup
 * @property {[days: number, parts: number][]} partsByAge
 * @property {number} undatedParts
 * @property {number} scale
 */

const [USED, COMMON] = [0, 3];

/**
 * @param {Model} model
 * @param {number} day
 * @returns {Model}
 */
export const before = (model, day) => ({
  ...model,
  dated: model.dated.filter(([own]) => own < day),
  undated: model.undated.filter(([reach]) => reach !== null && reach < day),
});

/**
 * @param {Model} model
 * @returns {{words: number[], weights: Float64Array, through: number}} `weights` is by word, with 0 for a word that is
 *   not on the list. The last day is -1 if there is none.
 */
export function currentList(model) {
  const { dated, undated, fullGroup, priorShares } = model;
  const reachOf = new Map(undated.flatMap(([reach, words]) => words.map((word) => [word, reach])));
  const through = Math.max(dated.at(-1)?.[0] ?? -1, ...[...new Set(reachOf.values())].map((reach) => reach ?? -1));
  /** @type {([group: number, parts: number] | undefined)[]} */
  const kinds = model.kindOf.map((kind) => model.kinds[kind]);
  const groups = dated.map(([day, word]) => {
    const group = (reachOf.get(word) ?? day) < day ? USED : (kinds[word]?.[0] ?? COMMON);
    kinds[word] = [USED, model.partsByAge.find(([days]) => through - day >= days)?.[1] ?? 0];
    return group;
  });
  for (const word of reachOf.keys()) if (kinds[word]?.[0] !== USED) kinds[word] = [USED, model.undatedParts];

  const shares = priorShares.map((share) => share * model.priorPuzzles);
  for (const group of groups.slice(-model.recentPuzzles)) shares[group] += 1000;

  const [sizes, totals] = [shares.map(() => 0), shares.map(() => 0)];
  for (const [group, parts] of kinds.filter((kind) => kind !== undefined)) {
    sizes[group]++;
    totals[group] += parts;
  }
  const weights = Float64Array.from(kinds, (kind) => {
    if (!kind) return 0;
    const [group, parts] = kind;
    const share = model.scale * shares[group] * Math.min(sizes[group], fullGroup);
    return Math.floor((share * parts) / (fullGroup * totals[group]));
  });
  const factor = Math.floor((2 ** 31 - 1) / weights.reduce((sum, weight) => sum + weight));
  const words = [...kinds.keys()].filter((word) => kinds[word]);
  return { words, weights: weights.map((weight) => weight * factor), through };
}
