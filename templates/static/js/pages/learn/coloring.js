// Any guess against any answer, tile by tile.

import { counted, fixed, percent } from "../../engine/numerals.js";
import { weightOf } from "../../engine/weights.js";
import { lexicon } from "../../ui/current.js";
import { byId, element, fill } from "../../ui/dom.js";
import { chosen } from "../../ui/options.js";
import { inEachPalette } from "../../ui/shade-names.js";
import { follow } from "../../ui/state.js";
import { tileRow } from "../../ui/tiles.js";
import { joined, named } from "../../ui/words.js";
import { exampleIn, namedTile, wordField } from "./controls.js";

/**
 * Why one tile has its color.
 * @param {string[]} guess
 * @param {string[]} answer
 * @param {string} coloring
 * @param {number} place
 */
function reason(guess, answer, coloring, place) {
  const letter = guess[place];
  const tile = namedTile(letter);
  if (coloring[place] === "G") return ["the answer has ", tile, " in this place."];
  if (coloring[place] === "Y") {
    const unclaimed = answer.flatMap((other, at) => (other === letter && coloring[at] !== "G" ? [at] : []));
    const earlier = guess.filter((other, at) => at < place && other === letter && coloring[at] === "Y");
    return ["it claims the answer’s ", tile, ` in place ${unclaimed[earlier.length] + 1}.`];
  }
  const takers = guess.flatMap((other, at) => (other === letter && coloring[at] !== "B" ? [at + 1] : []));
  if (!takers.length) return ["the answer has no ", tile, "."];
  if (takers.length === 1) return [`tile ${takers[0]} has claimed the answer’s only `, tile, "."];
  return ["tiles ", ...joined(takers.map((at) => new Text(`${at}`))), " have claimed every ", tile, " in the answer."];
}

/**
 * @param {import("../../engine/lexicon.js").Row} row
 * @param {number} answer
 * @param {import("../../engine/lexicon.js").AnswerList} list
 */
function wordsLeft(row, answer, list) {
  const left = lexicon.fitting(list.words, [row]);
  const chance = weightOf(left, list.weights) / weightOf(list.words, list.weights);
  const sentence = list.weights
    ? `Over ${list.described}, this reply leaves ${counted(left.length, "word")} and has a chance of ${percent(chance)}`
    : `This reply leaves ${fixed(left.length)} of ${list.described}`;
  if (!left.includes(answer)) return [`${sentence}, but `, named(answer), " is not on that list."];
  return `${sentence}, which is worth ${fixed(Math.log2(1 / chance), 3)} bits.`;
}

/** @param {HTMLElement} section */
export function coloringLesson(section) {
  const example = exampleIn(section);
  const [guessOf, answerOf] = [wordField("guess"), wordField("answer")];
  follow(["guess", "answer", "list"], (state) => {
    const [guess, answer] = [guessOf(state, example.guess), answerOf(state, example.answers[0])];
    const coloring = lexicon.color(guess, answer);
    const reasons = lexicon.tiles[guess].map((letter, place, tiles) =>
      element(
        "li",
        {},
        element(
          "b",
          {},
          namedTile(letter),
          inEachPalette((names) => ` is ${names[coloring[place]]}: `),
        ),
        reason(tiles, lexicon.tiles[answer], coloring, place),
      ),
    );
    fill(byId("coloring-tiles"), tileRow(lexicon.show(guess), coloring));
    fill(byId("coloring-reasons"), reasons);
    fill(byId("coloring-result"), wordsLeft({ guess, coloring }, answer, lexicon.list(chosen.list)));
  });
}
