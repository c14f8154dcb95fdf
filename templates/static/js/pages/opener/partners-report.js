// The second words that go best with this opener as a fixed pair.
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { lexicon } from "../../ui/current.js";
import { busy, element, fill, table } from "../../ui/dom.js";
import { JobWorker } from "../../ui/job-worker.js";
import { openingTiles } from "../../ui/opening-tiles.js";
import { chosen } from "../../ui/options.js";
import { rich } from "../../ui/rich.js";
import { named } from "../../ui/words.js";
import { ROOT } from "../../urls.js";

/** @typedef {Record<"any" | "familiar", import("../../engine/extras/partners.js").Partner[]>} Found */

const SHOWN = 5;

const allPairs = () => element("a", { href: `${ROOT}pairs/` });
const plainHeading = () => element("h2", {}, t("Its best partners"));
const worker = new JobWorker();
/** @type {Map<string, Found>} By list. */
const known = new Map();

/**
 * @param {number} opener
 * @param {Found} found
 */
function report(opener, { any, familiar }) {
  const [best] = chosen.familiar ? familiar : any;
  if (!best) return [plainHeading(), element("p", {}, t("There are too few words to make a pair."))];
  /** @type {(heading: string, partners: Found["any"]) => HTMLElement} */
  const listing = (heading, partners) =>
    table(
      "pair-table",
      [heading, t("Bits")],
      partners.map(({ guess, bits }) => [openingTiles([opener, guess], { added: guess }), fixed(bits, 4)]),
    );
  const word = named(best.guess);
  const hasBoth = familiar.length > 0 && any.some(({ guess }) => !lexicon.isFamiliar(guess));
  return [
    element(
      "h2",
      {},
      chosen.familiar
        ? rich("Its best familiar partner is {word}", { word })
        : rich("Its best partner is {word}", { word }),
    ),
    element(
      "p",
      { class: "small" },
      rich(
        "The second words that add the most bits over {answers}, if played whatever the colors. Pick one to see how its games go, or see <link>the best pairs of all</link>.",
        { answers: lexicon.list(chosen.list).described, link: allPairs() },
      ),
    ),
    element(
      "div",
      { class: "partner-lists" },
      !chosen.familiar && listing(t("Best partners"), any),
      (chosen.familiar || hasBoth) && listing(t("Best familiar partners"), familiar),
    ),
  ];
}

/**
 * @param {HTMLElement} section
 * @param {number} opener
 */
export async function showPartners(section, opener) {
  const { list, mode } = chosen;
  worker.stop();
  if (mode !== "normal") {
    const why = rich("The second word must use the first one’s clues. <link>Pairs</link> are for normal mode.", {
      link: allPairs(),
    });
    return fill(section, element("h2", {}, t("Hard mode has no fixed pairs")), element("p", {}, why));
  }
  if (!known.has(list)) fill(section, plainHeading(), busy(t("Trying every second word")));
  const found = known.get(list) ?? (await worker.run("bestPartners", { list, kept: [opener], count: SHOWN }));
  known.set(list, found);
  fill(section, report(opener, found));
}
