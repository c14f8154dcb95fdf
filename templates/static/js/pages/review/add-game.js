// Adding a reviewed game to the visitor's own.
import { isWin } from "../../engine/rules.js";
import { dated, t } from "../../engine/text.js";
import { byId, element, say, sentences } from "../../ui/dom.js";
import { readRows, readWord, rowsText } from "../../ui/links.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { today } from "./puzzle-date.js";
import { outcomeOf } from "./score.js";
import { playedState } from "./sharing.js";
import { askToPersist, idOf, importGames, keptGames, remove, VERSION, write } from "./store.js";
import { showGames } from "./your-games.js";

/**
 * @typedef {import("./store.js").KeptGame} KeptGame
 * @typedef {object} Shown The last finished game on the page.
 * @property {KeptGame} game
 * @property {KeptGame} [earlier] A kept game that this one may correct.
 * @property {KeptGame[]} [replaced] That game and this one as they were, once one has replaced the other.
 * @property {boolean} [isRefused] Whether the browser would not store it.
 */

const line = element("p", { class: "message", id: "keeping", role: "status" });
const file = byId("import", HTMLInputElement);
/** @type {Shown | undefined} */
let shown;

/** @param {() => unknown} click */
const button = (click) => element("button", { class: "plain", click });

/** @param {KeptGame} game */
function wordsOf({ rows, answer }) {
  const own = readRows(rows);
  const last = own[own.length - 1];
  return {
    guesses: own.map(({ guess }) => guess),
    secret: isWin(last.coloring) ? last.guess : answer && readWord(answer),
  };
}

/**
 * Whether they look like one game: with one date or answer, the same guesses as far as both go, or a slip in the last.
 * @param {KeptGame[]} games
 */
function isOneGame(...games) {
  const [a, b] = games.map(wordsOf);
  if ((games[0].date && games[0].date === games[1].date) || (a.secret !== undefined && a.secret === b.secret))
    return true;
  const at = a.guesses.findIndex((guess, turn) => guess !== (b.guesses[turn] ?? guess));
  if (at < 0) return true;
  const slips = lexicon.tiles[a.guesses[at]].filter((tile, place) => tile !== lexicon.tiles[b.guesses[at]][place]);
  return at > 0 && slips.length === 1 && [a, b].every(({ guesses }) => guesses.length === at + 1);
}

/** @param {{day: string, rows: string} | undefined} game */
const asKept = (game) => game && keptGames().games.find((other) => idOf(other) === idOf(game));

/** @param {Shown} own */
function statusOf({ game, earlier, replaced, isRefused }) {
  if (isRefused)
    return t(
      "This game could not be kept: the browser’s storage is full or blocked, or a newer version of this site holds it. Your other games are unharmed.",
    );
  if (!asKept(game))
    return rich("Is this your game? <add>Add it to your games</add>", { add: button(() => keep(game)) });
  if (replaced)
    return rich("It replaces an earlier version in your games. <both>Keep both</both>", {
      both: button(() => keepBoth(replaced)),
    });
  const other = asKept(earlier);
  return sentences(
    rich("It is among <link>your games</link>.", { link: button(() => byId("kept").scrollIntoView()) }),
    other &&
      rich("Does it correct {words}, of {day}? <replace>Replace that one</replace>", {
        words: element("span", {}, sentences(...wordsOf(other).guesses.map((guess) => named(guess)))),
        day: dated(other.day, { dateStyle: "medium" }),
        replace: button(() => {
          replace(other, game);
          line.querySelector("button")?.focus({ preventScroll: true });
        }),
      }),
  );
}

function refresh() {
  if (shown) say(line, statusOf(shown), shown.isRefused);
  showGames(refresh);
}

/** @param {KeptGame} game It becomes the game on the page. */
function keep(game) {
  const isKept = write(game);
  shown = { ...shown, game, isRefused: !isKept };
  askToPersist();
  refresh();
  return isKept;
}

/**
 * @param {KeptGame} earlier It goes only once the other is safe in its place.
 * @param {KeptGame} game
 */
function replace(earlier, game) {
  const moved = { ...game, day: game.date ?? earlier.day, added: earlier.added };
  if (!keep(moved)) return;
  for (const old of [earlier, game]) if (idOf(old) !== idOf(moved)) remove(old);
  shown = { game: moved, replaced: [earlier, game] };
  refresh();
}

/** @param {KeptGame[]} replaced */
function keepBoth([earlier, { day, added }]) {
  if (!shown) return;
  const moved = shown.game;
  const game = { ...moved, day, added };
  if (!keep(game) || !write(earlier)) return;
  if (![earlier, game].map(idOf).includes(idOf(moved))) remove(moved);
  shown = { game, earlier };
  refresh();
}

/**
 * Keeps a game that was just typed, before it is graded, so that a reload cannot lose it. Any other game is only offered.
 * @param {import("./form.js").Played} played
 * @param {{mode: string, list: string, familiar: boolean}} choices
 * @param {{isOwn: boolean, isNew: boolean}} origin Whether the visitor typed it, and whether they did so just now.
 * @returns {(score: import("./score.js").Score | null) => HTMLElement | undefined} Adds the game's figures, and gives
 *   the line that says whether it is kept.
 */
export function addGame(played, { mode, list, familiar }, { isOwn, isNew }) {
  if (outcomeOf(played.rows) === "unfinished") return () => undefined;
  const [{ games }, rows, before] = [keptGames(), rowsText(played.rows), shown];
  const day = played.date ?? today();
  const same = games.find((other) => other.rows === rows && other.day === day);
  const game = {
    version: VERSION,
    rows,
    answer: playedState(played).answer ?? same?.answer,
    date: played.date ?? same?.date,
    mode,
    list,
    familiar: familiar || undefined,
    day,
    added: same?.added ?? Date.now(),
    cost: null,
    luck: null,
  };
  shown = before && idOf(before.game) === idOf(game) ? { ...before, game } : { game };
  const last = asKept(before?.game);
  if (isNew && !same && played.date && last?.rows === rows && !last.date) {
    // Giving the date of the game on the page does not make it a second game.
    replace(last, game);
  } else if (isNew && !same && isOwn) {
    const isNear = (/** @type {KeptGame} */ other) =>
      other.day === day || other.rows === rows || (last && idOf(other) === idOf(last));
    shown = { game, earlier: games.findLast((other) => isNear(other) && isOneGame(other, game)) };
    keep(game);
  }
  return (score) => {
    if (!shown) return undefined;
    const figures = { cost: score?.cost ?? null, luck: score?.luck ?? null, partial: score?.isPartial || undefined };
    const kept = asKept(shown.game);
    shown.game = { ...shown.game, ...figures };
    if (kept && isOwn) write(shown.game);
    else if (score && kept?.mode === mode && kept.list === list && kept.familiar === game.familiar)
      write({ ...kept, ...figures, answer: kept.answer ?? game.answer });
    refresh();
    return line;
  };
}

file.addEventListener("change", async () => {
  const [picked] = file.files ?? [];
  if (picked) await importGames(picked);
  file.value = "";
  askToPersist();
  refresh();
});
byId("pick").addEventListener("click", () => file.click());
addEventListener("storage", refresh);
refresh();
