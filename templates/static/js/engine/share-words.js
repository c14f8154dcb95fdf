// The guesses that a share gives with its grid. generator/game/share_words.py has the same rules, with their reasons.
/** @import { Lexicon } from "./lexicon.js" */
import { isWin } from "./rules.js";

/** @typedef {{text: string, doubt: number}} Token It takes `doubt` different words to believe in words of its kind. */

const SPOILER = />!(.{1,300}?)!<|\|\|(.{1,300}?)\|\|/u;
const MARKS = /[!-/;-@[-`{-~–—…“”«»•،、，\u2190-\u2bff\u{1f000}-\u{1faff}]+/u;
const [IN_SPOILER, IN_CAPITALS, PLAIN] = [1, 2, 3];

/** @type {(line: string, lexicon: Lexicon) => Token[]} Without markup and counts. */
export function tokensIn(line, lexicon) {
  const isWord = (/** @type {string} */ text) => lexicon.find(text) !== undefined;
  return line.split(SPOILER).flatMap((part = "", at) =>
    part
      .split(" ")
      .flatMap((chunk) => (isWord(chunk) ? chunk : chunk.split(MARKS)))
      .filter((text) => isWord(text) || /\p{L}/u.test(text))
      .map((text) => {
        const isCapitals = text === text.toUpperCase() && text !== text.toLowerCase();
        return { text, doubt: at % 3 ? IN_SPOILER : isCapitals ? IN_CAPITALS : PLAIN };
      }),
  );
}

/** @param {Token} token */
const shown = ({ text }) => text.replace(/:$/, "");

/** @type {(token: Token, lexicon: Lexicon) => boolean} */
export const isGuessLong = (token, lexicon) => lexicon.fold(shown(token)).length === lexicon.length;

/** @param {Token[]} tokens */
const isEnough = (tokens, mostDoubt = PLAIN) =>
  new Set(tokens.map(({ text }) => text.toLowerCase())).size >=
  Math.min(mostDoubt, Math.max(IN_SPOILER, ...tokens.map(({ doubt }) => doubt)));

/**
 * A word for each row, or for each but a winning row, or none.
 * @param {string[][]} gaps The lines around and between the rows.
 * @param {string[]} colorings
 * @param {Lexicon} lexicon
 */
export function wordsIn(gaps, colorings, lexicon) {
  const count = colorings.length;
  const isWon = isWin(colorings[count - 1]);
  const needed = count - Number(isWon);
  /** @param {Token[]} tokens */
  const wordsLeft = (tokens) => {
    const rows = tokens.map((token, at) => ({ guess: lexicon.find(shown(token)) ?? -1, coloring: colorings[at] }));
    const answers = isWon && rows.length === count ? [rows[count - 1].guess] : lexicon.widest.words;
    return rows.every(({ guess }) => guess >= 0) ? lexicon.fitting(answers, rows) : [];
  };
  const lines = gaps.map((gap) => gap.map((line) => tokensIn(line, lexicon)));
  // Both are nearest first.
  const after = lines.slice(1);
  const before = lines.slice(0, -1).map((gap) => gap.map((line) => line.toReversed()).reverse());
  const layouts = [
    ...[after, before].map((side) => side.map((gap) => gap[0])),
    ...[after, before].map((side) => side.map((gap) => gap.find((line, at) => at && line.length) ?? [])),
  ];
  /** @type {Token[] | undefined} */
  let marked;
  for (const sides of layouts) {
    if (!sides.slice(0, needed).every((side) => side.length)) continue;
    const nearest = sides.flatMap((side) => side.find(({ doubt }) => doubt === IN_SPOILER) ?? side.slice(0, 1));
    const mostDoubt = isWon && sides.every((side) => side.length === 1) ? IN_CAPITALS : PLAIN;
    if (nearest.length === count && isEnough(nearest, mostDoubt) && wordsLeft(nearest).length)
      return nearest.map(shown);
    const early = nearest.slice(0, needed);
    if (!isEnough(early)) continue;
    const left = wordsLeft(early);
    if (left.length) return [...early.map(shown), ...(isWon && left.length === 1 ? [lexicon.show(left[0])] : [])];
    if (early.every((token) => token.doubt < PLAIN && isGuessLong(token, lexicon))) marked ??= nearest;
  }
  for (const gap of [lines[count], lines[0]]) {
    let run = [];
    for (const token of gap.flat()) {
      if (!isGuessLong(token, lexicon) || token.text.endsWith(":")) run = [];
      else if (run.push(token) === count && isEnough(run) && wordsLeft(run).length) return run.map(shown);
    }
  }
  return marked?.map(shown) ?? [];
}
