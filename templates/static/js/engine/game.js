// What a game's rows and switches leave: the words that fit, and the guesses that may be advised.

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./rules.js").Mode} Mode
 * @typedef {{rows: import("./lexicon.js").Row[], list: string, mode: Mode, familiar?: boolean}} GameState
 * @typedef {object} Situation
 * @property {GameState} game Its list is the chosen one, or the narrowest that has a word left.
 * @property {number[]} left
 * @property {number[]} others The allowed words outside that list that fit too.
 * @property {Set<number>} hidden The words not to show.
 * @typedef {object} Position
 * @property {number[]} left
 * @property {number[]} legal
 * @property {Set<number>} hidden Not to be advised for this guess. The play after it may use them.
 * @property {Mode} mode
 * @property {number} guessesLeft
 */

/**
 * @param {Lexicon} lexicon
 * @param {GameState} game
 * @param {number[]} candidates Every word that fits must be among them.
 * @returns {Situation}
 */
export function situationOf(lexicon, game, candidates = lexicon.widest.words) {
  const fitting = lexicon.fitting(candidates, game.rows);
  const fits = new Set(fitting);
  const list = [lexicon.list(game.list), ...lexicon.lists].find(({ words }) => words.some((word) => fits.has(word)));
  const left = list?.words.filter((word) => fits.has(word)) ?? [];
  const listed = new Set(left);
  return {
    game: { ...game, list: list?.name ?? game.list },
    left,
    others: fitting.filter((word) => !listed.has(word)),
    hidden: lexicon.hidden(left, game.rows),
  };
}

/**
 * Whether there is a familiar word to win with. If not, the words left are advised even with familiar words only.
 * @param {Lexicon} lexicon
 * @param {{left: number[], hidden: Set<number>}} position
 */
export const hasFamiliarLeft = (lexicon, { left, hidden }) =>
  left.some((word) => lexicon.isFamiliar(word) && !hidden.has(word));

/**
 * Some word of the game's list must fit its rows.
 * @param {Lexicon} lexicon
 * @param {GameState} game
 * @returns {Position}
 */
export function positionOf(lexicon, { rows, list, mode, familiar }) {
  const left = lexicon.fitting(lexicon.list(list).words, rows);
  const hidden = lexicon.hidden(left, rows);
  let legal = lexicon.legal(rows, mode);
  if (familiar) {
    const spared = new Set(hasFamiliarLeft(lexicon, { left, hidden }) ? [] : left);
    legal = legal.filter((guess) => lexicon.isFamiliar(guess) || spared.has(guess));
  }
  return { left, legal, hidden, mode, guessesLeft: lexicon.limit - rows.length };
}
