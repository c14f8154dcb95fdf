// The visitor's games in localStorage. Each has a key of its own, so neither a second tab, a failed write nor a
// damaged entry can harm another. What cannot be read is left as it is.
import { readRows, readWord } from "../../ui/links.js";
import { SITE } from "../../urls.js";

/**
 * @typedef {object} KeptGame
 * @property {number} version
 * @property {string} rows As in a link, and so are the next four.
 * @property {string} [answer]
 * @property {string} [date]
 * @property {string} mode
 * @property {string} list
 * @property {true} [familiar] If it was graded against familiar words only.
 * @property {string} day The puzzle's date, or else the day of its first review.
 * @property {number} added In milliseconds, which orders the games of one day.
 * @property {number | null} cost
 * @property {number | null} luck
 * @property {true} [partial] If the cost and the luck leave out first guesses that have no grade.
 */

export const VERSION = 1;
const PREFIX = `wordle-atlas-game:${SITE.pathname}:`;

/** @param {string | null} text */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** @param {any} game */
export function isSound(game) {
  try {
    const { version, rows, answer, day, date = day, mode, list, familiar, added, cost, luck, partial } = game;
    if (answer !== undefined) readWord(answer);
    return (
      version === VERSION &&
      readRows(rows).length > 0 &&
      new Date(day).toISOString().slice(0, 10) === day &&
      date === day &&
      [mode, list].every((name) => typeof name === "string") &&
      (familiar === undefined || familiar === true) &&
      Number.isFinite(added) &&
      (partial === undefined || (partial === true && cost !== null)) &&
      (cost === null || (cost >= 0 && Number.isFinite(cost) && Number.isFinite(luck)))
    );
  } catch {
    return false;
  }
}

/**
 * The same guesses on another day are another game.
 * @param {{day: string, rows: string}} game
 */
export const idOf = ({ day, rows }) => `${day}:${rows}`;

/** @param {KeptGame} game */
const keyOf = (game) => PREFIX + idOf(game);

/**
 * Where version 1.1.0 kept a game. It stays there only if storage is too full to move it.
 * @param {KeptGame} game
 */
const oldKeyOf = (game) => PREFIX + game.rows;

/** @param {KeptGame} game */
function removeFromOldKey(game) {
  const old = parsed(localStorage.getItem(oldKeyOf(game)));
  if (isSound(old) && old.day === game.day) localStorage.removeItem(oldKeyOf(game));
}

/** The games, oldest first, and the number of entries that could not be read. */
export function keptGames() {
  /** @type {Map<string, KeptGame>} */
  const games = new Map();
  let unread = 0;
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const game = parsed(localStorage.getItem(key));
      if (isSound(game) && [keyOf(game), oldKeyOf(game)].includes(key)) {
        games.set(idOf(game), game);
        if (key === oldKeyOf(game)) write(game);
      } else unread++;
    }
  } catch {
    // Storage is blocked, which the first write will tell.
  }
  return { games: [...games.values()].sort((a, b) => a.day.localeCompare(b.day) || a.added - b.added), unread };
}

/**
 * False if storage is full or blocked, or a newer version of the site has kept this game.
 * @param {KeptGame} game
 */
export function write(game) {
  try {
    if (parsed(localStorage.getItem(keyOf(game)))?.version > VERSION) return false;
    localStorage.setItem(keyOf(game), JSON.stringify(game));
    removeFromOldKey(game);
    return true;
  } catch {
    return false;
  }
}

/** @param {KeptGame} game */
export function remove(game) {
  localStorage.removeItem(keyOf(game));
  removeFromOldKey(game);
}
