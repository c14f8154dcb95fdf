// The opener suggested to a visitor without a game, for the chosen mode, list and words.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { lexicon, site } from "../../ui/current.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { CHOICES, chosen } from "../../ui/options.js";
import { follow } from "../../ui/state.js";

// Found now, since they leave the page while it shows advice.
const [link, reason] = [byId("suggested", HTMLAnchorElement), byId("suggested-reason")];

/** @param {import("../../site.js").BestOpener} best */
function reasonFor({ mean, bits, isUnbeaten }) {
  const { mode, familiar } = chosen;
  const places = { answers: lexicon.list(chosen.list).described, bits: fixed(bits, 2), mean: fixed(mean ?? 0, 2) };
  const isHard = mode === "hard";
  if (mean === null) {
    if (!isUnbeaten) return t("It gives {bits} bits on average over {answers}.", places);
    return familiar
      ? t("It gives {bits} bits on average over {answers}, the most of any familiar opener.", places)
      : t("It gives {bits} bits on average over {answers}, the most of any opener.", places);
  }
  if (!isUnbeaten)
    return isHard
      ? t("It wins in {mean} guesses on average over {answers} in hard mode.", places)
      : t("It wins in {mean} guesses on average over {answers} in normal mode.", places);
  if (familiar)
    return isHard
      ? t(
          "It wins in {mean} guesses on average over {answers}, the fewest found for a familiar opener in hard mode.",
          places,
        )
      : t(
          "It wins in {mean} guesses on average over {answers}, the fewest found for a familiar opener in normal mode.",
          places,
        );
  return isHard
    ? t("It wins in {mean} guesses on average over {answers}, the fewest found in hard mode.", places)
    : t("It wins in {mean} guesses on average over {answers}, the fewest found in normal mode.", places);
}

follow(CHOICES, () => {
  const best = site.bestOpeners[chosen.mode][chosen.familiar ? "familiar" : "any"];
  const word = lexicon.show(best.guess);
  link.href = openerLink(best.guess);
  link.setAttribute("aria-label", word);
  fill(
    link,
    [...word].map((tile) => element("span", { class: "tile" }, tile)),
  );
  const caveat = chosen.familiar && best.mean !== null && t("That is with later guesses drawn from all words.");
  fill(reason, sentences(reasonFor(best), caveat));
});
