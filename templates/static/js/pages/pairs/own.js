// The visitor's own opening. One worker measures its bits while another plays its games, and each part shows as it comes.
import { fixed, percent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { busy, byId, element, fill, sentences } from "../../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../../ui/job-worker.js";
import { openingTiles } from "../../ui/opening-tiles.js";
import { showPartners } from "../../ui/partners.js";
import { lexicon } from "../../ui/this-site.js";
import { CHANGES_A_WORD, changesReport } from "./changes.js";
import { builtMean, showCost } from "./cost.js";
import { loadPairs } from "./ranking.js";
import { partnerStanding, rankedStanding, sampledStanding } from "./standing.js";

/**
 * @typedef {import("../../engine/opening.js").OpeningFigures} OpeningFigures
 * @typedef {import("../../engine/opening.js").OpeningGames} OpeningGames
 */

const [measurer, player] = [new JobWorker(), new JobWorker()];
/** @type {object | undefined} What is being worked out. A job that was stopped never settles, but a download does. */
let latest;

/** @type {(label: string, value: string, detail: string) => HTMLElement} */
const figure = (label, value, detail) =>
  element("div", {}, element("dt", {}, label), element("dd", {}, element("b", {}, value)), element("dd", {}, detail));

/** @param {OpeningFigures} figures */
const splitFigures = ({ bits, buckets, largest, expectedLeft }) => [
  figure(t("Bits"), fixed(bits, 4), t("It leaves {left} words on average.", { left: fixed(expectedLeft, 1) })),
  figure(t("Buckets"), fixed(buckets), tn("The largest has {count} word.", "The largest has {count} words.", largest)),
];

/** @param {OpeningGames} games */
function gameFigures({ mean, total, worst, risk, proven }) {
  const count = proven
    ? tn("{count} guess in all, proven the fewest.", "{count} guesses in all, proven the fewest.", total)
    : tn("{count} guess in all, the fewest found.", "{count} guesses in all, the fewest found.", total);
  const losing = risk ? t("The chance of a loss is {risk}.", { risk: percent(risk) }) : t("It wins every game.");
  return [
    figure(t("Mean guesses"), fixed(mean, 4), lexicon.lists[0].weights ? t("With the best play found.") : count),
    figure(t("Worst case"), fixed(worst), losing),
  ];
}

/**
 * @param {number[]} words None, to show nothing.
 * @param {boolean} familiar
 */
export function showOwn(words, familiar) {
  const input = { opening: words };
  latest = input;
  for (const worker of [measurer, player]) worker.stop();
  if (!words.length) return fill(byId("result"));
  const tiles = openingTiles(words, { isStacked: true, isLink: false });
  if (words.length === 1) {
    const partners = element("div", { id: "partners" });
    fill(byId("result"), tiles, partners);
    showPartners(partners, words[0], "h3").catch(() => fill(partners, element("p", {}, WORKER_FAILED)));
    return;
  }

  const standing = element(
    "p",
    { id: "standing", role: "status" },
    element("span", { class: "busy" }, t("Ranking it")),
  );
  const figures = element("dl", { class: "figures", id: "own-figures" });
  const cost = element("div", {}, busy(t("Playing every game")));
  const changes = element("div", { id: "changes" }, busy(t("Trying every change of one word")));
  fill(byId("result"), tiles, standing, figures, cost, changes);
  const loading = loadPairs().catch(() => undefined);

  async function measure() {
    const own = await measurer.run("openingFigures", input);
    figures.prepend(...splitFigures(own));
    const asPartner = partnerStanding(words, await measurer.run("partnerRank", input));
    const rankings = words.length === 2 && (await loading);
    if (latest !== input) return;
    const overall = rankings
      ? rankedStanding(rankings, words, own.bits)
      : sampledStanding(await measurer.run("openingStanding", input));
    fill(standing, sentences(overall, asPartner));
    const partners = [];
    for (const word of words) {
      const kept = words.filter((other) => other !== word);
      const found = await measurer.run("bestPartners", { kept, count: CHANGES_A_WORD });
      partners.push(familiar ? found.familiar : found.any);
    }
    fill(changes, changesReport(words, own.bits, partners, familiar));
  }

  async function play() {
    const games = await player.run("openingGames", input);
    if (!games) return fill(cost, element("p", {}, t("It leaves too many words for its games to be searched here.")));
    figures.append(...gameFigures(games));
    const [built, rankings] = await Promise.all([builtMean(words[0]), loading]);
    if (latest !== input) return;
    const adapting = built ?? (await player.run("openingGames", { opening: [words[0]] }))?.mean;
    const quickest = (familiar ? rankings?.familiar : rankings?.best)?.byMean[0];
    if (adapting) showCost(cost, { words, mean: games.mean, adapting, quickest });
    else fill(cost, element("p", {}, t("Its first word alone leaves too many words to say what adapting would save.")));
  }

  measure().catch(() => {
    if (standing.querySelector(".busy")) fill(standing);
    fill(changes, element("p", {}, WORKER_FAILED));
  });
  play().catch(() => fill(cost, element("p", {}, WORKER_FAILED)));
}
