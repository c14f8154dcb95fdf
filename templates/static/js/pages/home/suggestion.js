// The opener suggested to a visitor without a game, for the chosen mode, list and words.

import { fixed } from "../../engine/numerals.js";
import { lexicon, site } from "../../ui/current.js";
import { byId, element, fill } from "../../ui/dom.js";
import { openerLink } from "../../ui/links.js";
import { CHOICES, chosen } from "../../ui/options.js";
import { follow } from "../../ui/state.js";

// Found now, since they leave the page while it shows advice.
const [link, reason] = [byId("suggested", HTMLAnchorElement), byId("suggested-reason")];

/** @param {import("../../site.js").BestOpener} best */
function reasonFor({ mean, bits, isUnbeaten }) {
  const { mode, familiar } = chosen;
  const over = `on average over ${lexicon.list(chosen.list).described}`;
  if (mean === null) {
    const gives = `It gives ${fixed(bits, 2)} bits ${over}`;
    return isUnbeaten ? `${gives}, the most of any ${familiar ? "familiar " : ""}opener.` : `${gives}.`;
  }
  const wins = `It wins in ${fixed(mean, 2)} guesses ${over}`;
  const claim = isUnbeaten
    ? `${wins}, the fewest found ${familiar ? "for a familiar opener " : ""}in ${mode} mode.`
    : `${wins} in ${mode} mode.`;
  return familiar ? `${claim} That is with later guesses drawn from all words.` : claim;
}

follow(CHOICES, () => {
  const best = site.bestOpeners[chosen.list][chosen.mode][chosen.familiar ? "familiar" : "any"];
  const word = lexicon.show(best.guess);
  link.href = openerLink(best.guess);
  link.setAttribute("aria-label", word);
  fill(
    link,
    [...word].map((tile) => element("span", { class: "tile" }, tile)),
  );
  fill(reason, reasonFor(best));
});
