// Measuring a finished game: from the form or a link to the report.

import { InputProblem } from "../engine/input-problem.js";
import { lexicon, site } from "../ui/current.js";
import { busy, byId, element, field, fill, say } from "../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../ui/job-worker.js";
import { followState, fragment, readRows, readWord, saveState } from "../ui/links.js";
import { Options } from "../ui/options.js";
import { showCosts } from "./review/costs.js";
import { FormProblem, fillForm, listFor, problemWith, readForm } from "./review/form.js";
import { report } from "./review/report.js";
import { playedState, revealedState, veiledState } from "./review/sharing.js";

/** @type {import("./review/form.js").Played | undefined} */
let played;
let isVeiled = false;
let turn = 0;

const form = byId("game", HTMLFormElement);
const [message, result] = [byId("message"), byId("result")];
const worker = new JobWorker();
const options = new Options(byId("options"), () => change(false));

/** @param {import("../ui/links.js").State} state */
function sharing(state) {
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
  ];
}

/** @param {boolean} isAskedFor Whether to bring the reader to the report. */
async function show(isAskedFor) {
  const own = ++turn;
  worker.stop();
  form.hidden = isVeiled;
  say(message);
  if (!played) return fill(result);
  const { mode, list: chosen } = options.chosen;
  const problem = problemWith(played, mode, isVeiled);
  if (problem) {
    say(message, problem, true);
    return fill(result, isVeiled && revealButton());
  }
  const list = listFor(played, chosen);
  const moved = `The answer is not among ${lexicon.list(chosen).described}, so this review uses ${list.described}.`;
  const game = { rows: played.rows, list: list.name, mode };
  fill(result, busy("Measuring each guess"));
  try {
    const reviews = await worker.run("review", game);
    if (own !== turn) return;
    fill(
      result,
      isVeiled && revealButton(),
      list.name !== chosen && element("p", { class: "notice" }, moved),
      report(reviews, game, isVeiled),
      !isVeiled && sharing(playedState(played, options.chosen)),
    );
    if (isAskedFor) {
      result.focus({ preventScroll: true });
      result.scrollIntoView();
    }
    await showCosts(result, game, isVeiled, worker, () => own === turn);
  } catch (error) {
    say(message, WORKER_FAILED, true);
    throw error;
  }
}

function revealButton() {
  const click = () => {
    isVeiled = false;
    fillForm(form, played);
    change(true);
  };
  return element(
    "p",
    { class: "actions" },
    "The words of this game are hidden.",
    element("button", { class: "primary", click }, "Show the words"),
  );
}

/** @param {boolean} isAskedFor */
function change(isAskedFor) {
  const state = playedState(played, options.chosen);
  saveState(isVeiled ? veiledState(state) : state, true);
  show(isAskedFor);
}

function submit() {
  try {
    const read = readForm(form);
    played = read.played;
    if (read.isHard !== null) options.choose("mode", read.isHard ? "hard" : "normal");
    change(true);
  } catch (error) {
    if (!(error instanceof InputProblem)) throw error;
    say(message, error instanceof FormProblem ? error.parts : error.message, true);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
byId("example").addEventListener("click", () => {
  form.reset();
  field(form, "guesses").value = site.examples.game.map((word) => lexicon.show(word)).join(" ");
  submit();
});

followState((linked) => {
  const state = revealedState(linked);
  const rows = readRows(state.rows);
  const answer = state.answer ? readWord(state.answer) : undefined;
  if (answer !== undefined && !lexicon.fitting([answer], rows).length)
    throw new InputProblem("its answer does not fit its colors");
  options.set(state);
  played = rows.length ? { rows, answer } : undefined;
  isVeiled = Boolean(played) && state !== linked;
  fillForm(form, isVeiled ? undefined : played);
  show(false);
});
