// The page's two CSV files, which docs/downloads.md describes.
import { isWin } from "../../engine/rules.js";
import { saveFile } from "../../ui/dom.js";
import { lexicon, site, siteGame } from "../../ui/this-site.js";
import { slug } from "../../urls.js";
import { buckets, guess, MODES, splitOf } from "./opener.js";

/** @import { BuiltMode, FollowUps } from "../../ui/follow-ups.js" */

/** @param {unknown} value */
function cell(value = "") {
  // A spreadsheet must not take a word for a formula.
  const text = typeof value === "string" && /^[=+\-@]/.test(value) ? `'${value}` : String(value);
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @type {(ending: string, fields: string[], rows: Record<string, unknown>[]) => void} */
function saveCsv(ending, fields, rows) {
  const lines = [fields, ...rows.map((row) => fields.map((name) => row[name]))];
  const text = lines.map((line) => `${line.map(cell).join()}\n`).join("");
  // Without the mark, Excel misreads accents.
  const file = new Blob([/^\p{ASCII}*$/u.test(text) ? "" : "\ufeff", text], { type: "text/csv" });
  saveFile(file, `${slug(lexicon.words[guess])}${ending}.csv`);
}

/** @type {(name: string, mode: BuiltMode) => string} */
const inMode = (name, mode) => (mode === "hard" ? `${name}_hard` : name);

/** @param {FollowUps} followUps */
export function downloadTable(followUps) {
  const rows = buckets.map((bucket) => {
    const { coloring, size, share } = bucket;
    /** @type {Record<string, unknown>} */
    const row = { coloring, words_left: size, chance: share, bits_gained: Math.log2(1 / share) };
    for (const mode of isWin(coloring) ? [] : MODES) {
      const [{ mostBits, quickest }, advised] = [
        followUps.best(bucket, mode),
        followUps.advised(bucket, mode).quickest,
      ];
      const split = splitOf(bucket, mostBits);
      const own = {
        most_bits: lexicon.spell(mostBits),
        ...{ most_bits_bits: split.bits, most_bits_buckets: split.buckets, most_bits_largest: split.largest },
        ...(quickest && { ...quickest, soonest: lexicon.spell(quickest.guess) }),
        ...(advised && advised.guess !== quickest?.guess && { substitute: lexicon.spell(advised.guess) }),
      };
      for (const [name, value] of Object.entries(own)) row[inMode(name, mode)] = value;
    }
    return { ...row, opener: lexicon.spell(guess), list: site.list };
  });
  const byMode = (/** @type {string[]} */ names) => MODES.flatMap((mode) => names.map((name) => inMode(name, mode)));
  const searched = site.isSearched ? ["soonest", "total", "mean", "worst", "proven"] : [];
  const fields = [
    ...["opener", "coloring", "words_left", "chance", "bits_gained"],
    ...byMode(["most_bits", "most_bits_bits", "most_bits_buckets", "most_bits_largest", ...searched]),
    "list",
    ...byMode(site.isSearched ? [siteGame.isWeighted ? "risk" : "substitute"] : []),
  ];
  saveCsv("", fields, rows);
}

/** @type {(root: import("./strategy/tree.js").Branch, mode: BuiltMode) => void} */
export function downloadStrategy({ games, weight: whole }, mode) {
  const rows = games.map(({ answer, guesses, weight }) => {
    const turns = guesses.flatMap((own, turn) => [
      [`guess_${turn + 1}`, lexicon.spell(own)],
      [`coloring_${turn + 1}`, lexicon.color(own, answer)],
    ]);
    const game = { answer: lexicon.spell(answer), guesses: guesses.length, chance: weight / whole };
    return { ...game, list: site.list, mode, ...Object.fromEntries(turns) };
  });
  const longest = rows.reduce((most, row) => (row.guesses > most.guesses ? row : most));
  saveCsv(`-strategy-${site.list}-${mode}`, Object.keys(longest), rows);
}
