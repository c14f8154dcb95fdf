// Measuring a finished game: from the form or a link to the report.

import { InputProblem } from "../engine/input-problem.js";
import { lexicon, site } from "../ui/current.js";
import { busy, byId, element, field, fill, say } from "../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../ui/job-worker.js";
import { fragment, readRows, readWord } from "../ui/links.js";
import { chosen } from "../ui/options.js";
import { change, follow, start } from "../ui/state.js";
import { showCosts } from "./review/costs.js";
import {
  dateField,
  FormProblem,
  fillDate,
  fillForm,
  listFor,
  possibleAnswers,
  problemWith,
  readForm,
} from "./review/form.js";
import { checkedDate, withoutHindsight } from "./review/hindsight.js";
import { report } from "./review/report.js";
import { playedState, revealedState, veiledState } from "./review/sharing.js";

/** @type {import("./review/form.js").Played | undefined} */
let played;
let isVeiled = false;
/** Whether to bring the reader to the next report. */
let isAskedFor = false;
/** @type {Set<HTMLInputElement>} The fields that still hold the answer, the grid or the date of the last game reviewed. */
let leftovers = new Set();
let turn = 0;

const form = byId("game", HTMLFormElement);
const [message, result] = [byId("message"), byId("result")];
const worker = new JobWorker();
const NO_HISTORY = "The past answers did not load. Reload the page, or review this game on another list.";

/** @param {boolean} isMoved Whether the review had to leave the chosen list. */
function sharing(isMoved) {
  const state = { ...playedState(played), mode: chosen.mode, list: chosen.list };
  const hint = "It does not name the answer list, but a careful reader could tell it from the counts of words.";
  const address = new URL(fragment(veiledState(state)), location.href).href;
  const link = element("input", { class: "share-link", readonly: true, value: address });
  link.addEventListener("focus", () => link.select());
  const outcome = element("span", { role: "status" });
  const copy = async () => {
    link.select();
    const isCopied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    fill(outcome, isCopied ? "Copied." : "The link is selected; copy it from there.");
  };
  return [
    element("h2", {}, "Share it without spoilers"),
    element(
      "label",
      { class: "field" },
      "This link shows the colors and the bits, and hides the words until the reader asks",
      link,
    ),
    element("p", { class: "actions" }, element("button", { click: copy }, "Copy the link"), outcome),
    isMoved && element("p", { class: "small" }, hint),
  ];
}

function toReport() {
  isAskedFor = false;
  result.focus({ preventScroll: true });
  result.scrollIntoView();
}

async function show() {
  const own = ++turn;
  isAskedFor = false;
  worker.stop();
  form.hidden = isVeiled;
  // Trying each list in turn would tell which has the answer.
  byId("lists").hidden = isVeiled;
  dateField(form)?.parentElement?.toggleAttribute("hidden", chosen.list !== "current");
  // Half a date, out of sight, would stop the form from being sent.
  dateField(form)?.toggleAttribute("disabled", chosen.list !== "current");
  say(message);
  if (!played) return fill(result);
  const { mode } = chosen;
  const problem = problemWith(played, mode, isVeiled);
  if (problem) {
    say(message, problem, true);
    return fill(result, isVeiled && revealButton());
  }
  const [{ rows, date }, possible] = [played, possibleAnswers(played)];
  const list = listFor(possible, chosen.list);
  const isMoved = list.name !== chosen.list;
  const moved = `The answer is not among ${lexicon.list(chosen.list).described}, so this review uses ${list.described}.`;
  fill(result, busy("Measuring each guess"));
  const known = list.name === "current" ? await withoutHindsight(possible, date) : undefined;
  if (own !== turn) return;
  if (known === null) {
    say(message, NO_HISTORY, true);
    return fill(result, isVeiled && revealButton());
  }
  const game = { rows, list: list.name, mode, weights: known?.weights };
  try {
    const reviews = await worker.run("review", game);
    if (own !== turn) return;
    fill(
      result,
      isVeiled && revealButton(),
      isMoved && !isVeiled && element("p", { class: "notice" }, moved),
      known && element("p", { class: "small", id: "assumed" }, known.assumed),
      report(reviews, game, isVeiled),
      !isVeiled && sharing(isMoved),
    );
    if (isAskedFor) toReport();
    await showCosts(result, game, isVeiled, worker, () => own === turn);
  } catch (error) {
    say(message, WORKER_FAILED, true);
    throw error;
  }
}

function revealButton() {
  const click = () => {
    fillForm(form, played);
    review(played);
  };
  return element(
    "p",
    { class: "actions" },
    "The words of this game are hidden.",
    element("button", { class: "primary", click }, "Show the words"),
  );
}

function noteLeftovers() {
  leftovers = new Set(
    [field(form, "answer"), field(form, "grid"), dateField(form)].flatMap((input) => (input?.value ? input : [])),
  );
}

/** New guesses must not be colored by the last game's answer. But they may only mend a slip, so it can be put back. */
function clearLeftovers() {
  const cleared = [...leftovers].map((input) => ({ input, value: input.value }));
  leftovers.clear();
  if (!cleared.length) return;
  for (const { input } of cleared) input.value = "";
  const click = () => {
    for (const { input, value } of cleared) input.value = value;
    say(message);
    field(form, "guesses").focus();
  };
  say(message, [
    "The answer, grid or date of the last game was cleared. ",
    element("button", { class: "plain", click }, "Put it back"),
  ]);
}

/**
 * @param {typeof played} game
 * @param {import("../ui/links.js").State} choices
 */
function review(game, choices = {}) {
  const before = turn;
  noteLeftovers();
  change({ ...playedState(game), hidden: undefined, ...choices });
  isAskedFor = true;
  if (turn === before && result.hasChildNodes()) toReport();
}

function submit() {
  try {
    const read = readForm(form);
    review(read.played, read.isHard === null ? {} : { mode: read.isHard ? "hard" : "normal" });
  } catch (error) {
    if (!(error instanceof InputProblem)) throw error;
    say(message, error instanceof FormProblem ? error.parts : error.message, true);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
// A report never stands under other guesses than its own. Back brings it back.
form.addEventListener("input", ({ target }) => {
  change(playedState(undefined), { isDraft: true });
  if (target === field(form, "guesses")) clearLeftovers();
  else leftovers.delete(/** @type {HTMLInputElement} */ (target));
  if (target !== field(form, "grid")) return;
  // The last game's date must not outlive its grid.
  const input = dateField(form);
  if (input && leftovers.delete(input)) input.value = "";
  fillDate(form);
});
byId("example").addEventListener("click", () => {
  form.reset();
  field(form, "guesses").value = site.examples.game.map((word) => lexicon.show(word)).join(" ");
  submit();
});

follow(
  ["rows", "answer", "date", "hidden", "mode", "list"],
  (linked, cause) => {
    const state = revealedState(linked);
    const rows = readRows(state.rows);
    const answer = state.answer ? readWord(state.answer) : undefined;
    if (answer !== undefined && !lexicon.fitting([answer], rows).length)
      throw new InputProblem("its answer does not fit its colors");
    // What was typed while the page loaded is kept.
    const isTyped = turn === 0 && !rows.length;
    played = rows.length ? { rows, answer, date: checkedDate(state.date) } : undefined;
    isVeiled = Boolean(played) && state !== linked;
    if (cause !== "control" && !isTyped) {
      fillForm(form, isVeiled ? undefined : played);
      noteLeftovers();
    }
    show();
  },
  (linked) => {
    const { mode, list } = revealedState(linked);
    return { mode, list };
  },
);
start();
