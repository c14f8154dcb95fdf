// The opener's likeliest colorings, and the words and the follow-up of the one that is picked.
import { chanceText } from "../../engine/numerals.js";
import { isWin } from "../../engine/rules.js";
import { t, tn } from "../../engine/text.js";
import { barGuide, ColoringBars, wordsText } from "../../ui/bucket-bars.js";
import { caption } from "../../ui/charts/chart.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { readColoring } from "../../ui/links.js";
import { CHOICES, chosen } from "../../ui/options.js";
import { rich } from "../../ui/rich.js";
import { change, follow } from "../../ui/state.js";
import { siteGame } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { named } from "../../ui/words.js";
import { buckets, builtMode, followUpsLoaded, guess, word } from "./opener.js";

const MOST_BARS = 8;

/** @param {(coloring: string) => void} showAdvice */
export function addBuckets(showAdvice) {
  const [readout, followUp] = [element("div", { class: "readout", role: "status" }), element("span")];
  const bars = new ColoringBars(MOST_BARS, (coloring) => {
    change({ bar: coloring });
    readout.scrollIntoView({ block: "nearest" });
  });
  const headline = siteGame.isWeighted
    ? t("Its likeliest coloring comes in {chance} of games", { chance: chanceText(buckets[0].share) })
    : tn("At worst it leaves {count} word", "At worst it leaves {count} words", buckets[0].size);
  const actions = bars.actions(() => ({ title: t("The likeliest colorings of {word}", { word }) }));
  const parts = [caption(headline, barGuide(siteGame.isWeighted)), bars.box, readout, actions];
  byId("figures").after(element("figure", { id: "buckets" }, parts));

  follow(["bar", "coloring", ...CHOICES], ({ bar, coloring: linked = "" }) => {
    const [selected, wanted] = [linked.toUpperCase(), bar && readColoring(bar)];
    const bucket = buckets.find((own) => own.coloring === (wanted || selected)) ?? buckets[0];
    const { coloring } = bucket;
    // The look-up's coloring has a bar however unlikely it is.
    bars.show(guess, buckets, { picked: coloring, kept: selected });
    fill(
      readout,
      tileRow(word, coloring, "small"),
      element("p", {}, sentences(wordsText(bucket.words), followUp)),
      element("button", { click: () => showAdvice(coloring) }, t("See the advice")),
    );
    followUpsLoaded.then((followUps) => {
      const advised = !chosen.familiar && !isWin(coloring) && followUps?.advised(bucket, builtMode());
      fill(
        followUp,
        advised && rich("Play <b>{word}</b>.", { word: named(advised.quickest?.guess ?? advised.mostBits) }),
      );
    });
  });
}
