// The opener suggested to a visitor without a game, for the chosen mode and words.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { CHOICES, chosen } from "../../ui/options.js";
import { follow } from "../../ui/state.js";
import { lexicon, site } from "../../ui/this-site.js";

// Found now, since they leave the page while it shows advice.
const [link, reason] = [byId("suggested", HTMLAnchorElement), byId("suggested-reason")];

/** @param {import("../../site.js").BestOpener} best */
function reasonFor({ mean, bits, isUnbeaten, isProvenBest }) {
  if (mean === null)
    return sentences(
      t("Gives {bits} bits on average.", { bits: fixed(bits, 2) }),
      isUnbeaten && (chosen.familiar ? t("No familiar opener tells more.") : t("No opener tells more.")),
    );
  const noneFound = chosen.familiar
    ? t("No familiar opener was found that does better.")
    : t("No opener was found that does better.");
  return sentences(
    t("Wins in {mean} guesses on average.", { mean: fixed(mean, 2) }),
    isProvenBest ? t("It is proven that no opener does better without risking a loss.") : isUnbeaten && noneFound,
    chosen.familiar && t("That is with later guesses drawn from all words."),
  );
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
  fill(reason, reasonFor(best));
});
