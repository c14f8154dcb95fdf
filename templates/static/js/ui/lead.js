// The one word to play, and why.
import { lexicon } from "./current.js";
import { element } from "./dom.js";
import { counted, fixed } from "./numerals.js";
import { tileRow } from "./tiles.js";
import { named, someOf } from "./words.js";

/**
 * @typedef {import("../engine/play.js").Result} Result
 * @typedef {import("../engine/word-set.js").SplitStats} SplitStats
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

/** @param {Situation} situation */
function scope({ left, game }) {
  const { described } = lexicon.list(game.list);
  return game.rows.length ? `the ${fixed(left.length)} left of ${described}` : described;
}

/** @param {Situation} situation */
const subject = ({ game }) => (game.familiar ? "Of the familiar words, it" : "It");

/**
 * The best guess is often an obscure word, so a familiar one is named beside it.
 * @param {number} guess
 * @param {SplitStats} familiar
 */
const orFamiliar = (guess, familiar) =>
  !lexicon.isFamiliar(guess) &&
  lexicon.isFamiliar(familiar.guess) &&
  element(
    "p",
    {},
    "The best familiar word is ",
    element("b", {}, named(familiar.guess)),
    `, at ${fixed(familiar.bits, 2)} bits.`,
  );

/**
 * @param {Result} play
 * @param {SplitStats} familiar
 * @param {Situation} situation
 */
export function quickestLead({ guess, total, worst, proven, losers }, familiar, situation) {
  const { left, game } = situation;
  const parts = [
    ...lead(
      guess,
      `${subject(situation)} wins soonest: in ${fixed(total / left.length, 2)} guesses on average, counting this one, and ${worst} at worst.`,
    ),
    orFamiliar(guess, familiar),
    element("p", { class: "small" }, `That mean is ${proven ? "proven" : "the best found"}, over ${scope(situation)}.`),
  ];
  if (!losers.length || game.rows.length >= lexicon.limit) return parts;
  const shown = losers.slice(0, MOST_LOSERS_NAMED);
  const warning = [
    `No ${game.familiar ? "familiar " : ""}play ${proven ? "" : "found "}is sure to win within ${lexicon.limit} guesses. This one runs out on `,
    ...(shown.length === MOST_LOSERS_NAMED ? ["words such as "] : []),
    ...someOf(shown, MOST_LOSERS_NAMED),
    ".",
  ];
  return [...parts, element("p", { class: "notice" }, warning)];
}

/**
 * @param {{top: SplitStats[], familiar: SplitStats}} suggested
 * @param {Situation} situation
 * @param {boolean} wasSearched
 */
export function informativeLead({ top: [best], familiar }, situation, wasSearched) {
  const { left, game } = situation;
  const cause =
    game.mode === "strict"
      ? "Strict mode is not searched"
      : game.familiar && !left.every((word) => lexicon.isFamiliar(word))
        ? "Familiar words alone cannot finish every game"
        : "This position is too big to search";
  return [
    ...lead(
      best.guess,
      `${subject(situation)} tells the most: ${fixed(best.bits, 2)} bits on average over ${scope(situation)}.`,
    ),
    orFamiliar(best.guess, familiar),
    wasSearched && element("p", { class: "small" }, `${cause}, so this advice falls back on bits.`),
  ];
}
