// Fixed openings: the best pairs, and the visitor's own: a word to find partners for, or two or three to measure.
import { InputProblem } from "../engine/input-problem.js";
import { t } from "../engine/text.js";
import { byId, fill, say } from "../ui/dom.js";
import { quoted, readWord, wordText } from "../ui/links.js";
import { chosen } from "../ui/options.js";
import { giveWay } from "../ui/pause.js";
import { change, follow, start } from "../ui/state.js";
import { lexicon } from "../ui/this-site.js";
import { MOST_OPENING_WORDS, openingText, typedOpening } from "../ui/typed-opening.js";
import { typedWords } from "../ui/typed-words.js";
import { notAWord } from "../ui/words.js";
import { showNoOverview, showOverview } from "./pairs/overview.js";
import { showOwn } from "./pairs/own.js";
import { loadPairs } from "./pairs/ranking.js";
import { FIRST_ROWS, showTable } from "./pairs/table.js";

const [section, input, message] = [byId("own"), byId("words", HTMLInputElement), byId("message")];
const isOpening = (/** @type {number[]} */ words) =>
  words.length <= MOST_OPENING_WORDS && new Set(words).size === words.length;
/** @type {object | undefined} */
let latest;

/** @param {string} text As in a link. */
function readOpening(text = "") {
  const words = text.split(",").filter(Boolean).map(readWord);
  if (!isOpening(words)) throw new InputProblem(t("An opening is up to three different words."));
  return words;
}

/** @param {string} words As in a link. */
function pick(words) {
  change({ words }, { control: section });
  section.scrollIntoView();
  byId("result").focus({ preventScroll: true });
}

/** @param {string} text */
function enter(text) {
  input.value = text;
  const [words, typed] = [typedOpening(text), typedWords(text)];
  const wrong = words ? -1 : typed.findIndex((word) => lexicon.find(word) === undefined);
  if (wrong >= 0) {
    const mend = (/** @type {number} */ word) => enter(typed.with(wrong, lexicon.show(word)).join(" "));
    return say(message, notAWord(typed[wrong], mend), true);
  }
  if (!words || !isOpening(words)) return say(message, t("An opening is up to three different words."), true);
  say(message);
  change({ words: words.map(wordText).join(",") || undefined }, { control: section });
}

/**
 * @param {{by: string, count: number, own: number[]}} wanted
 * @param {boolean} opensAtOwn
 */
async function showRanking(wanted, opensAtOwn) {
  latest = wanted;
  const rankings = await loadPairs().catch(() => null);
  if (latest !== wanted) return;
  const ranking = chosen.familiar ? rankings?.familiar : rankings?.best;
  byId("ranking").hidden = !ranking?.shown.length;
  if (ranking?.shown.length) {
    const onPick = (/** @type {number[]} */ words) => pick(words.map(wordText).join(","));
    showOverview(ranking, { familiar: rankings?.familiar, own: wanted.own, onPick });
    await giveWay();
    if (latest !== wanted) return;
    showTable(ranking, wanted);
  } else {
    fill(byId("pairs"));
    showNoOverview(
      rankings === null
        ? t("The best pairs did not load, and are not stored on this device.")
        : t("There are too few words to make a pair."),
    );
  }
  // Only now is all that lies above it in place.
  if (opensAtOwn) section.scrollIntoView();
}

byId("plain").remove();
section.hidden = lexicon.count < 2;
byId("result").tabIndex = -1;
byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  enter(input.value);
});
byId("by").addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  change({ by: control.value === "mean" ? "mean" : undefined }, { control });
});
// Following the link would forget the table's order and length.
addEventListener("click", (event) => {
  const words = /** @type {Element} */ (event.target).closest("a[data-words]")?.getAttribute("data-words");
  if (!words || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  pick(words);
});

follow(["mode"], () => {
  for (const notice of document.querySelectorAll(".no-pairs"))
    notice.toggleAttribute("hidden", chosen.mode === "normal");
});
follow(["words"], ({ words }) => {
  input.value = openingText(readOpening(words));
  say(message);
});
follow(["words", "familiar"], ({ words }) => showOwn(readOpening(words), chosen.familiar));
follow(["words", "by", "shown", "familiar"], ({ words, by = "bits", shown, at }, cause) => {
  if (!["bits", "mean"].includes(by)) throw new InputProblem(t("There is no order {name}.", { name: quoted(by) }));
  const count = Math.max(FIRST_ROWS, Math.floor(Number(shown)) || 0);
  showRanking({ by, count, own: readOpening(words) }, Boolean(words) && !at && cause === "link");
});
await start();
