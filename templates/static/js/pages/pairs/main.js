// Fixed openings: the best pairs, and the visitor's own: a word to find partners for, or two or three to measure.
import { InputProblem } from "../../engine/input-problem.js";
import { t } from "../../engine/text.js";
import { byId, fill, say } from "../../ui/dom.js";
import { quoted, readWord, wordText } from "../../ui/links.js";
import { chosen } from "../../ui/options.js";
import { pause } from "../../ui/pause.js";
import { change, follow, start } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { MOST_OPENING_WORDS, openingText, typedOpening } from "../../ui/typed-opening.js";
import { notAWord, typedWords } from "../../ui/words.js";
import { MORE_ROWS, showOverview, showTable } from "./best.js";
import { showOwn } from "./own.js";
import { loadPairs } from "./ranking.js";

const FIRST_ROWS = 15;
const [section, input, message] = [byId("own"), byId("words", HTMLInputElement), byId("message")];
const isOpening = (/** @type {number[]} */ words) =>
  words.length <= MOST_OPENING_WORDS && new Set(words).size === words.length;

/** @param {string} text As in a link. */
function readOpening(text = "") {
  const words = text.split(",").filter(Boolean).map(readWord);
  if (!isOpening(words)) throw new InputProblem(t("An opening is up to three different words."));
  return words;
}

/** @param {number[]} words */
function pick(words) {
  change({ words: words.map(wordText).join() }, { control: section });
  section.scrollIntoView();
  byId("result").focus({ preventScroll: true });
}

/** @param {string} text */
function enter(text) {
  input.value = text;
  const [words, typed] = [typedOpening(text), typedWords(text)];
  const wrong = words ? -1 : typed.findIndex((word) => lexicon.find(word) === undefined);
  const mend = (/** @type {number} */ word) => enter(typed.with(wrong, lexicon.show(word)).join(" "));
  if (wrong >= 0) return say(message, notAWord(typed[wrong], mend), true);
  if (!words || !isOpening(words)) return say(message, t("An opening is up to three different words."), true);
  say(message);
  change({ words: words.map(wordText).join() || undefined }, { control: section });
}

/**
 * Calls finish in the order that they were made, since all wait for the same file.
 * @type {(by: string, count: number, own: number[]) => Promise<void>}
 */
async function showRanking(by, count, own) {
  const rankings = await loadPairs();
  const ranking = rankings?.[chosen.familiar ? "familiar" : "best"];
  byId("ranking").hidden = byId("overview").hidden = !ranking?.shown.length;
  if (!rankings && lexicon.count > 1)
    return fill(byId("finding"), t("The best pairs did not load, and are not stored on this device."));
  if (!ranking?.shown.length) return fill(byId("finding"), t("There are too few words to make a pair."));
  showOverview(ranking, rankings?.familiar, own, pick);
  await pause(0);
  const [hadFocus, firstNew] = [byId("more") === document.activeElement, byId("pairs").querySelectorAll("a").length];
  showTable(ranking, by, count, own);
  if (hadFocus) byId("pairs").querySelectorAll("a")[firstNew]?.focus({ preventScroll: true });
}

byId("plain").remove();
byId("entry").addEventListener("submit", () => enter(input.value));
byId("by").addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  change({ by: control.value === "mean" ? "mean" : undefined }, { control });
});
byId("more").addEventListener("click", () =>
  change({ shown: String(byId("pairs").querySelectorAll("a").length + MORE_ROWS) }, { control: byId("pairs") }),
);
// Following the link would forget the table's order and length.
addEventListener("click", (event) => {
  const words = /** @type {Element} */ (event.target).closest("a[data-words]")?.getAttribute("data-words");
  if (!words || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  pick(readOpening(words));
});

follow(["words"], ({ words }) => {
  input.value = openingText(readOpening(words));
  say(message);
});
follow(["words", "familiar"], ({ words }) => showOwn(readOpening(words), chosen.familiar));
follow(["words", "by", "shown", "familiar"], ({ words, by = "bits", shown, at }, cause) => {
  if (!["bits", "mean"].includes(by)) throw new InputProblem(t("There is no order {name}.", { name: quoted(by) }));
  const filled = showRanking(by, Math.max(FIRST_ROWS, Math.floor(Number(shown)) || 0), readOpening(words));
  // A link opens at its words, once all that lies above them is in place.
  if (words && !at && cause === "link") filled.then(() => section.scrollIntoView());
});
follow(["mode"], () => {
  for (const notice of document.querySelectorAll(".no-pairs"))
    notice.toggleAttribute("hidden", chosen.mode === "normal");
});
await start();
