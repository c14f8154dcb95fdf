// The things to try on learn/. Its prose, and the words of its examples, come from the build.
import { start } from "../ui/state.js";
import { prepareToPrint } from "../ui/when-needed.js";
import { chancesLesson } from "./learn/chances.js";
import { coloringLesson } from "./learn/coloring.js";
import { entropyLesson } from "./learn/entropy.js";
import { luckLesson, probeLesson } from "./learn/few-words.js";
import { halvingLesson } from "./learn/halving.js";
import { hardestLesson } from "./learn/hardest.js";
import { openersLesson } from "./learn/openers.js";
import { definitionsLesson, guessesLesson } from "./learn/ranked.js";
import { redundancyLesson } from "./learn/redundancy.js";

/** @type {Record<string, (section: HTMLElement) => void>} By the id of the section. */
const LESSONS = {
  coloring: coloringLesson,
  halving: halvingLesson,
  luck: luckLesson,
  entropy: entropyLesson,
  redundancy: redundancyLesson,
  openers: openersLesson,
  probe: probeLesson,
  chances: chancesLesson,
  guesses: guessesLesson,
  hardest: hardestLesson,
  definitions: definitionsLesson,
};

// A word list that has no example for a lesson has no section for it.
for (const section of document.querySelectorAll("section")) LESSONS[section.id]?.(section);
await start();
prepareToPrint();
