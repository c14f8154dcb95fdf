// A game guess by guess. While its words are hidden, no word or letter of it reaches the page.

import { Game } from "../../engine/game.js";
import { chanceText, fixed } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { clueText, ignoredClues } from "../../ui/clues.js";
import { element, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { named, wordList } from "../../ui/words.js";
import { signed } from "./score.js";

/**
 * @typedef {import("../../engine/review.js").RowReview} RowReview
 * @typedef {import("../../engine/game.js").GameState} GameState
 * @typedef {import("./grades.js").Grade} Grade
 */

const FIRST_NAMED = 5;

/**
 * @param {RowReview} review
 * @param {Grade} grade
 * @param {{familiar?: boolean, isHidden: boolean}} how
 */
function verdict(
  { guess, before, coloring, chance },
  { advised, needed, cost, isBest, proven, risks },
  { familiar, isHidden },
) {
  const means = { own: fixed(needed + cost, 2), best: fixed(needed, 2) };
  const places = { word: named(advised), ...means };
  if (before === 1 && isWin(coloring)) return t("It was the only word left.");
  if (chance === 1)
    return sentences(
      t("It was wasted: it could neither win nor rule out a word."),
      !isHidden && cost > 0 && rich("A better guess was {word}.", places),
    );
  if (isBest && proven) return familiar ? t("No familiar word does better.") : t("No guess does better.");
  if (guess === advised) return t("It is what the atlas advises.");
  if (isHidden) return t("On average it takes {own} guesses from here, and the atlas’s choice {best}.", means);
  if (cost)
    return rich("A better guess was {word}, which takes {best} guesses from here on average, against {own}.", places);
  return risks
    ? rich("A better guess was {word}, which is safer.", places)
    : rich("It is about as quick as {word}, the atlas’s choice.", places);
}

/**
 * @param {GameState} game Up to and with the row.
 * @param {RowReview} review
 * @param {Grade | null | undefined} grade Undefined while it is being worked out.
 * @param {boolean} isHidden
 */
export function turnReport(game, review, grade, isHidden) {
  const { guess, coloring, before, after, chance } = review;
  const [played, clues] = [new Game(lexicon, game), ignoredClues(guess, game.rows.slice(0, -1))];
  const { left, hidden } = played.position(game.rows);
  // The unlikely words include some that a classroom would rather not see.
  if (played.isWeighted && game.familiar) for (const word of left) if (!lexicon.isFamiliar(word)) hidden.add(word);
  const shot = played.isWeighted
    ? t("It won, with a chance of {chance}.", { chance: chanceText(chance) })
    : t("It won, a 1-in-{words} shot.", { words: before });
  const risk =
    grade?.risks &&
    t("With the word played, the chance of running out of guesses was {own}, against {best}.", {
      own: chanceText(grade.risks[0]),
      best: chanceText(grade.risks[1]),
    });
  // A good probe goes against clues on purpose, and a guess with no grade may be one, unless it tells nothing.
  const isFault = chance === 1 || (grade && (grade.cost > 0 || grade.risks));
  const ignored = isHidden
    ? [tn("It ignored {count} clue.", "It ignored {count} clues.", clues.length)]
    : [element("b", {}, tn("Clue ignored:", "Clues ignored:", clues.length)), ...clues.map(clueText)];
  return element(
    "li",
    { class: "turn" },
    element(
      "div",
      {},
      tileRow(isHidden ? "" : lexicon.show(guess), coloring, "small"),
      grade &&
        element(
          "span",
          { class: "grade" },
          element("span", {}, rich("Skill <b>{skill}</b>", { skill: signed(-grade.cost) })),
          element("span", {}, rich("Luck <b>{luck}</b>", { luck: signed(grade.luck) })),
        ),
    ),
    element(
      "p",
      { class: "cost" },
      sentences(
        grade === null && t("Too many words were left to grade it."),
        grade && verdict(review, grade, { ...game, isHidden }),
        risk,
        isWin(coloring) && before > 1 && shot,
      ),
    ),
    clues.length > 0 && isFault && element("p", { class: "ignored" }, sentences(...ignored)),
    !isWin(coloring) &&
      element(
        "div",
        { class: "left" },
        element("b", {}, tn("{count} left", "{count} left", after)),
        !isHidden && wordList(played.likeliestFirst(left), hidden, FIRST_NAMED),
      ),
  );
}
