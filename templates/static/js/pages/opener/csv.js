// An opener's table as a CSV file, with its figures in full.
import { isWin } from "../../engine/rules.js";
import { lexicon, site } from "../../ui/this-site.js";
import { slug } from "../../urls.js";
import { saveCsv } from "./csv-file.js";
import { MODES } from "./study.js";

/**
 * By field.
 * @param {import("./study.js").Study} study
 * @param {import("./study.js").Bucket} bucket
 * @param {import("./study.js").BuiltMode} mode
 * @returns {Record<string, unknown>}
 */
function followUp(study, bucket, mode) {
  if (isWin(bucket.coloring)) return {};
  const { mostBits, quickest } = study.best(bucket, mode);
  const { bits, buckets, largest } = study.split(bucket, mostBits);
  const advised = study.advised(bucket, mode).quickest;
  return {
    ...(advised && advised.guess !== quickest?.guess && { substitute: lexicon.spell(advised.guess) }),
    most_bits: lexicon.spell(mostBits),
    most_bits_bits: bits,
    most_bits_buckets: buckets,
    most_bits_largest: largest,
    ...(quickest && { ...quickest, soonest: lexicon.spell(quickest.guess) }),
  };
}

/** @param {import("./study.js").Study} study With its follow-ups. */
export function downloadCsv(study) {
  const { guess, list } = study;
  const fields = ["most_bits", "most_bits_bits", "most_bits_buckets", "most_bits_largest"];
  if (site.isSearched) fields.push("soonest", "total", "mean", "worst", "proven");
  const risks = site.isSearched && list.weights ? ["risk", "risk_hard"] : [];
  const substitutes = site.isSearched && !list.weights ? ["substitute", "substitute_hard"] : [];

  const lines = study.buckets.map((bucket) => {
    const followUps = MODES.map((mode) => followUp(study, bucket, mode));
    return [
      ...[lexicon.spell(guess), bucket.coloring, bucket.size, bucket.share, Math.log2(1 / bucket.share)],
      ...followUps.flatMap((own) => fields.map((name) => own[name])),
      list.name,
      ...risks.map((_, at) => followUps[at].risk),
      ...substitutes.map((_, at) => followUps[at].substitute),
    ];
  });
  const heading = [
    ...["opener", "coloring", "words_left", "chance", "bits_gained"],
    ...fields,
    ...fields.map((name) => `${name}_hard`),
    "list",
    ...risks,
    ...substitutes,
  ];
  saveCsv(`${slug(lexicon.words[guess])}.csv`, [heading, ...lines]);
}
