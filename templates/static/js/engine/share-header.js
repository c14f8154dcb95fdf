// What a chat says above a grid. generator/game/share_header.py has the same rules, with their reasons.

const SCORE = /(?<![\d/])(\d{1,2}|[Xx])\/(\d{1,2})(?![\d/\]]|,? \d{1,2}[:.h]\d{2})(\\?\*)?/g;
const TITLE = /(?:([^\s:*]+)\s+)?#?(?<!\d)(?<!\d[-:/.,])(\d{1,3}[,.'’\s]\d{3}|\d{1,6})[^\dA-Za-z\]]{1,6}$/u;
const LONGEST_TITLE = 60;

export const TIME = "\\d{1,2}:\\d{2}(?::\\d{2})?(?: ?[AaPp]\\.? ?[Mm]\\.?)?";
const NAME = " *([^:/ ][^:/]{0,39}?)";
const LABEL = new RegExp(`^(?: *\\d+[.)])?${NAME}:(?![\\d/])`, "u");
const SENDER = new RegExp(
  `^.{0,30}?${TIME}(?:[^\\]]{0,14}\\]| [-–])${NAME}:|^${NAME}(?: [—–] .{0,25}?|,? +\\[.{0,15}?| +)${TIME}\\]? *$`,
  "u",
);
const LONGEST_SENDER = 120;

/** @param {string} text */
export const lastScore = (text) => [...text.matchAll(SCORE)].at(-1);

/**
 * A date can look just like a score, so the header is the one with the most signs of being it.
 * @param {string[]} nearestLinesFirst
 * @param {string} ownScore
 */
export function headerIn(nearestLinesFirst, ownScore) {
  /** @type {{hard: boolean | null, puzzle: number | null, game: string | null}} */
  let header = { hard: null, puzzle: null, game: null };
  let mostSigns = 0;
  for (const line of nearestLinesFirst) {
    for (const { 1: score, 2: limit, 3: star, index } of [...line.matchAll(SCORE)].reverse()) {
      if (Number(score) > Number(limit)) continue;
      const title = line.slice(Math.max(0, index - LONGEST_TITLE), index).match(TITLE);
      const signs = [title, score.toUpperCase() === ownScore, star].filter(Boolean).length;
      if (signs > mostSigns) {
        const puzzle = title && Number(title[2].replace(/\D/g, ""));
        header = { hard: Boolean(star), puzzle, game: title?.[1] ?? null };
        mostSigns = signs;
      }
    }
  }
  return header;
}

/** @param {string} line */
export const senderIn = (line) => line.slice(0, LONGEST_SENDER).match(SENDER)?.slice(1).join("");

/** @param {string} line */
export const labelIn = (line) => line.match(LABEL)?.[1];
