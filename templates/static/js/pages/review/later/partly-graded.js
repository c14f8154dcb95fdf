// Which kept games have no grade for their first guesses. Their skill and luck are sums of fewer terms than the others'.
// A kept game does not say so, and it is told from its rows and its figures.

import { isWin } from "../../../engine/rules.js";
import { lexicon, site } from "../../../ui/current.js";
import { readRows } from "../../../ui/links.js";

/**
 * @typedef {import("../store.js").KeptGame} KeptGame
 * @typedef {import("../../../engine/lexicon.js").Row} Row
 */

/** As in `isOpenable` in engine/jobs.js. */
const [MOST_TABLED_WORDS, MOST_TABLED_COLORINGS] = [4000, 60_000_000];

const inHundredths = (/** @type {number} */ guesses) => Math.round(100 * guesses + 1e-7);

/**
 * Whether the browser's own search can grade the opener and the guess after it, and so all that follow.
 * @param {number[]} words
 * @param {Row} opener
 */
function isInReach(words, opener) {
  const { mostLiveWords } = lexicon.data.search;
  if (words.length > MOST_TABLED_WORDS && words.length * lexicon.count > MOST_TABLED_COLORINGS) return false;
  return words.length <= mostLiveWords || lexicon.fitting(words, [opener]).length <= mostLiveWords;
}

/**
 * Whether its figures add up to the atlas's average game, which they do if they count from the first guess:
 * guesses played + guesses still needed = par + cost − luck.
 * @param {KeptGame} game
 * @param {Row[]} rows
 */
function startsFromPar({ list, mode, cost, luck }, rows) {
  const par = site.bestOpeners[list]?.[mode]?.any.mean;
  if (!par) return false;
  const isSolved = isWin(rows[rows.length - 1].coloring);
  // What a lost game still needed is not kept, but n words take at least 2n − 1 guesses in all, and mostly just that.
  const stillNeeded = isSolved ? 0 : 2 - 1 / lexicon.fitting(lexicon.list(list).words, rows).length;
  const excess = inHundredths(rows.length + stillNeeded - (cost ?? 0) + (luck ?? 0)) - inHundredths(par);
  // Where they take more, the built list gets the benefit of the doubt, since the build grades most of its openers.
  return excess === 0 || (excess < 0 && !isSolved && list === site.builtList);
}

/** @param {KeptGame} game */
export function isPartlyGraded(game) {
  const list = lexicon.lists.find(({ name }) => name === game.list);
  // With weights, the search takes any number of words.
  if (game.cost === null || !list || list.weights) return false;
  const rows = readRows(game.rows);
  // Beyond the browser's reach, the grades may have come from the build.
  return !startsFromPar(game, rows) && !isInReach(list.words, rows[0]);
}
