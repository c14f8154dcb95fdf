// The visitor's own opening. One worker measures its bits while another plays its games, and each part shows as it comes.
import { fixed, percent } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { byId, element, fill, sentences, table } from "../../ui/dom.js";
import { hasFollowUps, loadFollowUps } from "../../ui/follow-ups.js";
import { JobWorker, WORKER_FAILED } from "../../ui/job-worker.js";
import { openingTiles, showPartners, stopPartners } from "../../ui/partners.js";
import { forPart, Progress } from "../../ui/progress.js";
import { rich, richn } from "../../ui/rich.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";
import { namedOpening } from "../../ui/typed-opening.js";
import { named } from "../../ui/words.js";
import { costFigure } from "./charts.js";
import { loadPairs, standingInSample, standingOfPair, TIE } from "./ranking.js";

const CHANGES_A_WORD = 2;
const [measurer, player] = [new JobWorker(), new JobWorker()];

/** @type {(label: string, value: string, detail: string) => HTMLElement} */
const figure = (label, value, detail) =>
  element("div", {}, element("dt", {}, label), element("dd", {}, element("b", {}, value)), element("dd", {}, detail));

/**
 * Which change of one word adds the most to the opening's bits.
 * @type {(words: number[], bits: number, isFamiliar: boolean, progress: Progress) => Promise<Element[]>}
 */
async function bestChanges(words, bits, isFamiliar, progress) {
  const changes = [];
  for (const [place, word] of words.entries()) {
    const asked = { kept: words.filter((own) => own !== word), count: CHANGES_A_WORD };
    const found = await measurer.run("bestPartners", asked, forPart(progress.show, place, words.length));
    for (const partner of isFamiliar ? found.familiar : found.any)
      if (partner.bits > bits + TIE) changes.push({ ...partner, place });
  }
  const [best] = changes.sort((a, b) => b.bits - a.bits);
  const none = isFamiliar ? t("No change to a familiar word adds bits") : t("No change of one word adds bits");
  if (!best) return [element("h3", {}, none)];
  const rows = changes.map(({ guess, place, bits: own }) => [
    openingTiles(words.with(place, guess), { added: guess }),
    fixed(own, 4),
    fixed(own - bits, 4),
  ]);
  const places = { old: named(words[best.place]), word: named(best.guess) };
  return [
    element("h3", {}, rich("Changing {old} to {word} helps most", places)),
    table("pair-table", [t("With one word changed"), t("Bits"), t("Bits gained")], rows),
  ];
}

/** @type {(opening: number[], isFamiliar: boolean) => void} With no words, it shows nothing. */
export function showOwn(opening, isFamiliar) {
  for (const worker of [measurer, player]) worker.stop();
  stopPartners();
  if (!opening.length) return fill(byId("result"));
  const tiles = openingTiles(opening, { isStacked: true, isLink: false });
  const [first] = opening;
  if (opening.length === 1) {
    const partners = element("div", { id: "partners" });
    fill(byId("result"), tiles, partners);
    showPartners(partners, first, "h3").catch(() => fill(partners, element("p", {}, WORKER_FAILED)));
    return;
  }

  const ranking = new Progress(t("Ranking it"), "span");
  const playing = new Progress(t("Playing every game"));
  const trying = new Progress(t("Trying every change of one word"));
  const standing = element("p", { id: "standing", role: "status" }, ranking.line);
  const figures = element("dl", { class: "figures", id: "own-figures" });
  const cost = element("div", {}, playing.line);
  const changes = element("div", { id: "changes" }, trying.line);
  fill(byId("result"), tiles, standing, figures, cost, changes);
  const loading = loadPairs();

  // A job that was stopped never settles, but a download does: after one, these check that they are still on the page.
  async function measure() {
    const { bits, buckets, largest, expectedLeft } = await measurer.run("openingFigures", { opening });
    figures.prepend(
      figure(t("Bits"), fixed(bits, 4), t("It leaves {left} words on average.", { left: fixed(expectedLeft, 1) })),
      figure(
        t("Buckets"),
        fixed(buckets),
        tn("The largest has {count} word.", "The largest has {count} words.", largest),
      ),
    );
    // The build has ranked the pairs. Three words take a second job.
    const rank = await measurer.run("partnerRank", { opening }, forPart(ranking.show, 0, opening.length - 1));
    const asPartner = richn(
      "{word} ranks <b>{rank}</b> of the {count} word that can follow {opening}.",
      "{word} ranks <b>{rank}</b> of the {count} words that can follow {opening}.",
      lexicon.count - opening.length + 1,
      { word: named(opening[opening.length - 1]), opening: namedOpening(opening.slice(0, -1)), rank },
    );
    const rankings = opening.length === 2 && (await loading);
    if (!tiles.isConnected) return;
    const overall = rankings
      ? standingOfPair(rankings, opening, bits)
      : standingInSample(await measurer.run("openingStanding", { opening }, forPart(ranking.show, 1, 2)));
    fill(standing, sentences(overall, asPartner));
    fill(changes, await bestChanges(opening, bits, isFamiliar, trying));
  }

  async function play() {
    const isBuilt = site.isSearched && hasFollowUps(first);
    // The first word alone has a narrower search, and so a smaller part.
    const ownPart = isBuilt ? 1 : 0.8;
    const games = await player.run("openingGames", { opening }, (share) => playing.show(ownPart * share));
    if (!games) return element("p", {}, t("It leaves too many words for its games to be searched here."));
    const { mean, total, worst, risk, proven } = games;
    const count = proven
      ? tn("{count} guess in all, proven the fewest.", "{count} guesses in all, proven the fewest.", total)
      : tn("{count} guess in all, the fewest found.", "{count} guesses in all, the fewest found.", total);
    const losing = risk ? t("The chance of a loss is {risk}.", { risk: percent(risk) }) : t("It wins every game.");
    figures.append(
      figure(t("Mean guesses"), fixed(mean, 4), siteGame.isWeighted ? t("With the best play found.") : count),
      figure(t("Worst case"), fixed(worst), losing),
    );
    const built = isBuilt ? await loadFollowUps(first) : undefined;
    const quickest = (await loading)?.[isFamiliar ? "familiar" : "best"]?.byMean[0];
    if (!tiles.isConnected) return;
    // The first word's mean is the one on its own page, where the build has it.
    const alone = () =>
      player.run("openingGames", { opening: [first] }, (share) => playing.show(ownPart + (1 - ownPart) * share));
    const adapting = built?.data.normal.games?.[0] ?? (await alone())?.mean;
    if (adapting) return costFigure(opening, mean, adapting, quickest);
    return element("p", {}, t("Its first word alone leaves too many words to say what adapting would save."));
  }

  measure().catch(() => {
    ranking.line.remove();
    fill(changes, element("p", {}, WORKER_FAILED));
  });
  play()
    .catch(() => element("p", {}, WORKER_FAILED))
    .then((outcome) => fill(cost, outcome));
}
