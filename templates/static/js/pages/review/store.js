// The visitor's games in localStorage, and in exported files. Each game has a key of its own, so neither a second tab,
// a failed write nor a damaged entry can harm another. What cannot be read is left as it is.

import { t, tn } from "../../engine/text.js";
import { byId, element, fill, saveFile, say, sentences } from "../../ui/dom.js";
import { readRows, readWord, rowsText } from "../../ui/links.js";
import { rich } from "../../ui/rich.js";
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
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** @param {any} game */
function isSound(game) {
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

const FORMAT = "wordle-atlas-games";
const MOST_BYTES = 5_000_000;

export function exportGames() {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, games: keptGames().games }, null, 1);
  saveFile(new Blob([text], { type: "application/json" }), `${FORMAT}.json`);
}

/** @param {any} found */
function problemWith(found) {
  if (found?.format === FORMAT && found.version > VERSION) return t("That file is from a newer version of this site.");
  if (found?.format !== FORMAT || found.version !== VERSION || !Array.isArray(found.games))
    return t("That is not a file of exported games.");
  const at = found.games.findIndex((/** @type {unknown} */ game) => !isSound(game));
  return at >= 0 && t("Game {number} in that file is damaged, or has words that this site lacks.", { number: at + 1 });
}

/**
 * The file is checked whole before any of it is kept. A game that is kept already stays as it is.
 * @param {File} file
 */
export async function importGames(file) {
  const line = byId("kept-message");
  const found = file.size > MOST_BYTES ? null : parsed(await file.text().catch(() => null));
  const problem = problemWith(found);
  if (problem) return say(line, sentences(problem, t("Nothing was changed.")), true);
  const kept = new Set(keptGames().games.map(idOf));
  let [added, known, failed] = [0, 0, 0];
  for (const given of found.games) {
    const { version, answer, date, mode, list, familiar, day, cost, luck, partial } = given;
    const rows = rowsText(readRows(given.rows));
    const game = { version, rows, answer, date, mode, list, familiar, day, added: given.added, cost, luck, partial };
    if (kept.has(idOf(game))) known++;
    else if (write(game)) added++;
    else failed++;
    kept.add(idOf(game));
  }
  const report = sentences(
    tn("{count} game was added.", "{count} games were added.", added),
    known > 0 && tn("{count} was here already.", "{count} were here already.", known),
    failed > 0 &&
      tn(
        "{count} could not be kept: the browser’s storage may be full or blocked.",
        "{count} could not be kept: the browser’s storage may be full or blocked.",
        failed,
      ),
  );
  say(line, report, failed > 0);
}

// Browsers may delete a site's storage. A static site can only ask them not to, and warn.
/** Safari deletes storage even if it has agreed to keep it, unless the site runs from the Home Screen. */
const isSafariTab = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
const notice = element("p", { class: isSafariTab ? "notice" : "small", id: "risk", hidden: true });

async function updateRisk() {
  const places = { export: element("button", { class: "plain", click: exportGames }) };
  fill(
    notice,
    isSafariTab
      ? sentences(
          t("Safari deletes these games after about a week without a visit."),
          rich(
            "To keep them, <export>export them</export>, add this site to your Home Screen or Dock, and import them there.",
            places,
          ),
        )
      : rich("This browser may delete these games when it runs short of space. <export>Export a copy</export>", places),
  );
  notice.hidden = !isSafariTab && Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

/** A line that offers an export. It is hidden while the games are safe. */
export function riskNotice() {
  updateRisk();
  return notice;
}

/** Call it only when the visitor adds games, since Firefox asks them for permission. */
export const askToPersist = () => navigator.storage?.persist?.().then(updateRisk, () => {});
