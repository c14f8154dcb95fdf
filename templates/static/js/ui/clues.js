// The clues that a guess goes against, and a sentence for each.
import { element } from "./dom.js";
import { rich } from "./rich.js";
import { lexicon } from "./this-site.js";

/** @typedef {[kind: "at" | "at_least" | "not_at" | "at_most", tile: string, number: number]} Clue */

/**
 * What the earlier rows had shown, and a guess went against, as in generator/game/ignored_clues.py.
 * @param {number} word
 * @param {import("../engine/lexicon.js").Row[]} rows
 */
export function ignoredClues(word, rows) {
  const own = lexicon.tiles[word];
  /** @type {Map<string, Clue>} */
  const found = new Map();
  const add = (/** @type {Clue} */ ...clue) => found.set(clue.join(), clue);
  for (const { guess, coloring } of rows) {
    lexicon.tiles[guess].forEach((tile, place, tiles) => {
      const copies = tiles.filter((other, at) => other === tile && coloring[at] !== "B").length;
      const [shade, count] = [coloring[place], own.filter((other) => other === tile).length];
      if (shade === "G" && own[place] !== tile) add("at", tile, place + 1);
      if (count < copies) add("at_least", tile, copies);
      if (shade !== "G" && copies && own[place] === tile) add("not_at", tile, place + 1);
      if (shade === "B" && count > copies) add("at_most", tile, copies);
    });
  }
  const clues = [...found.values()];
  const isImplied = (/** @type {Clue} */ [kind, tile, number]) =>
    kind === "at_least" &&
    clues.some(
      (other) => other[1] === tile && (other[0] === kind ? other[2] > number : other[0] === "at" && number === 1),
    );
  return clues.filter((clue) => !isImplied(clue));
}

/** @param {Clue} clue */
export function clueText([kind, own, number]) {
  const places = { tile: element("bdi", {}, lexicon.capital(own)), number };
  if (kind === "at") return rich("Tile {number} is {tile}.", places);
  if (kind === "not_at") return rich("Tile {number} is not {tile}.", places);
  if (kind === "at_most")
    return number ? rich("The answer has only {number} × {tile}.", places) : rich("The answer has no {tile}.", places);
  return number > 1
    ? rich("The answer has at least {number} × {tile}.", places)
    : rich("The answer has {tile}.", places);
}
