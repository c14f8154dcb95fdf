// How a typed opening ranks: a pair by the build's ranking, and three words among openings drawn at random.

import { tn } from "../../engine/text.js";
import { sentences } from "../../ui/dom.js";
import { rich, richn } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { namedOpening } from "../../ui/typed-opening.js";
import { named } from "../../ui/words.js";

/** @typedef {import("../../ui/dom.js").Child} Child */

/**
 * @param {import("./ranking.js").Rankings} rankings
 * @param {number[]} words
 * @param {number} bits
 * @returns {Child[]}
 */
export function rankedStanding(rankings, words, bits) {
  const { best, familiar } = rankings;
  const [exact, listed] = [best.exactRank(bits), best.find(words)];
  const rank = exact ?? listed?.rank ?? rankings.estimatedRank(bits);
  const ofAll = exact
    ? richn(
        "By bits it ranks <b>{rank}</b> of {count} pair.",
        "By bits it ranks <b>{rank}</b> of {count} pairs.",
        best.outOf,
        { rank },
      )
    : listed
      ? rich("By bits it ranks <b>{rank}</b> of the pairs that were ranked.", { rank })
      : richn(
          "By bits it ranks <b>about {rank}</b> of {count} pair, as estimated from a sample.",
          "By bits it ranks <b>about {rank}</b> of {count} pairs, as estimated from a sample.",
          best.outOf,
          { rank },
        );
  const ofFamiliar = words.every((word) => lexicon.isFamiliar(word)) && familiar?.exactRank(bits);
  return sentences(
    ofAll,
    ofFamiliar ? rich("Among pairs of familiar words it ranks <b>{rank}</b>.", { rank: ofFamiliar }) : false,
  );
}

/** @param {{drawn: number, beaten: number}} sample */
export const sampledStanding = ({ drawn, beaten }) =>
  beaten === drawn
    ? tn(
        "It has more bits than {count} opening of as many words, drawn at random.",
        "It has more bits than all of {count} openings of as many words, drawn at random.",
        drawn,
      )
    : tn(
        "It has more bits than {beaten} of {count} opening of as many words, drawn at random.",
        "It has more bits than {beaten} of {count} openings of as many words, drawn at random.",
        drawn,
        { beaten },
      );

/**
 * @param {number[]} words
 * @param {number} rank
 */
export const partnerStanding = (words, rank) =>
  richn(
    "{word} ranks <b>{rank}</b> of the {count} word that can follow {opening}.",
    "{word} ranks <b>{rank}</b> of the {count} words that can follow {opening}.",
    lexicon.count - words.length + 1,
    { word: named(words[words.length - 1]), opening: namedOpening(words.slice(0, -1)), rank },
  );
