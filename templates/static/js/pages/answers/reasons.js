// Why a word is hard or easy: which of the causes that matter on this list it has.
import { fixed } from "../../engine/numerals.js";
import { listed, t } from "../../engine/text.js";
import { element } from "../../ui/dom.js";
import { rich, richn } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { someOf } from "../../ui/words.js";
import { answers, data, modes } from "./data.js";

/** @import { Child } from "../../ui/dom.js" */

const [SMALLEST_TRAP, MOST_NAMED] = [3, 12];

const tilesOf = (/** @type {number} */ word) => [...lexicon.words[word]];
const boxed = (/** @type {string[]} */ letters) =>
  listed([...new Set(letters)].map((letter) => element("bdi", { class: "letter" }, lexicon.capital(letter))));

/** @param {number} word Gives the other words of its largest family. */
function lookAlikes(word) {
  const tiles = tilesOf(word);
  const families = tiles.map(() => /** @type {number[]} */ ([]));
  for (const other of answers) {
    const differing = tilesOf(other).flatMap((tile, place) => (tile === tiles[place] ? [] : place));
    if (differing.length === 1) families[differing[0]].push(other);
  }
  return families.reduce((largest, family) => (family.length > largest.length ? family : largest));
}

/** @param {number[]} extra In each mode. It may be nothing, or less, in one of them. */
function effect(extra) {
  const [normal, hard] = extra.map((guesses) => guesses >= 0.005 && fixed(guesses, 2));
  const places = { normal: String(normal), hard: String(hard) };
  if (!hard) return t("In normal mode, such answers take {normal} more guesses than the rest.", places);
  if (!normal) return t("In hard mode, such answers take {hard} more guesses than the rest.", places);
  return t("Such answers take {normal} more guesses than the rest, or {hard} more in hard mode.", places);
}

/** @type {(cause: string, sentence: Child[]) => HTMLElement} */
function against(cause, sentence) {
  const extra = data.causes[cause];
  return element("li", { class: "against" }, sentence, extra && element("div", { class: "small" }, effect(extra)));
}

/** @param {number} word */
function trap(word) {
  const others = lookAlikes(word);
  const size = others.length + 1;
  if (size < SMALLEST_TRAP) return "trap" in data.causes && element("li", {}, t("It is in no trap of look-alikes."));
  const cause = size >= lexicon.limit && "large_trap" in data.causes ? "large_trap" : "trap";
  const sentence = richn(
    "It is in a trap with {count} look-alike: {words}.",
    "It is in a trap with {count} look-alikes: {words}.",
    others.length,
    { words: someOf(others, lexicon.avoided, MOST_NAMED) },
  );
  return cause in data.causes && against(cause, sentence);
}

/** @param {number} word */
function repeat(word) {
  const repeated = tilesOf(word).filter((tile, place, tiles) => tiles.indexOf(tile) < place);
  if (repeated.length) return against("repeat", rich("It repeats {letters}.", { letters: boxed(repeated) }));
  return element("li", {}, lexicon.data.hasLetters ? t("It repeats no letter.") : t("It repeats no symbol."));
}

/** @param {number} word */
function rare(word) {
  const own = tilesOf(word).filter((tile) => data.rare.includes(tile));
  const [count, places] = [new Set(own).size, { letters: boxed(own) }];
  const sentence = lexicon.data.hasLetters
    ? richn("It has {count} rare letter: {letters}.", "It has {count} rare letters: {letters}.", count, places)
    : richn("It has {count} rare symbol: {letters}.", "It has {count} rare symbols: {letters}.", count, places);
  if (count) return against("rare", sentence);
  return element("li", {}, lexicon.data.hasLetters ? t("It has no rare letter.") : t("It has no rare symbol."));
}

/** @param {number} word Gives a heading and a list, with what counts against it first. */
export function reasons(word) {
  const all = [trap(word), "repeat" in data.causes && repeat(word), "rare" in data.causes && rare(word)];
  const items = all
    .filter((item) => item !== false)
    .sort((one, other) => other.classList.length - one.classList.length);
  if (!items.length) return [];
  const isQuickAnyway = items[0].matches(".against") && modes.length > 0 && modes[0].meanOf(word) < modes[0].usual;
  return [
    element("h3", {}, t("What can make a word hard")),
    element("ul", { class: "why" }, items),
    isQuickAnyway && element("p", {}, t("Even so, in normal mode it is found sooner than the average answer.")),
  ];
}
