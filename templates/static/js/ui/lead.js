// The one word to play, and why.
import { lexicon } from "./current.js";
import { element } from "./dom.js";
import { counted, fixed } from "./numerals.js";
import { tileRow } from "./tiles.js";
import { named, someOf } from "./words.js";

/**
 * @typedef {import("../engine/play.js").Play} Play
 * @typedef {import("./advice.js").Situation} Situation
 */

const MOST_LOSERS_NAMED = 8;

/**
 * @param {number} guess
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} reason
 */
const lead = (guess, ...reason) => [
  element("p", { class: "eyebrow" }, "Play"),
  tileRow(lexicon.show(guess)),
  element("p", {}, ...reason),
];

/** @param {Situation} situation */
export function lastWordLead({ left: [word], others, game }) {
  if (!others.length) return lead(word, "It is the only allowed word that fits.");
  const rivals = others.filter((other) => !game.familiar || lexicon.isFamiliar(other));
  const described = lexicon.list(game.list).described;
  const wider = rivals.length ? someOf(rivals, 4) : [counted(others.length, "less familiar word")];
  return lead(word, `It is the only one of ${described} that fits, but `, wider, " could be the answer too.");
}

/**
 * @param {Play} play
 * @param {Situation} situation
 */
export function quickestLead({ guess, total, worst, proven, losers }, { left, game }) {
  const figures = `${fixed(total / left.length, 2)} more guesses on average, counting this one, and ${worst} at worst`;
  const over = game.rows.length ? `the ${counted(left.length, "word")} left` : lexicon.list(game.list).described;
  const parts = lead(guess, `It wins soonest: ${figures}, over ${over} (${proven ? "proven" : "best found"}).`);
  if (!losers.length || game.rows.length >= lexicon.limit) return parts;
  const shown = losers.slice(0, MOST_LOSERS_NAMED);
  const warning = [
    `${proven ? "No play" : "No play found"} is sure to win within ${lexicon.limit}. This one runs out on `,
    ...(shown.length === MOST_LOSERS_NAMED ? ["words such as "] : []),
    ...someOf(shown, MOST_LOSERS_NAMED),
    ".",
  ];
  return [...parts, element("p", { class: "notice" }, warning)];
}

/**
 * @param {{top: import("../engine/word-set.js").Figures[], familiar: import("../engine/word-set.js").Figures}} suggested
 * @param {Situation} situation
 * @param {boolean} wasSearched
 */
export function informativeLead({ top: [best], familiar }, { left, game }, wasSearched) {
  const over = game.rows.length ? `the ${counted(left.length, "word")} left` : lexicon.list(game.list).described;
  const cause =
    game.mode === "strict"
      ? "Strict mode is not searched"
      : game.familiar && !left.every((word) => lexicon.isFamiliar(word))
        ? "Familiar words alone cannot finish every game"
        : "This position is too big to search";
  return lead(
    best.guess,
    `It tells the most: ${fixed(best.bits, 2)} bits on average over ${over}. `,
    familiar.guess !== best.guess && [
      "The best familiar word is ",
      named(familiar.guess),
      `, with ${fixed(familiar.bits, 2)}. `,
    ],
    wasSearched && `${cause}, so this advice falls back on bits.`,
  );
}
