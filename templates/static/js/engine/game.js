// What a game's rows and switches leave: the words that fit, and the guesses that may be advised.

/**
 * @typedef {import("./lexicon.js").Lexicon} Lexicon
 * @typedef {import("./rules.js").Mode} Mode
 * @typedef {import("./weights.js").Weights} Weights
 * @typedef {object} GameState
 * @property {import("./lexicon.js").Row[]} rows
 * @property {string} list
 * @property {Mode} mode
 * @property {boolean} [familiar]
 * @property {Weights} [weights] In place of the list's own.
 * @typedef {object} Situation
 * @property {GameState} game Its list is the chosen one, or the narrowest that has a word left.
 * @property {number[]} left
 * @property {Weights} weights
 * @property {number[]} others The allowed words outside that list that fit too.
 * @property {Set<number>} hidden The words not to show.
 * @typedef {object} Position
 * @property {number[]} left
 * @property {Weights} weights
 * @property {number[]} legal
 * @property {number[]} [laterLegal] Where the guesses after this one may come from more than `legal`.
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
  const fits = lexicon.marking(fitting);
  const own = { name: game.list, words: lexicon.answersOf(game) };
  const list = [own, ...lexicon.listsFrom(game.list).slice(1)].find(({ words }) => words.some((word) => fits[word]));
  const left = list?.words.filter((word) => fits[word]) ?? [];
  const listed = lexicon.marking(left);
  const played = !list || list.name === game.list ? game : { ...game, list: list.name, weights: undefined };
  return {
    game: played,
    left,
    weights: lexicon.weightsOf(played),
    others: fitting.filter((word) => !listed[word]),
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
export function positionOf(lexicon, game) {
  const { rows, mode, familiar } = game;
  const left = lexicon.fitting(lexicon.answersOf(game), rows);
  const hidden = lexicon.hidden(left, rows);
  const [legal, weights] = [lexicon.legal(rows, mode), lexicon.weightsOf(game)];
  const position = { left, weights, legal, hidden, mode, guessesLeft: lexicon.limit - rows.length };
  if (!familiar) return position;
  const spared = new Set(hasFamiliarLeft(lexicon, position) ? [] : left);
  return {
    ...position,
    legal: legal.filter((guess) => lexicon.isFamiliar(guess) || spared.has(guess)),
    // A list with weights keeps its unlikely words, and familiar ones alone could not finish those games.
    laterLegal: weights && legal,
  };
}
