// The visitor's games to a file and back. A file is checked whole before any of it is kept.
import { t, tn } from "../../engine/text.js";
import { byId, element, say, sentences } from "../../ui/dom.js";
import { readRows, rowsText } from "../../ui/links.js";
import { idOf, isSound, keptGames, parsed, VERSION, write } from "./store.js";

const FORMAT = "wordle-atlas-games";
const MOST_BYTES = 5_000_000;

export function exportGames() {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, games: keptGames().games }, null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `${FORMAT}.json` }).click();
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
 * A game that is kept already stays as it is.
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
