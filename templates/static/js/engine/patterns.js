// Words taken apart into patterns, each a letter and the places that it holds; see generator/game/letters.py.
// A coloring's code is the sum of what the guess's patterns add, and that depends on few things.

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {object} Patterns Pattern 0 is blank, and pads the words that repeat a letter.
 * @property {Uint32Array} ofWords A word's patterns begin at word × length.
 * @property {string[]} letter
 * @property {number[]} places A bit a place.
 */

/** @type {WeakMap<Lexicon, Patterns>} */
const known = new WeakMap();

/**
 * @param {Lexicon} lexicon
 * @returns {Patterns}
 */
export function patternsOf(lexicon) {
  const found = known.get(lexicon);
  if (found) return found;
  const patterns = { ofWords: new Uint32Array(lexicon.count * lexicon.length), letter: [""], places: [0] };
  /** @type {Map<number, number>} */
  const numbers = new Map();
  lexicon.tiles.forEach((tiles, word) => {
    for (let place = 0; place < tiles.length; place++) {
      if (tiles.indexOf(tiles[place]) < place) continue;
      let places = 0;
      for (let other = place; other < tiles.length; other++) if (tiles[other] === tiles[place]) places |= 1 << other;
      const key = Number(tiles[place].codePointAt(0)) * 2 ** tiles.length + places;
      let pattern = numbers.get(key);
      if (pattern === undefined) {
        pattern = patterns.places.push(places) - 1;
        patterns.letter.push(tiles[place]);
        numbers.set(key, pattern);
      }
      patterns.ofWords[word * tiles.length + place] = pattern;
    }
  });
  known.set(lexicon, patterns);
  return patterns;
}

/**
 * What one letter adds to a coloring's code, given its places in the guess and in the answer.
 * @param {number} inGuess
 * @param {number} inAnswer
 * @param {number} length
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
 * @param {Lexicon} lexicon
 * @param {number} answer
 * @param {number[]} guesses
 * @param {Uint8Array | Uint16Array} codes
 */
export function colorAgainst(lexicon, answer, guesses, codes) {
  const { ofWords, letter, places } = patternsOf(lexicon);
  const { length } = lexicon;
  const added = new Uint16Array(letter.length);
  for (const held of ofWords.subarray(answer * length, (answer + 1) * length))
    for (let pattern = letter.indexOf(letter[held]); pattern > 0; pattern = letter.indexOf(letter[held], pattern + 1))
      added[pattern] = letterCode(places[pattern], places[held], length);
  for (let at = 0; at < guesses.length; at++) {
    let code = 0;
    for (let slot = guesses[at] * length, stop = slot + length; slot < stop; slot++) code += added[ofWords[slot]];
    codes[guesses[at]] = code;
  }
}
