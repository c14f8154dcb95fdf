// Adding a reviewed game to the visitor's own, and loading the part of the page that shows them.
import { isWin } from "../../engine/rules.js";
import { t } from "../../engine/text.js";
import { lexicon } from "../../ui/current.js";
import { byId, element, say } from "../../ui/dom.js";
import { readRows, readWord, rowsText } from "../../ui/links.js";
import { rich } from "../../ui/rich.js";
import { outcomeOf } from "./score.js";
import { playedState } from "./sharing.js";
import { keptGames, remove, VERSION, write } from "./store.js";

/** @typedef {import("./store.js").KeptGame} KeptGame */

const line = element("p", { class: "message", id: "keeping", role: "status" });
const file = byId("import", HTMLInputElement);
/** @type {{game: KeptGame, add: () => void} | undefined} The game on the page, or the last that was. */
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

function refresh() {
  const { games, unread } = keptGames();
  if (shown) {
    const isKept = games.some(({ rows }) => rows === shown?.game.rows);
    say(
      line,
      isKept
        ? rich("It is among <link>your games</link>.", { link: button(() => byId("kept").scrollIntoView()) })
        : rich("Is this your game? <add>Add it to your games</add>", { add: button(shown.add) }),
    );
  }
  if (games.length || unread || byId("history").hasChildNodes()) later().then((history) => history?.show(refresh));
}

/**
 * @param {KeptGame} game
 * @param {KeptGame} [corrected] It goes only once the other is safe.
 */
function keep(game, corrected) {
  if (!write(game))
    return say(
      line,
      t(
        "This game could not be kept: the browser’s storage is full or blocked, or a newer version of this site holds it. Your other games are unharmed.",
      ),
      true,
    );
  if (corrected) remove(corrected);
  refresh();
  if (corrected) {
    const both = button(() => keep(corrected));
    say(line, rich("It replaces an earlier version in your games. <both>Keep both</both>", { both }));
  }
}

/**
 * Keeps the visitor's own game, or offers to keep one from a link. Gives the line that says so.
 * @param {import("./form.js").Played} played
 * @param {{mode: string, list: string}} choices
 * @param {import("./score.js").Score | null} score
 * @param {boolean} isOwn
 */
export function keeping(played, { mode, list }, score, isOwn) {
  const [{ games }, rows, now, before] = [keptGames(), rowsText(played.rows), new Date(), shown?.game.rows];
  if (outcomeOf(played.rows) === "unfinished") return undefined;
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const figures = { cost: score?.cost ?? null, luck: score?.luck ?? null };
  const fresh = {
    version: VERSION,
    ...playedState(played),
    rows,
    mode,
    list,
    day: played.date ?? today,
    added: now.getTime(),
    ...figures,
  };
  const same = games.find((other) => other.rows === rows);
  const corrected = same
    ? undefined
    : games.findLast((other) => isOwn && (other.day === fresh.day || other.rows === before) && isOneGame(other, fresh));
  const { day, added } = same ?? corrected ?? fresh;
  const game = { ...fresh, day: played.date ?? day, added };
  shown = { game, add: () => keep(game) };
  if (isOwn) keep(game, corrected);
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
