// The section that explores every game of the opener. Its scripts and its search wait until it is in view.
import { InputProblem } from "../../../engine/input-problem.js";
import { isWin } from "../../../engine/rules.js";
import { t } from "../../../engine/text.js";
import { element, fill } from "../../../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../../../ui/job-worker.js";
import { quoted, readColoring, readWord } from "../../../ui/links.js";
import { CHOICES } from "../../../ui/options.js";
import { Progress } from "../../../ui/progress.js";
import { follow } from "../../../ui/state.js";
import { whenNeeded } from "../../../ui/when-needed.js";
import { buckets, builtMode, followUpsLoaded, guess, newSection } from "../opener.js";

/**
 * @typedef {object} Picks What the link says of the strategy.
 * @property {string[]} branch The colorings that lead to the open position.
 * @property {number[]} zoom The first and last of its colorings in the picture, counted from 1. Empty for all.
 * @property {number} [won] The length of the games that are listed.
 * @property {number} [trace]
 */

/** @type {(text: string | undefined, form: RegExp) => number[]} */
function numbersIn(text, form) {
  if (text && !form.test(text)) throw new InputProblem(t("The strategy has no part {text}.", { text: quoted(text) }));
  return text ? text.split("-").map(Number) : [];
}

export function addStrategy() {
  const [section, heading, worker] = [newSection("strategy"), element("h2"), new JobWorker()];
  const status = element("p", { id: "strategy-status", role: "status" });
  const holder = element("div");
  fill(section, heading, status, holder);
  /** @type {((picks: Picks) => void) | undefined} */
  let show;
  /** @type {Picks} */
  let picks;
  let turn = 0;

  follow(["list", "mode"], async () => {
    const [own, mode] = [++turn, builtMode()];
    worker.stop();
    show = undefined;
    fill(heading, t("The whole strategy"));
    fill(status);
    // The figure is there from the start, so that a link can open at it.
    fill(holder, element("figure", { id: "strategy-tree" }));
    await whenNeeded(section);
    const progress = new Progress(t("Playing every game"), "span");
    if (own === turn) fill(status, progress.line);
    const [code, built] = await Promise.all([import("./explorer.js").catch(() => undefined), followUpsLoaded]);
    if (own !== turn) return;
    if (!code || !built) return fill(status, WORKER_FAILED);
    const open = buckets.filter(({ coloring }) => !isWin(coloring));
    const followUps = Object.fromEntries(open.map((bucket) => [bucket.coloring, built.advised(bucket, mode)]));
    const games = await worker
      .run("wholeStrategy", { opener: guess, mode, followUps }, progress.show)
      .catch(() => undefined);
    if (!games) return fill(status, WORKER_FAILED);
    const explorer = code.explorerOf(games, mode, built.data[mode].games?.[0], section);
    fill(heading, explorer.finding);
    fill(status, explorer.summary);
    fill(holder, explorer.body);
    show = explorer.show;
    show(picks);
  });
  follow(["branch", "zoom", "won", "trace", ...CHOICES], ({ branch, zoom, won, trace }) => {
    picks = {
      branch: branch ? branch.split(",").map(readColoring) : [],
      zoom: numbersIn(zoom, /^[1-9]\d*-[1-9]\d*$/),
      won: numbersIn(won, /^[1-9]\d*$/)[0],
      trace: trace ? readWord(trace) : undefined,
    };
    show?.(picks);
  });
}
