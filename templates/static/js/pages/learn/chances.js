// Unequal chances: when the likeliest word beats a probe, and any word's chance on a weighted list.

import { fixed } from "../../engine/numerals.js";
import { weightOf } from "../../engine/weights.js";
import { lexicon } from "../../ui/current.js";
import { byId, fill } from "../../ui/dom.js";
import { follow } from "../../ui/state.js";
import { named } from "../../ui/words.js";
import { exampleIn, percentSlider, wordField } from "./controls.js";

const PROBED = 2;

/**
 * @param {number} percent The chance of the likeliest word. The others share the rest evenly.
 * @param {number} count
 */
function gamble(percent, count) {
  const chances = Array.from({ length: count }, (_, at) => (at ? (100 - percent) / (count - 1) : percent) / 100);
  const bits = chances.reduce((sum, chance) => sum + (chance && chance * Math.log2(1 / chance)), 0);
  const mean = fixed(
    chances.reduce((sum, chance, at) => sum + chance * (at + 1), 0),
    2,
  );
  const verdict = ["The gamble is better.", "The two tie.", "The probe is better."][
    Math.sign(Number(mean) - PROBED) + 1
  ];
  return `At ${percent}%, the answer holds ${fixed(bits, 3)} bits. Trying the likeliest first takes ${mean} guesses on average, against ${PROBED} for the probe. ${verdict}`;
}

/** @param {HTMLElement} box */
function chanceOfAnyWord(box) {
  const [list, wordOf] = [lexicon.list(box.dataset.weighted ?? ""), wordField("likely")];
  follow(["likely"], (state) => {
    const word = wordOf(state, exampleIn(box).guess);
    const odds = weightOf(list.words, list.weights) / weightOf([word], list.weights);
    fill(
      byId("likely-result"),
      named(word),
      list.words.includes(word)
        ? ` has a chance of 1 in ${fixed(odds, odds < 10 ? 1 : 0)}, so learning that it is the answer gives ${fixed(Math.log2(odds), 3)} bits.`
        : ` is not among ${list.described}, so it has no chance.`,
      list.used.has(word) && " It has been an answer before.",
    );
  });
}

/** @param {HTMLElement} section */
export function chancesLesson(section) {
  percentSlider("favorite", (percent) => fill(byId("chances-result"), gamble(percent, Number(section.dataset.words))));
  const box = document.getElementById("likely");
  if (box) chanceOfAnyWord(box);
}
