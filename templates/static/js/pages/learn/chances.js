// Unequal chances: when the likeliest word beats a probe, and any word's chance on a weighted list.

import { fixed, roundPercent } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { byId, fill, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { follow } from "../../ui/state.js";
import { siteGame } from "../../ui/this-site.js";
import { named } from "../../ui/words.js";
import { answers, exampleIn, percentSlider, wordField } from "./controls.js";

const PROBED = 2;

/**
 * @param {number} percent The chance of the likeliest word. The others share the rest evenly.
 * @param {number} count
 */
function gamble(percent, count) {
  const chances = Array.from({ length: count }, (_, at) => (at ? (100 - percent) / (count - 1) : percent) / 100);
  const bits = chances.reduce((sum, chance) => sum + (chance && chance * Math.log2(1 / chance)), 0);
  const mean = chances.reduce((sum, chance, at) => sum + chance * (at + 1), 0);
  const verdicts = [t("The gamble is better."), t("The two tie."), t("The probe is better.")];
  return sentences(
    t("At {chance}, the answer holds {bits} bits.", { chance: roundPercent(percent / 100), bits: fixed(bits, 3) }),
    t("Trying the likeliest first takes {mean} guesses on average, against two for the probe.", {
      mean: fixed(mean, 2),
    }),
    verdicts[Math.sign(Math.round(100 * (mean - PROBED))) + 1],
  );
}

/** @param {HTMLElement} box */
function chanceOfAnyWord(box) {
  const wordOf = wordField("likely");
  follow(["likely"], (state) => {
    const word = wordOf(state, exampleIn(box).guess);
    const odds = siteGame.weightOf(siteGame.words) / siteGame.weights[word];
    const chance = answers.words.includes(word)
      ? rich("{word} has a chance of 1 in {odds}, so learning that it is the answer gives {bits} bits.", {
          word: named(word),
          // Four digits, or the odds as shown would not give these bits.
          odds: fixed(odds, Math.max(0, 3 - Math.floor(Math.log10(odds)))),
          bits: fixed(Math.log2(odds), 2),
        })
      : rich("{word} is not on the answer list, so it has no chance.", { word: named(word) });
    fill(byId("likely-result"), sentences(chance, answers.used.has(word) && t("It has been an answer before.")));
  });
}

/** @param {HTMLElement} section */
export function chancesLesson(section) {
  percentSlider("favorite", (percent) => fill(byId("chances-result"), gamble(percent, Number(section.dataset.words))));
  const box = document.getElementById("likely");
  if (box) chanceOfAnyWord(box);
}
