// The second words that go best with an opener as a fixed pair, for its own page and for pairs/.
import { fixed } from "../engine/numerals.js";
import { t } from "../engine/text.js";
import { busy, element, fill, table } from "./dom.js";
import { JobWorker } from "./job-worker.js";
import { openingTiles } from "./opening-tiles.js";
import { chosen } from "./options.js";
import { rich } from "./rich.js";
import { lexicon } from "./this-site.js";
import { named } from "./words.js";

/** @typedef {Record<"any" | "familiar", import("../engine/partners.js").Partner[]>} Found */

const SHOWN = 5;

const worker = new JobWorker();
/** @type {Map<number, Found>} By opener. */
const known = new Map();

/**
 * @param {number} opener
 * @param {Found} found
 * @param {"h2" | "h3"} level
 */
function report(opener, { any, familiar }, level) {
  const [best] = chosen.familiar ? familiar : any;
  if (!best)
    return [element(level, {}, t("Its best partners")), element("p", {}, t("There are too few words to make a pair."))];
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
      level,
      {},
      chosen.familiar
        ? rich("Its best familiar partner is {word}", { word })
        : rich("Its best partner is {word}", { word }),
    ),
    element(
      "p",
      { class: "small" },
      t("These add the most bits, if played second whatever the colors. Pick a pair to see how its games go."),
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
 * Fills the box. A later call ends this one, which then never settles.
 * @param {HTMLElement} box
 * @param {number} opener
 * @param {"h2" | "h3"} level Of the heading.
 */
export async function showPartners(box, opener, level) {
  worker.stop();
  if (!known.has(opener)) fill(box, element(level, {}, t("Its best partners")), busy(t("Trying every second word")));
  const found = known.get(opener) ?? (await worker.run("bestPartners", { kept: [opener], count: SHOWN }));
  known.set(opener, found);
  fill(box, report(opener, found, level));
}
