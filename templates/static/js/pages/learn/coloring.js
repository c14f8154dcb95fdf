// Any guess against any answer, tile by tile.

import { fixed } from "../../engine/numerals.js";
import { listed, t, tn } from "../../engine/text.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";
import { answers, exampleIn, namedTile, wordField } from "./controls.js";

/**
 * The style sheet shows the text that names the colors in use.
 * @type {(standard: import("../../ui/dom.js").Child[], contrast: import("../../ui/dom.js").Child[]) => Element[]}
 */
const byPalette = (standard, contrast) => [
  element("span", { class: "in-standard" }, standard),
  element("span", { class: "in-contrast" }, contrast),
];

/**
 * Why one tile has its color.
 * @param {string[]} guess
 * @param {string[]} answer
 * @param {string} coloring
 * @param {number} place
 */
function reason(guess, answer, coloring, place) {
  const letter = guess[place];
  const tiles = () => ({ tile: namedTile(letter), copy: namedTile(letter) });
  if (coloring[place] === "G")
    return byPalette(
      rich("<b>{tile} is green:</b> the answer has {copy} in this place.", tiles()),
      rich("<b>{tile} is orange:</b> the answer has {copy} in this place.", tiles()),
    );
  if (coloring[place] === "Y") {
    const unclaimed = answer.flatMap((other, at) => (other === letter && coloring[at] !== "G" ? [at] : []));
    const earlier = guess.filter((other, at) => at < place && other === letter && coloring[at] === "Y");
    const places = () => ({ ...tiles(), place: unclaimed[earlier.length] + 1 });
    return byPalette(
      rich("<b>{tile} is yellow:</b> it claims the answer’s {copy} in place {place}.", places()),
      rich("<b>{tile} is blue:</b> it claims the answer’s {copy} in place {place}.", places()),
    );
  }
  const takers = guess.flatMap((other, at) => (other === letter && coloring[at] !== "B" ? [fixed(at + 1)] : []));
  const places = { ...tiles(), place: takers[0], places: listed(takers) };
  if (!takers.length) return rich("<b>{tile} is gray:</b> the answer has no {copy}.", places);
  if (takers.length === 1)
    return rich("<b>{tile} is gray:</b> tile {place} has claimed the answer’s only {copy}.", places);
  return rich("<b>{tile} is gray:</b> tiles {places} have claimed every {copy} in the answer.", places);
}

/**
 * @param {import("../../engine/lexicon.js").Row} row
 * @param {number} answer
 */
function wordsLeft(row, answer) {
  const [left, all] = [lexicon.fitting(answers.words, [row]), answers.words.length];
  return sentences(
    tn("This reply leaves {count} word of {all}.", "This reply leaves {count} words of {all}.", left.length, { all }),
    left.includes(answer)
      ? t("That is worth {bits} bits.", { bits: fixed(Math.log2(all / left.length), 3) })
      : rich("But {word} is not on the answer list.", { word: named(answer) }),
  );
}

/** @param {HTMLElement} section */
export function coloringLesson(section) {
  const example = exampleIn(section);
  const [guessOf, answerOf] = [wordField("guess"), wordField("answer")];
  follow(["guess", "answer"], (state) => {
    const [guess, answer] = [guessOf(state, example.guess), answerOf(state, example.answers[0])];
    const coloring = lexicon.color(guess, answer);
    const reasons = lexicon.tiles[guess].map((_, place, tiles) =>
      element("li", {}, reason(tiles, lexicon.tiles[answer], coloring, place)),
    );
    fill(byId("coloring-tiles"), tileRow(lexicon.show(guess), coloring));
    fill(byId("coloring-reasons"), reasons);
    fill(byId("coloring-result"), wordsLeft({ guess, coloring }, answer));
  });
}
