// A strategy as a CSV file: a row for each answer, with each guess of its game and that guess's coloring.
import { lexicon } from "../../../ui/this-site.js";
import { slug } from "../../../urls.js";
import { saveCsv } from "../csv-file.js";

/**
 * @param {import("./tree.js").Branch} root
 * @param {number} worst
 * @param {string} list
 * @param {string} mode
 */
export function downloadStrategy({ games, weight: whole, next: opener }, worst, list, mode) {
  const turns = Array.from({ length: worst }, (_, turn) => turn);
  const heading = ["answer", "guesses", "chance", "list", "mode"];
  const lines = games.map(({ answer, guesses, weight }) => [
    ...[lexicon.spell(answer), guesses.length, weight / whole, list, mode],
    ...turns.flatMap((turn) =>
      turn < guesses.length ? [lexicon.spell(guesses[turn]), lexicon.color(guesses[turn], answer)] : ["", ""],
    ),
  ]);
  heading.push(...turns.flatMap((turn) => [`guess_${turn + 1}`, `coloring_${turn + 1}`]));
  saveCsv(`${slug(lexicon.words[opener])}-strategy-${list}-${mode}.csv`, [heading, ...lines]);
}
