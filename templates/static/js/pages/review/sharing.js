// A review in a link or a chat. A veiled link keeps the words from a glance at the address; it is no secret from the curious.
import { InputProblem } from "../../engine/input-problem.js";
import { isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { lexicon } from "../../ui/current.js";
import { element, fill } from "../../ui/dom.js";
import { fragment, rowsText, wordText } from "../../ui/links.js";
import { chosen } from "../../ui/options.js";
import { outcomeOf, signed } from "./score.js";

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
function veiledState(state) {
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
  throw new InputProblem(t("It was cut short or changed."));
}

/**
 * @param {import("../../engine/review.js").RowReview[]} reviews
 * @param {import("./score.js").Score | null} score
 */
function chatText(reviews, score) {
  const [Y, G] = document.documentElement.dataset.palette === "contrast" ? "🟦🟧" : "🟨🟩";
  const squares = (/** @type {string} */ coloring) => [...coloring].map((shade) => ({ Y, G })[shade] ?? "⬛").join("");
  const taken = { won: reviews.length, lost: "X", unfinished: "?" }[outcomeOf(reviews)];
  return [
    `${document.querySelector(".brand")?.textContent?.trim()} ${taken}/${lexicon.limit}${chosen.mode === "hard" ? "*" : ""}`,
    ...reviews.map(
      ({ coloring, after }) =>
        squares(coloring) + (isWin(coloring) ? "" : ` ${tn("{count} left", "{count} left", after)}`),
    ),
    score && t("Skill {skill} and luck {luck}, in guesses", { skill: signed(-score.cost), luck: signed(score.luck) }),
  ]
    .filter(Boolean)
    .join("\n");
}

/**
 * @param {import("./form.js").Played} played
 * @param {Parameters<typeof chatText>[0]} reviews
 * @param {Parameters<typeof chatText>[1]} score
 * @param {boolean} isMoved Whether the review had to leave the chosen list.
 */
export function sharing(played, reviews, score, isMoved) {
  const state = { ...playedState(played), mode: chosen.mode, list: chosen.list };
  const address = new URL(fragment(veiledState(state)), location.href).href;
  const link = element("input", { class: "share-link", readonly: true, value: address });
  const text = element(
    "textarea",
    { class: "share-text", readonly: true, rows: reviews.length + 2 },
    chatText(reviews, score),
  );
  const outcome = element("span", { role: "status" });
  const preview = element(
    "details",
    {},
    element("summary", {}, t("What is shared")),
    element("label", { class: "field" }, t("This text names no word"), text),
    element("label", { class: "field" }, t("This link hides the words until the reader asks"), link),
    isMoved &&
      element("p", { class: "small" }, t("A careful reader could tell the answer list from the counts of words.")),
  );
  /** @param {HTMLInputElement | HTMLTextAreaElement} box */
  async function copy(box) {
    text.value = chatText(reviews, score); // The palette may have changed.
    try {
      await navigator.clipboard.writeText(box.value);
      fill(outcome, t("Copied, without spoilers."));
    } catch {
      preview.open = true;
      box.focus();
      box.select();
      fill(outcome, t("It is selected below; copy it from there."));
    }
  }
  return [
    element(
      "p",
      { class: "actions" },
      element("button", { class: "primary", click: () => copy(text) }, t("Copy for a chat")),
      element("button", { click: () => copy(link) }, t("Copy link")),
      outcome,
    ),
    preview,
  ];
}
