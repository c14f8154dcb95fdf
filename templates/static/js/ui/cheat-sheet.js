// An opener's table as a CSV file, with its figures in full.
import { isWin } from "../engine/rules.js";
import { WordSet } from "../engine/word-set.js";
import { slug } from "../urls.js";
import { lexicon, site } from "./current.js";
import { element } from "./dom.js";
import { loadFollowUps } from "./follow-ups.js";

/**
 * A spreadsheet must not take a word for a formula.
 * @param {unknown} value
 */
function cell(value = "") {
  const text = typeof value === "string" && /^[=+\-@]/.test(value) ? `'${value}` : String(value);
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {number} opener */
export async function downloadCheatSheet(opener) {
  const built = await loadFollowUps(opener, site.builtList);
  const all = new WordSet(lexicon, lexicon.list(site.builtList).words);
  const fields = ["most_bits", "most_bits_bits", "most_bits_buckets", "most_bits_largest"];
  if (site.isSearched) fields.push("soonest", "total", "mean", "worst", "proven");

  const lines = all.sortedBuckets(opener).map((bucket) => {
    const [{ coloring }, size, left] = [bucket, bucket.words.length, new WordSet(lexicon, bucket.words)];
    const followUps = /** @type {const} */ (["normal", "hard"]).flatMap((mode) => {
      if (isWin(coloring)) return fields.map(() => "");
      const { mostBits, quickest } = built.best(bucket, mode);
      const { bits, buckets, largest } = left.figures(mostBits);
      const searched = quickest
        ? [lexicon.spell(quickest.guess), quickest.total, quickest.total / size, quickest.worst, quickest.proven]
        : [];
      return [lexicon.spell(mostBits), bits, buckets, largest, ...searched];
    });
    return [
      lexicon.spell(opener),
      coloring,
      size,
      size / all.words.length,
      Math.log2(all.words.length / size),
      ...followUps,
    ];
  });
  const heading = [
    "opener",
    "coloring",
    "words_left",
    "chance",
    "bits_gained",
    ...fields,
    ...fields.map((name) => `${name}_hard`),
  ];
  const text = [heading, ...lines].map((line) => `${line.map(cell).join()}\n`).join("");
  // Without the mark, Excel reads accents as mojibake.
  const file = new Blob([/^\p{ASCII}*$/u.test(text) ? "" : "\ufeff", text], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: `${slug(lexicon.words[opener])}.csv` }).click();
}
