// The games in pasted text. generator/game/shares.py has the same rules, with their reasons.
/** @import { Lexicon } from "./lexicon.js" */
import { InputProblem } from "./input-problem.js";
import { isWin } from "./rules.js";
import { headerIn, labelIn, lastScore, senderIn, TIME } from "./share-header.js";
import { isGuessLong, tokensIn, wordsIn } from "./share-words.js";
import { t, tn } from "./text.js";

/** Each game's gray, yellow and green tiles. */
const PALETTES = [
  ["⬛⬜◼◻", "🟨🟦🟪", "🟩🟧"],
  ["🟦", "🟡", "🟥"],
  ["🟥🟫", "🟨", "🟩"],
  ["⚫⚪🔴", "🟡🔵🟣", "🟢🟠"],
];
const SQUARE = `[${PALETTES.flat().join("")}]`;
const SHORTEST_RUN = 3;
const HUES = ["black", "white", "yellow", "blue", "purple", "green", "orange", "red", "brown"];
/** @type {Record<string, string[]>} */
const SHAPES = { square: [..."⬛⬜🟨🟦🟪🟩🟧🟥🟫"], circle: [..."⚫⚪🟡🔵🟣🟢🟠🔴🟤"] };
const SHORTCODE = new RegExp(`:(?:large_)?(${HUES.join("|")})_(?:large_|medium_)?(square|circle):`, "g");
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2066-\u2069]|\ufe0e|\ufe0f/g;

/**
 * @typedef {ReturnType<typeof shareOf>} Share
 * @typedef {{gap: string[], shades: string, isTyped: boolean}} Row `gap` has the lines between it and the row before.
 */

/** @param {string[]} gap Its first line belongs to the row before, unless there is no other. */
const ownLines = (gap) => (gap.length > 1 ? gap.slice(1) : gap);

/** @type {(lines: string[], isEnd: (line: string) => unknown) => string[]} The first line always stays. */
function upTo(lines, isEnd) {
  const end = lines.findIndex((line, at) => at && isEnd(line));
  return end < 0 ? lines : lines.slice(0, end);
}

/** @type {(line: string, lexicon: Lexicon) => string | null} */
function nameIn(line, lexicon) {
  const label = labelIn(line) ?? "";
  const isGuess = lexicon.find(label) !== undefined && [label.toUpperCase(), label.toLowerCase()].includes(label);
  return /\p{L}/u.test(label) && !isGuess ? label : null;
}

/** @type {(gap: string[], lexicon: Lexicon, byName?: boolean) => boolean} */
const startsMessage = (gap, lexicon, byName = true) =>
  ownLines(gap).some((line) => lastScore(line) || senderIn(line) || (byName && nameIn(line, lexicon)));

/** @type {(gap: string[], lexicon: Lexicon) => boolean} */
const hasChat = (gap, lexicon) =>
  startsMessage(gap, lexicon) ||
  ownLines(gap).some((line) => tokensIn(line, lexicon).some((token) => !isGuessLong(token, lexicon)));

/** @type {(block: Row[], length: number) => Row[]} Runs of squares with no chat between them, as rows. */
function rowsOf(block, length) {
  const isConnections = /^(?=.*🟦)(?=.*🟪)[🟨🟩🟦🟪]+$/u.test(block.map(({ shades }) => shades).join(""));
  const runs = PALETTES.map((palette) =>
    block.map(({ shades }) =>
      [...shades]
        .map((tile) => "BYG"[palette.findIndex((tiles) => tiles.includes(tile))] ?? " ")
        .join("")
        .replace(/ .*/, ""),
    ),
  ).reduce((best, own) => (own.join("").length > best.join("").length ? own : best));
  const isOneBoard = runs.filter((shades) => shades.length > length).length < 2;
  return block.flatMap((run, number) => {
    const shades = run.isTyped ? run.shades : isConnections ? "" : runs[number];
    const parts = (isOneBoard && shades.length % length === 0 && shades.match(new RegExp(`.{${length}}`, "g"))) || [
      shades,
    ];
    return parts.map((part, at) => ({ ...run, gap: at ? [""] : run.gap, shades: part }));
  });
}

/** @type {(rows: Row[], lexicon: Lexicon) => number} How many of the rows the first game has. */
function gameLength(rows, lexicon) {
  const win = "G".repeat(lexicon.length);
  const [, score, limit] = lastScore(rows[0].gap.join("\n")) ?? [];
  const head = rows[0].gap.at(-1) ?? "";
  const byName = Boolean(lastScore(head) || !nameIn(head, lexicon));
  let end = 1;
  const isOver = () => rows[end - 1].shades === win && !rows[end].isTyped;
  while (end < rows.length && !isOver() && !startsMessage(rows[end].gap, lexicon, byName)) end++;
  const isWon = /\d/.test(score);
  const promised = Number(isWon ? score : limit);
  if (promised > 0 && promised <= end && (rows[promised - 1].shades === win) === isWon) return promised;
  for (let count = 1; count < end; count++) {
    const { gap, isTyped } = rows[count];
    const isSpacedAnew = count > 1 && gap.length > Math.max(2, rows[count - 1].gap.length);
    if (isSpacedAnew || hasChat(gap, lexicon) || (count === lexicon.limit && !isTyped)) return count;
  }
  return end;
}

/**
 * `hard`, `puzzle` and `game` come from the header, and are null where it does not tell.
 * @param {Row[]} rows
 * @param {string[]} after
 * @param {Lexicon} lexicon
 * @param {boolean} isFirst
 * @param {string[]} headerSides
 */
function shareOf(rows, after, lexicon, isFirst, headerSides) {
  const colorings = rows.map(({ shades }) => shades);
  const gap = isFirst ? rows[0].gap : ownLines(rows[0].gap);
  const [above, below] = [gap.slice(Math.max(0, gap.findLastIndex(senderIn))), upTo(after, senderIn)];
  const lines = headerSides.flatMap((side) => (side === "above" ? above.toReversed() : below));
  const header = headerIn(lines, isWin(colorings[rows.length - 1]) ? String(rows.length) : "X");
  const top = (above.findLastIndex(lastScore) + 1 || above.length) - 1;
  const over = above.slice(0, top).findLast((line) => line.trim()) ?? "";
  const player = senderIn(above[0]) ?? nameIn(above[top], lexicon) ?? nameIn(/: *$/.test(over) ? over : "", lexicon);
  const gaps = [above.slice(isFirst ? 0 : top), ...rows.slice(1).map(({ gap }) => gap), upTo(below, lastScore)];
  return { colorings, ...header, player, words: wordsIn(gaps, colorings, lexicon) };
}

/** @type {(share: Share, length: number) => Share} */
export function checked(share, length) {
  const at = share.colorings.findIndex((coloring) => coloring.length !== length);
  if (at < 0) return share;
  throw new InputProblem(
    tn(
      "Row {row} of the grid has {count} square; it needs {length}.",
      "Row {row} of the grid has {count} squares; it needs {length}.",
      share.colorings[at].length,
      { row: at + 1, length },
    ),
  );
}

/**
 * One or more games, in their order. The grids of other kinds of game are passed over.
 * A game that is chosen from several has yet to be `checked`.
 * @param {string} text
 * @param {Lexicon} lexicon
 */
export function parseShares(text, lexicon) {
  const { length } = lexicon;
  const run = `${SQUARE}(?: *${SQUARE}){${Math.min(SHORTEST_RUN, length) - 1},}|^(?: *${SQUARE})+ *$`;
  const pieces = text
    .replace(SHORTCODE, (_, hue, shape) => SHAPES[shape][HUES.indexOf(hue)])
    .replace(INVISIBLE, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\S\n]/g, " ")
    .replace(new RegExp(`\\n(?: +|(?=.{4,6}[AP]M))(?=${TIME} *$)`, "gm"), " ")
    .split(new RegExp(`(${run}|^(?: *[BYG]){${length}} *$)`, "mu"));
  const last = pieces[pieces.length - 1];
  /** @type {[Row[][], Row[][]]} */
  const [blocks, games] = [[], []];
  for (let at = 1; at < pieces.length; at += 2) {
    const [gap, shades] = [pieces[at - 1].split("\n"), pieces[at].replaceAll(" ", "")];
    if (!blocks.length || hasChat(gap, lexicon)) blocks.push([]);
    blocks[blocks.length - 1].push({ gap, shades, isTyped: /\w/.test(shades) });
  }
  const rows = blocks.flatMap((block) => rowsOf(block, length));
  while (rows.length) games.push(rows.splice(0, gameLength(rows, lexicon)));

  const isBelow = lastScore(last) && !lastScore(pieces[0]);
  const sides = games.length === 1 ? ["above", "below"] : [isBelow ? "below" : "above"];
  const shares = games.map((game, at) =>
    shareOf(game, games[at + 1]?.[0].gap ?? last.split("\n"), lexicon, !at, sides),
  );
  const fitting = shares.filter(({ colorings }) => colorings.some((coloring) => coloring.length === length));
  if (fitting.length > 1) return fitting;
  const only = fitting[0] ?? shares.find(({ colorings }) => colorings.some(Boolean));
  if (only) return [checked(only, length)];
  throw new InputProblem(t("The grid has no rows of squares. Paste what the game's Share button copies."));
}
