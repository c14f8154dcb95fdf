// The visitor's games: their chart, their table, and the ways to export and delete them.
import { fixed } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { dated, t, tn } from "../../engine/text.js";
import { byId, element, fill, say, table } from "../../ui/dom.js";
import { fragment, readRows, readWord } from "../../ui/links.js";
import { rich, richn } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { historyChart, lengthOf } from "./progress-chart.js";
import { signed } from "./score.js";
import { exportGames, keptGames, remove, riskNotice, write } from "./store.js";

/** @typedef {import("./store.js").KeptGame} KeptGame */

const [box, line] = [byId("history"), byId("kept-message")];
const details = element("details");

/**
 * @param {KeptGame[]} games
 * @param {() => void} onChange
 */
function discard(games, onChange) {
  const undo = () => {
    const lost = games.filter((game) => !write(game));
    if (lost.length)
      say(line, rich("The browser’s storage is full or blocked. <undo>Try again</undo>", { undo: button() }), true);
    else say(line);
    onChange();
  };
  const button = () => element("button", { class: "plain", click: undo });
  games.forEach(remove);
  const places = { undo: button() };
  say(
    line,
    richn(
      "{count} game was deleted. <undo>Undo</undo>",
      "{count} games were deleted. <undo>Undo</undo>",
      games.length,
      places,
    ),
  );
  places.undo.focus();
  onChange();
}

/** @param {KeptGame} game A lost one may have been kept without its answer. */
function answerOf(game) {
  const rows = readRows(game.rows);
  const last = rows[rows.length - 1];
  if (isWin(last.coloring)) return named(last.guess);
  const fitting = game.answer ? [readWord(game.answer)] : lexicon.fitting(lexicon.widest.words, rows);
  if (fitting.length === 1) return named(fitting[0]);
  const listed = lexicon.fitting(lexicon.list(game.list).words, rows);
  return listed.length === 1 ? rich("Probably {word}", { word: named(listed[0]) }) : t("Not known");
}

/**
 * @param {KeptGame} game
 * @param {() => void} onChange
 */
function gameRow(game, onChange) {
  const { rows, answer, mode, list, day, cost, luck } = game;
  const { count, isLost } = lengthOf(game);
  // With its day, so that the review does not learn the answer from a newer history.
  const href = fragment({ rows, answer, date: day, mode, list, familiar: game.familiar ? "1" : "0" });
  const when = dated(day, { dateStyle: "medium" });
  const click = () => discard([game], onChange);
  return [
    [
      element("a", { href }, answerOf(game)),
      element("div", { class: "small" }, when),
      game.partial && element("div", { class: "small" }, t("Partly graded")),
    ],
    isLost ? t("Lost") : fixed(count),
    ...(cost === null ? ["–", "–"] : [signed(-cost), signed(luck ?? 0)]),
    element("button", { click, "aria-label": t("Delete the game of {day}", { day: when }) }, "×"),
  ];
}

/** @param {() => void} onChange Called once the games have changed; it shows them anew. */
export function showGames(onChange) {
  const { games, unread } = keptGames();
  const headings = [
    t("Answer"),
    t("Guesses"),
    t("Skill"),
    t("Luck"),
    element("span", { class: "unseen" }, t("Delete")),
  ];
  const rows = games.toReversed().map((game) => gameRow(game, onChange));
  fill(details, element("summary", {}, t("Every game")), table("", headings, rows));
  const confirm = () => {
    const yes = element("button", { click: () => discard(keptGames().games, onChange) });
    const no = element("button", { click: () => say(line) });
    say(line, rich("Delete all your games? <yes>Delete them</yes> <no>Keep them</no>", { yes, no }));
    no.focus();
  };
  fill(
    box,
    games.length > 0 && [
      riskNotice(),
      historyChart(games),
      details,
      element(
        "p",
        { class: "actions" },
        element("button", { click: exportGames }, t("Export games")),
        element("button", { click: confirm }, t("Delete all")),
      ),
    ],
    unread > 0 &&
      element(
        "p",
        { class: "notice" },
        tn(
          "{count} game is damaged or from a newer version of this site. It is left as it is, and is neither shown nor exported.",
          "{count} games are damaged or from a newer version of this site. They are left as they are, and are neither shown nor exported.",
          unread,
        ),
      ),
  );
}
