// Words taken apart into patterns, each a letter and the places that it holds; see generator/game/letters.py.
// A coloring's code is the sum of what the guess's patterns add, and that depends on few things.
/** @import { Lexicon } from "./lexicon.js" */
import { groupBy } from "./lexicon.js";

/**
 * @typedef {object} Patterns Pattern 0 is blank, and pads the words that repeat a letter.
 * @property {Uint32Array} ofWords A word's patterns begin at word × length.
 * @property {number[]} places By pattern, a bit for each place.
 * @property {number[][]} byLetter Each letter's patterns.
 * @property {number[][]} ofSameLetter By pattern, its letter's patterns.
 */

/** @type {WeakMap<Lexicon, Patterns>} */
const known = new WeakMap();

/** @type {(lexicon: Lexicon) => Patterns} */
export function patternsOf(lexicon) {
  const patterns = known.get(lexicon) ?? takeApart(lexicon);
  known.set(lexicon, patterns);
  return patterns;
}

/** @type {(lexicon: Lexicon) => Patterns} */
function takeApart({ tiles: words, length }) {
  const [ofWords, letters, places] = [new Uint32Array(words.length * length), [""], [0]];
  /** @type {Map<number, number>} */
  const numbers = new Map();
  words.forEach((tiles, word) => {
    for (let place = 0; place < length; place++) {
      if (tiles.indexOf(tiles[place]) < place) continue;
      let held = 0;
      for (let other = place; other < length; other++) if (tiles[other] === tiles[place]) held |= 1 << other;
      const key = Number(tiles[place].codePointAt(0)) * 2 ** length + held;
      let pattern = numbers.get(key);
      if (pattern === undefined) {
        pattern = places.push(held) - 1;
        letters.push(tiles[place]);
        numbers.set(key, pattern);
      }
      ofWords[word * length + place] = pattern;
    }
  });
  const groups = groupBy([...places.keys()], letters);
  groups.delete("");
  return { ofWords, places, byLetter: [...groups.values()], ofSameLetter: letters.map((own) => groups.get(own) ?? []) };
}

/**
 * What one letter adds to a coloring's code, given its places in the guess and in the answer.
 * @type {(inGuess: number, inAnswer: number, length: number) => number}
 */
export function letterCode(inGuess, inAnswer, length) {
  let unmatched = inAnswer & ~inGuess;
  let code = 0;
  for (let place = 1; place < 1 << length; place <<= 1) {
    code *= 3;
    if (inGuess & inAnswer & place) code += 2;
    else if (inGuess & place && unmatched) {
      unmatched &= unmatched - 1;
      code += 1;
    }
  }
  return code;
}

/**
 * Writes each guess's code against one answer at the guess's place in `codes`.
 * @type {(lexicon: Lexicon, answer: number, guesses: number[], codes: Uint8Array | Uint16Array) => void}
 */
export function colorAgainst(lexicon, answer, guesses, codes) {
  const { ofWords, places, ofSameLetter } = patternsOf(lexicon);
  const { length } = lexicon;
  const added = new Uint16Array(places.length);
  for (const held of ofWords.subarray(answer * length, (answer + 1) * length))
    for (const pattern of ofSameLetter[held]) added[pattern] = letterCode(places[pattern], places[held], length);
  for (let at = 0; at < guesses.length; at++) {
    let code = 0;
    for (let slot = guesses[at] * length, stop = slot + length; slot < stop; slot++) code += added[ofWords[slot]];
    codes[guesses[at]] = code;
  }
}
