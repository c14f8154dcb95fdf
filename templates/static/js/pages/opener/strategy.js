// The section that explores every game of the opener. Its scripts and its search wait until it is in view.
import { InputProblem } from "../../engine/input-problem.js";
import { t } from "../../engine/text.js";
import { element, fill } from "../../ui/dom.js";
import { WORKER_FAILED } from "../../ui/job-worker.js";
import { quoted, readColoring, readWord } from "../../ui/links.js";
import { CHOICES } from "../../ui/options.js";
import { follow } from "../../ui/state.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { newSection } from "./sections.js";

/**
 * @typedef {object} Picks What the link says of the strategy.
 * @property {string[]} branch The colorings that lead to the open position.
 * @property {number[]} zoom The first and last of its colorings in the picture, counted from 1. Empty for all.
 * @property {number} [won] The length of the games that are listed.
 * @property {number} [trace]
 */

/**
 * @param {string | undefined} text
 * @param {RegExp} form
 */
function numbersIn(text, form) {
  if (text && !form.test(text)) throw new InputProblem(t("The strategy has no part {text}.", { text: quoted(text) }));
  return text ? text.split("-").map(Number) : [];
}

/**
 * @param {import("../../ui/links.js").State} state
 * @returns {Picks}
 */
const picksIn = ({ branch, zoom, won, trace }) => ({
  branch: branch ? branch.split(",").map(readColoring) : [],
  zoom: numbersIn(zoom, /^[1-9]\d*-[1-9]\d*$/),
  won: numbersIn(won, /^[1-9]\d*$/)[0],
  trace: trace ? readWord(trace) : undefined,
});

/** @param {import("./sections.js").Opener} opener */
export function addStrategy(opener) {
  const section = newSection("strategy");
  const heading = element("h2", {}, t("The whole strategy"));
  const status = element("p", { id: "strategy-status", role: "status" });
  // It is there from the start, so that a link can open at it.
  const figure = element("figure", { id: "strategy-tree" });
  fill(section, heading, status, figure);

  /** @type {import("./strategy/explorer.js").Explorer | undefined} */
  let explorer;
  /** @type {Picks} */
  let picks;
  let turn = 0;
  follow(["list", "mode"], async () => {
    const own = ++turn;
    explorer?.clear();
    await whenNeeded(section);
    if (own === turn) fill(status, element("span", { class: "busy" }, t("Playing every game")));
    const code = await import("./strategy/explorer.js").catch(() => undefined);
    if (own !== turn) return;
    if (!code) return fill(status, WORKER_FAILED);
    explorer ??= new code.Explorer({ section, heading, status, figure });
    explorer.show(picks);
    explorer.load(opener);
  });
  follow(["branch", "zoom", "won", "trace", ...CHOICES], (state) => {
    picks = picksIn(state);
    explorer?.show(picks);
  });
}
