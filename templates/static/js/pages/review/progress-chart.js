// The visitor's games over time: a bar of guesses for each, and below it one of skill.

import { fixed } from "../../engine/numerals.js";
import { dated, t, tn } from "../../engine/text.js";
import { FILLS, label, rect, shape } from "../../ui/charts/shapes.js";
import { readRows } from "../../ui/links.js";
import { lexicon } from "../../ui/this-site.js";
import { picture } from "./bits.js";
import { outcomeOf, signed } from "./score.js";

/** @typedef {import("./store.js").KeptGame} KeptGame */

/** More would be thinner than a pixel on a phone. */
const MOST_DRAWN = 200;
const AXIS = 34;
const GUESSES = { top: 24, height: 84 };
const SKILL = { top: 142, height: 60 };

/** @param {KeptGame} game */
export function lengthOf(game) {
  const rows = readRows(game.rows);
  return { count: rows.length, isLost: outcomeOf(rows) === "lost" };
}

/** @param {number[]} values */
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * @param {KeptGame[]} games
 * @returns {import("../../ui/charts/chart.js").Painter}
 */
const painter = (games) => (width) => {
  const lengths = games.map(lengthOf);
  const longest = Math.max(lexicon.limit, ...lengths.map(({ count }) => count));
  const dearest = Math.ceil(2 * Math.max(0.5, ...games.map(({ cost }) => cost ?? 0))) / 2;
  const step = Math.min(40, (width - AXIS) / games.length);
  const [base, middle] = [GUESSES.top + GUESSES.height, (width + AXIS) / 2];
  /** @type {(y: number, text: string) => SVGElement[]} */
  const rule = (y, text) => [rect(AXIS, y, width - AXIS, 0.5, "var(--edge)"), label(AXIS - 4, y + 4, text, "end")];
  const ticks = Array.from({ length: longest + 1 }, (_, count) => count).filter(
    (count) => count % Math.ceil(longest / 3) === 0,
  );
  const marks = games.flatMap(({ cost }, at) => {
    const [x, height] = [AXIS + step * (at + 0.15), (GUESSES.height * lengths[at].count) / longest];
    const bar = rect(x, base - height, 0.7 * step, height, lengths[at].isLost ? "var(--edge)" : FILLS.G);
    if (cost === null) return [bar];
    const [cx, drop] = [x + 0.35 * step, (SKILL.height * cost) / dearest];
    const isPartial = games[at].partial;
    // The color tells them apart where the dots are too small to look hollow.
    const ink = isPartial ? "var(--series-2)" : "var(--series-1)";
    const look = { fill: isPartial ? "var(--paper)" : ink, stroke: ink, "stroke-width": 1.5 };
    const dot = shape("circle", { cx, cy: SKILL.top + drop, r: Math.min(3.5, 0.5 + step / 4), ...look });
    return [bar, rect(cx - 0.5, SKILL.top, 1, drop, ink), dot];
  });
  const [first, last] = [games[0], games[games.length - 1]].map(({ day }) => dated(day, { dateStyle: "medium" }));
  const span = first === last ? first : t("From {first} to {last}", { first, last });
  return {
    height: SKILL.top + SKILL.height + 28,
    shapes: [
      label(middle, GUESSES.top - 10, t("Guesses taken; a gray bar is a loss"), "ink middle"),
      label(middle, SKILL.top - 10, t("Skill, in guesses; 0 is the best"), "ink middle"),
      ...ticks.flatMap((count) => rule(base - (GUESSES.height * count) / longest, fixed(count))),
      ...rule(SKILL.top, fixed(0)),
      ...rule(SKILL.top + SKILL.height, fixed(-dearest, 1)),
      ...marks,
      label(middle, SKILL.top + SKILL.height + 22, span, "ink middle"),
    ],
  };
};

/** @param {KeptGame[]} games Each has a cost. */
const averages = (games) => ({
  skill: signed(-meanOf(games.map(({ cost }) => cost ?? 0))),
  luck: signed(meanOf(games.map(({ luck }) => luck ?? 0))),
});

/**
 * A guess with no grade costs nothing, so a partly graded game would flatter the average of the others.
 * @param {KeptGame[]} games
 */
function skillNotes(games) {
  const whole = games.filter((game) => game.cost !== null && !game.partial);
  const partial = games.filter((game) => game.partial);
  if (whole.length === games.length) return [t("Skill averages {skill} a game, and luck {luck}.", averages(whole))];
  return [
    whole.length &&
      tn(
        "In {count} fully graded game, skill is {skill} and luck {luck}.",
        "In {count} fully graded games, skill averages {skill} and luck {luck}.",
        whole.length,
        averages(whole),
      ),
    partial.length &&
      tn(
        "A hollow dot marks {count} game whose start has no grade. Over its graded guesses, skill is {skill} and luck {luck}.",
        "Hollow dots mark {count} games whose start has no grade. Over their graded guesses, skill averages {skill} and luck {luck}.",
        partial.length,
        averages(partial),
      ),
  ];
}

/** @param {KeptGame[]} all Oldest first. */
export function historyChart(all) {
  const games = all.slice(-MOST_DRAWN);
  const won = games.map(lengthOf).filter(({ isLost }) => !isLost);
  const counts = { won: won.length };
  const title =
    games.length < all.length
      ? tn("{won} won of the latest {count} game", "{won} won of the latest {count} games", games.length, counts)
      : tn("{won} won of {count} game", "{won} won of {count} games", games.length, counts);
  const note = [
    won.length &&
      t("A win takes {mean} guesses on average.", { mean: fixed(meanOf(won.map(({ count }) => count)), 2) }),
    ...skillNotes(games),
  ]
    .filter(Boolean)
    .join(" ");
  const label = t("Guesses and skill, game by game. The table below has the figures.");
  // A link could not show another visitor these games.
  return picture("progress", { title, note, label }, painter(games), null);
}
