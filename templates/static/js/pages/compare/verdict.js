// A sentence on which opener is better, and why.

import { fixed } from "../../engine/numerals.js";
import { lexicon, site } from "../../ui/current.js";
import { joined, named } from "../../ui/words.js";

/**
 * By mean guesses where every opener has them. Otherwise by bits, and it says so.
 * @param {number[]} openers
 * @param {import("../../ui/ranking-data.js").Rankings} rankings
 */
export function verdict(openers, rankings) {
  const lacking = openers.filter((guess) => typeof rankings.columns.mean?.[guess] !== "number");
  const sentences = judgement(openers, rankings, !lacking.length);
  if (!lacking.length || !site.isSearched) return sentences;
  const subject = rankings.columns.mean ? [...joined(lacking.map(named), " or "), " on this list"] : ["this list"];
  return ["Mean guesses were not computed for ", ...subject, ", so this goes by bits. ", ...sentences];
}

/**
 * @param {number[]} openers
 * @param {import("../../ui/ranking-data.js").Rankings} rankings
 * @param {boolean} byMean
 * @returns {import("../../ui/dom.js").Child[]}
 */
function judgement(openers, rankings, byMean) {
  const metric = rankings.metric(byMean ? "mean" : "bits");
  const { ranks } = rankings.sorted(metric);
  const [best, next] = openers.toSorted((a, b) => ranks[a] - ranks[b]);
  const over = `Over ${rankings.list.described}, `;
  if (next === undefined) {
    return [
      over,
      named(best),
      ` ranks ${fixed(ranks[best])} of ${fixed(rankings.countWith(metric.field))} by ${metric.label.toLowerCase()}. Add another opener to compare.`,
    ];
  }

  const value = (/** @type {string} */ field, /** @type {number} */ guess) => Number(rankings.columns[field][guess]);
  /** Both figures, with decimals enough to tell them apart. */
  const pair = (/** @type {string} */ field, fewest = 2) => {
    const shown = (/** @type {number} */ digits) => [best, next].map((guess) => fixed(value(field, guess), digits));
    return shown([fewest, 3, 4, 6].find((digits) => new Set(shown(digits)).size === 2) ?? fewest);
  };
  const [bits, otherBits] = pair("bits");
  if (ranks[best] === ranks[next]) {
    return [
      over,
      named(best),
      " and ",
      named(next),
      ` tie: both ${byMean ? `win in ${pair("mean")[0]} guesses` : `give ${bits} bits`} on average.`,
    ];
  }

  const opening = [over, named(best), openers.length > 2 ? " is the best of these" : " is the better"];
  const [left, otherLeft] = pair("expected_left", 1);
  const leaves = `leaves ${left} words on average against ${otherLeft}`;
  if (!byMean) {
    const link = value("expected_left", best) < value("expected_left", next) ? "and" : "though";
    return [
      ...opening,
      `: it splits the words more evenly, for ${bits} bits against ${otherBits} for `,
      named(next),
      `, ${link} it ${leaves}.`,
    ];
  }
  if (rankings.flags("mean", next).canLose && !rankings.flags("mean", best).canLose) {
    return [
      ...opening,
      `: it always wins within ${lexicon.limit} guesses, and no such strategy was found for `,
      named(next),
      ".",
    ];
  }
  const [mean, otherMean] = pair("mean");
  const why =
    value("bits", best) > value("bits", next)
      ? `It splits the words more evenly, for ${bits} bits against ${otherBits}.`
      : `It has no more bits, ${bits} against ${otherBits}, but the words that it leaves are quicker to finish.`;
  return [...opening, `: it wins in ${mean} guesses on average, against ${otherMean} for `, named(next), `. ${why}`];
}
