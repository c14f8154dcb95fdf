// Which change of one word adds the most bits to a typed opening.
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { element, table } from "../../ui/dom.js";
import { openingTiles } from "../../ui/opening-tiles.js";
import { rich } from "../../ui/rich.js";
import { named } from "../../ui/words.js";
import { TIE } from "./ranking.js";

export const CHANGES_A_WORD = 2;

/**
 * @param {number[]} words
 * @param {number} bits Theirs.
 * @param {import("../../engine/partners.js").Partner[][]} partners For each place, the best words to put there.
 * @param {boolean} isFamiliar Whether those are only the familiar ones.
 */
export function changesReport(words, bits, partners, isFamiliar) {
  const changes = partners
    .flatMap((best, place) => best.map((partner) => ({ ...partner, place })))
    .filter((change) => change.bits > bits + TIE)
    .sort((a, b) => b.bits - a.bits);
  if (!changes.length)
    return [
      element(
        "h3",
        {},
        isFamiliar ? t("No change to a familiar word adds bits") : t("No change of one word adds bits"),
      ),
    ];
  const places = { old: named(words[changes[0].place]), word: named(changes[0].guess) };
  const rows = changes.map(({ guess, place, bits: own }) => [
    openingTiles(words.with(place, guess), { added: guess }),
    fixed(own, 4),
    fixed(own - bits, 4),
  ]);
  return [
    element("h3", {}, rich("Changing {old} to {word} helps most", places)),
    table("pair-table", [t("With one word changed"), t("Bits"), t("Bits gained")], rows),
  ];
}
