// Adding a reviewed game to the visitor's own, and loading the part of the page that shows them.
import { isWin } from "../../engine/rules.js";
import { dated, t } from "../../engine/text.js";
import { lexicon } from "../../ui/current.js";
import { byId, element, say, sentences } from "../../ui/dom.js";
import { readRows, readWord, rowsText } from "../../ui/links.js";
import { rich } from "../../ui/rich.js";
import { named } from "../../ui/words.js";
import { outcomeOf } from "./score.js";
import { playedState } from "./sharing.js";
import { keptGames, remove, VERSION, write } from "./store.js";

/** @typedef {import("./store.js").KeptGame} KeptGame */

const line = element("p", { class: "message", id: "keeping", role: "status" });
const file = byId("import", HTMLInputElement);
/** @type {{game: KeptGame, earlier?: string} | undefined} The last game on the page, and the rows of one that it may correct. */
let shown;

const later = () =>
  import("./later/history.js").catch(() => {
    say(
      byId("kept-message"),
      t("Your games are kept, but showing them needs a connection. Reload when you have one."),
      true,
    );
  });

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

/** @param {KeptGame[]} games */
function standing(games) {
  const [game, earlier] = [shown?.game.rows, shown?.earlier].map((own) => games.find(({ rows }) => rows === own));
  if (!game)
    return rich("Is this your game? <add>Add it to your games</add>", { add: button(() => shown && keep(shown.game)) });
  return sentences(
    rich("It is among <link>your games</link>.", { link: button(() => byId("kept").scrollIntoView()) }),
    earlier &&
      rich("Does it correct {words}, of {day}? <replace>Replace that one</replace>", {
        words: element("span", {}, sentences(...wordsOf(earlier).guesses.map((guess) => named(guess)))),
        day: dated(earlier.day, { dateStyle: "medium" }),
        replace: button(() => replace(earlier, game)),
      }),
  );
}

function refresh() {
  const { games, unread } = keptGames();
  if (shown) say(line, standing(games));
  if (games.length || unread || byId("history").hasChildNodes()) later().then((history) => history?.show(refresh));
}

/** @param {KeptGame[]} games */
function keep(...games) {
  const isKept = games.every(write);
  refresh();
  if (!isKept)
    say(
      line,
      t(
        "This game could not be kept: the browser’s storage is full or blocked, or a newer version of this site holds it. Your other games are unharmed.",
      ),
      true,
    );
  return isKept;
}

/**
 * @param {KeptGame} earlier It goes only once the other is safe in its place.
 * @param {KeptGame} game
 */
function replace(earlier, game) {
  if (!keep({ ...game, day: game.date ?? earlier.day, added: earlier.added })) return;
  remove(earlier);
  refresh();
  const both = button(() => keep(earlier, game));
  say(line, rich("It replaces an earlier version in your games. <both>Keep both</both>", { both }));
  both.focus({ preventScroll: true });
}

/**
 * Keeps a game that was just typed, or offers to keep another. Gives the line that says so.
 * @param {import("./form.js").Played} played
 * @param {{mode: string, list: string}} choices
 * @param {import("./score.js").Score | null} score
 * @param {{isOwn: boolean, isNew: boolean}} origin Whether the visitor typed it, and has not seen it graded since.
 */
export function keeping(played, { mode, list }, score, { isOwn, isNew }) {
  const [{ games }, rows, now, before] = [keptGames(), rowsText(played.rows), new Date(), shown];
  if (outcomeOf(played.rows) === "unfinished") return undefined;
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const same = games.find((other) => other.rows === rows);
  const fresh = {
    version: VERSION,
    rows,
    answer: playedState(played).answer ?? same?.answer,
    date: played.date,
    mode,
    list,
    day: played.date ?? same?.day ?? today,
    added: same?.added ?? now.getTime(),
    cost: score?.cost ?? null,
    luck: score?.luck ?? null,
    partial: score?.isPartial || undefined,
  };
  // A review with no date knows less than the one that is kept.
  const game = same?.date && !played.date ? same : fresh;
  const isNear = (/** @type {KeptGame} */ other) => other.day === game.day || other.rows === before?.game.rows;
  shown = { game, earlier: before?.game.rows === rows ? before.earlier : undefined };
  if (isOwn && isNew && !same) shown.earlier = games.findLast((other) => isNear(other) && isOneGame(other, game))?.rows;
  if (isOwn && (isNew || same)) keep(game);
  else refresh();
  return line;
}

file.addEventListener("change", async () => {
  const [picked] = file.files ?? [];
  if (picked) await (await later())?.importGames(picked);
  file.value = "";
  refresh();
});
byId("pick").addEventListener("click", () => file.click());
addEventListener("storage", refresh);
refresh();
