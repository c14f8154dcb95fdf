// A review in a link. A veiled link keeps the words from a glance at the address; it is no secret from the curious.
import { InputProblem } from "../../engine/input-problem.js";
import { fragment, rowsText, wordText } from "../../ui/links.js";

/** @typedef {import("../../ui/links.js").State} State */

/**
 * @param {import("./form.js").Played | undefined} played
 * @returns {State}
 */
export function playedState(played) {
  const answer = played?.answer === undefined ? undefined : wordText(played.answer);
  return { rows: played && rowsText(played.rows), answer, date: played?.date };
}

/** @param {State} state */
export function veiledState(state) {
  return { hidden: btoa(fragment(state).slice(1)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") };
}

/**
 * The state behind the veil, if there is one.
 * @param {State} state
 * @returns {State}
 */
export function revealedState(state) {
  if (state.hidden === undefined) return state;
  try {
    const revealed = Object.fromEntries(
      new URLSearchParams(atob(state.hidden.replaceAll("-", "+").replaceAll("_", "/"))),
    );
    if (revealed.rows && revealed.list) return revealed;
  } catch {
    // Not base64, which the line below covers too.
  }
  throw new InputProblem("it was cut short or changed");
}
