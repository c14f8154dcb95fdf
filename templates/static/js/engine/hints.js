// What can be said about the words left without naming one.
/** @import { Game, Position } from "./game.js" */
import { groupBy } from "./lexicon.js";

const SMALLEST_TRAP = 3;
const LETTERS_TO_TEST = 4;

/** @type {(game: Game, position: Position) => number} */
export function chanceOfRepeat(game, { left }) {
  const { tiles, length } = game.lexicon;
  return game.weightOf(left.filter((word) => new Set(tiles[word]).size < length)) / game.weightOf(left);
}

/**
 * The likeliest family of words that differ in one tile only, if the answer is at least as likely in it as not.
 * A family in which one word outweighs the rest is no trap.
 * @type {(game: Game, position: Position) => number[] | undefined}
 */
export function trapIn(game, { left }) {
  const { tiles, length } = game.lexicon;
  const familiesAt = (/** @type {number} */ place) => {
    const keys = left.map((word) => tiles[word].toSpliced(place, 1).join(""));
    return [...groupBy(left, keys).values()];
  };
  const [likeliest] = Array.from({ length }, (_, place) => familiesAt(place))
    .flat()
    .filter((family) => family.length >= SMALLEST_TRAP)
    .filter((family) => 2 * game.weights[game.likeliestFirst(family)[0]] <= game.weightOf(family))
    .sort((a, b) => game.weightOf(b) - game.weightOf(a));
  return likeliest && 2 * game.weightOf(likeliest) >= game.weightOf(left) ? likeliest : undefined;
}

/**
 * The untried letters whose chance of being in the answer is nearest a half. They are in the alphabet's order, which
 * spells nothing.
 * @type {(game: Game, position: Position) => string[]}
 */
export function lettersToTest(game, { rows, left }) {
  const { tiles, alphabet } = game.lexicon;
  const [tried, whole] = [new Set(rows.flatMap(({ guess }) => tiles[guess])), game.weightOf(left)];
  const telling = alphabet
    .filter((letter) => !tried.has(letter))
    .map((letter) => {
      const held = game.weightOf(left.filter((word) => tiles[word].includes(letter)));
      return { letter, smallerSide: Math.min(held, whole - held) };
    })
    .filter(({ smallerSide }) => smallerSide > 0)
    .sort((a, b) => b.smallerSide - a.smallerSide);
  return telling
    .slice(0, LETTERS_TO_TEST)
    .map(({ letter }) => letter)
    .sort();
}
