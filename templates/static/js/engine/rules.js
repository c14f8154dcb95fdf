// The rules of the game, as in generator/game/. Here a word is an array of tiles, and a coloring is text or a code.

/** @typedef {"normal" | "hard" | "strict"} Mode */

export const SHADES = "BYG";

/**
 * The coloring's code: a number in base three, first tile first.
 * @param {string[]} guess
 * @param {string[]} answer
 */
export function colorCode(guess, answer) {
  let taken = 0;
  for (let place = 0; place < guess.length; place++) if (guess[place] === answer[place]) taken |= 1 << place;
  let code = 0;
  for (let place = 0; place < guess.length; place++) {
    let shade = guess[place] === answer[place] ? 2 : 0;
    for (let other = 0; !shade && other < answer.length; other++) {
      if (!(taken & (1 << other)) && answer[other] === guess[place]) {
        taken |= 1 << other;
        shade = 1;
      }
    }
    code = code * 3 + shade;
  }
  return code;
}

/** @param {string} coloring */
export const encode = (coloring) => [...coloring].reduce((code, shade) => code * 3 + SHADES.indexOf(shade), 0);

/**
 * @param {number} code
 * @param {number} length
 */
export const decode = (code, length) =>
  code
    .toString(3)
    .padStart(length, "0")
    .replace(/./g, (digit) => SHADES[Number(digit)]);

/** @param {string} coloring */
export const isWin = (coloring) => /^G+$/.test(coloring);

/**
 * Whether any string of letters, word or not, gives this guess this coloring.
 * @param {string[]} guess
 * @param {string} coloring
 */
export function canOccur(guess, coloring) {
  const open = guess.map((letter, place) => ({ letter, shade: coloring[place] })).filter(({ shade }) => shade !== "G");
  return open.every(({ letter, shade }, at) => {
    if (shade !== "Y") return true;
    const copies = open.filter((tile) => tile.letter === letter);
    const followsGray = open.slice(0, at).some((tile) => tile.letter === letter && tile.shade === "B");
    return !followsGray && copies.filter((tile) => tile.shade === "Y").length <= open.length - copies.length;
  });
}

/** @typedef {{letter: string, place?: number, copies?: number}} Clue A letter in a place, or so many times. */

/**
 * What hard mode demands after one row. Gray letters, and a yellow in the same place, stay legal.
 * @param {string[]} guess
 * @param {string} coloring
 * @returns {Clue[]}
 */
export function cluesOf(guess, coloring) {
  const colored = guess.filter((_, place) => coloring[place] !== "B");
  return [
    ...guess.flatMap((letter, place) => (coloring[place] === "G" ? [{ letter, place }] : [])),
    ...[...new Set(colored)].map((letter) => ({ letter, copies: colored.filter((other) => other === letter).length })),
  ];
}

/**
 * @param {string[]} guess
 * @param {Clue} clue
 */
export function obeys(guess, { letter, place, copies = 0 }) {
  if (place !== undefined) return guess[place] === letter;
  let count = 0;
  for (const tile of guess) if (tile === letter) count++;
  return count >= copies;
}
