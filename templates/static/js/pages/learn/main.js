// The things to try on learn/. Its prose, and the words of its examples, come from the build.
import { start } from "../../ui/state.js";
import { prepareToPrint } from "../../ui/when-needed.js";
import { coloring, halving, luck, redundancy, yesOrNo } from "./bits.js";
import { chances, definitions, probe, rivals } from "./guesses.js";
import { openers } from "./openers.js";

/** @type {Record<string, (section: HTMLElement) => void>} By the id of the section. */
const LESSONS = {
  coloring,
  halving,
  luck,
  entropy: yesOrNo,
  redundancy,
  openers,
  probe,
  chances,
  guesses: rivals,
  definitions,
};

/**
 * The hardest answers were once a lesson here, and their chart was named after its list.
 * @param {Event} [event]
 */
function followMove(event) {
  if (!/^#(.*\bat=)?hardest\b/.test(location.hash)) return false;
  // In some browsers, writing to the history would cancel the move.
  event?.stopImmediatePropagation();
  location.replace(`../answers/${location.hash.replace(/hardest-\w+/, "hardest")}`);
  return true;
}

addEventListener("hashchange", followMove);
if (!followMove()) {
  // A word list that has no example for a lesson has no section for it.
  for (const section of document.querySelectorAll("section")) LESSONS[section.id]?.(section);
  await start();
  prepareToPrint();
}
