// A review in a link or a chat. A link hides the words from a glance at the address, though anyone can decode them.
import { InputProblem } from "../../engine/input-problem.js";
import { isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { element, fill } from "../../ui/dom.js";
import { fragment, rowsText, wordText } from "../../ui/links.js";
import { chosen } from "../../ui/options.js";
import { outOf, signed } from "./score.js";

/** @typedef {import("../../ui/links.js").State} State */

/**
 * @param {import("./form.js").Played | undefined} played
 * @returns {State}
 */
export function playedState(played) {
  const answer = played?.answer === undefined ? undefined : wordText(played.answer);
  return { rows: played && rowsText(played.rows), answer, date: played?.date };
}

/**
 * @param {import("./form.js").Played} played
 * @param {string} [at] The id of the place that it opens at.
 */
export function hiddenLink(played, at) {
  const { mode, list, familiar } = chosen;
  const plain = fragment({ ...playedState(played), mode, list, familiar: String(Number(familiar)) }).slice(1);
  const hidden = btoa(plain).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(fragment({ hidden, at }), location.href).href;
}

/**
 * The state that a link hides, if it hides one.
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

/** @param {import("./score.js").Score & {turn: number}} score It counts from that guess on. */
function scoreText({ cost, luck, turn }) {
  const places = { skill: signed(-cost), luck: signed(luck), turn };
  return turn > 1
    ? t("Skill {skill} and luck {luck}, in guesses, from guess {turn} on", places)
    : t("Skill {skill} and luck {luck}, in guesses", places);
}

/**
 * @param {import("../../engine/review.js").RowReview[]} reviews
 * @param {Parameters<typeof scoreText>[0] | null} score
 */
function chatText(reviews, score) {
  const [Y, G] = document.documentElement.dataset.palette === "contrast" ? "🟦🟧" : "🟨🟩";
  const squares = (/** @type {string} */ coloring) => [...coloring].map((shade) => ({ Y, G })[shade] ?? "⬛").join("");
  return [
    `${document.querySelector(".brand")?.textContent?.trim()} ${outOf(reviews)}${chosen.mode === "hard" ? "*" : ""}`,
    ...reviews.map(
      ({ coloring, after }) =>
        squares(coloring) + (isWin(coloring) ? "" : ` ${tn("{count} left", "{count} left", after)}`),
    ),
    score && scoreText(score),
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
  const link = element("input", { class: "share-link", readonly: true, value: hiddenLink(played) });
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
