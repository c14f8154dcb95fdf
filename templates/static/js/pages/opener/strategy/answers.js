// Finding answers in a strategy: one by its name, or all those that take so many guesses.

import { chanceText } from "../../../engine/numerals.js";
import { listed, t } from "../../../engine/text.js";
import { element, fill, say } from "../../../ui/dom.js";
import { wordText } from "../../../ui/links.js";
import { rich, richn } from "../../../ui/rich.js";
import { lexicon, siteGame } from "../../../ui/this-site.js";
import { named, notAWord, wordList } from "../../../ui/words.js";
import { rowOf } from "./outline.js";
import { lettersOf, weightIn } from "./tree.js";

/** @typedef {(changes: import("../../../ui/links.js").State) => void} Pick */

const PATHS_SHOWN = 10;
const TYPING = { autocomplete: "off", autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };

export class Tracer {
  #input = element("input", { class: "word-input", id: "trace-word", ...TYPING });
  #message = element("p", { class: "message", id: "trace-message", role: "status" });
  #rows = element("ol", { id: "trace-rows" });
  /** @type {number | undefined} */
  #shown;

  /** @param {Pick} pick */
  constructor(pick) {
    const input = this.#input;
    /** @param {number} [word] */
    this.trace = (word) =>
      pick(word === undefined ? { trace: undefined } : { trace: wordText(word), branch: undefined, zoom: undefined });
    const read = (/** @type {boolean} */ isFinished) => {
      const [word, { length }] = [lexicon.find(input.value), lexicon.fold(input.value)];
      if (word !== undefined || !length) this.trace(word);
      if (word !== undefined) this.#tell();
      else if (length >= (isFinished ? 1 : lexicon.length)) say(this.#message, notAWord(input.value, this.trace), true);
      else say(this.#message);
    };
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      read(true);
    };
    input.addEventListener("focus", () => input.select());
    input.addEventListener("compositionend", () => read(false));
    input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || read(false));
    const label = element("label", { class: "prompt", for: input.id }, t("Type an answer to trace its game"));
    this.box = element("form", { class: "word-form", submit }, label, input, this.#message, this.#rows);
  }

  /**
   * @param {number | undefined} word
   * @param {import("./tree.js").Marks} marks
   */
  show(word, marks) {
    if (word !== this.#shown) this.#input.value = word === undefined ? "" : lexicon.show(word);
    this.#shown = word;
    fill(
      this.#rows,
      marks.traced.map((branch) => element("li", { class: "step" }, rowOf(branch, marks))),
    );
    this.#tell();
  }

  #tell() {
    if (this.#shown === undefined) return say(this.#message);
    const [count, places] = [this.#rows.children.length, { word: named(this.#shown) }];
    const text = count
      ? richn("{word} takes {count} guess.", "{word} takes {count} guesses.", count, places)
      : rich("{word} is not on this answer list, so it has no game.", places);
    say(this.#message, text, !count);
  }
}

/**
 * A button for each length of game, and the answers of the one that is pressed.
 * @param {import("./tree.js").Game[][]} byLength
 * @param {Pick} pick
 * @param {(answer: number) => void} onAnswer
 */
export function lengthList(byLength, pick, onAnswer) {
  /** @type {number | undefined | null} */
  let shown = null;
  const buttons = byLength.map((games, at) => {
    const click = () => pick({ won: shown === at + 1 ? undefined : String(at + 1) });
    const places = { games: games.length };
    const label = richn("<b>{games}</b> in {count} guess", "<b>{games}</b> in {count} guesses", at + 1, places);
    const chance = siteGame.isWeighted && element("small", {}, chanceText(weightIn(games) / weightIn(byLength.flat())));
    return games.length > 0 && element("button", { value: at + 1, click }, label, " ", chance);
  });
  const paths = element("div", { id: "won-paths" });
  const prompt = element(
    "p",
    { class: "prompt", id: "won-prompt" },
    t("List the answers by the guesses that they take"),
  );
  const group = element("div", { class: "won", role: "group", "aria-labelledby": prompt.id }, buttons);

  /** @type {(won: number | undefined, typed: (number | undefined)[]) => void} */
  function show(won, typed) {
    if (won === shown) return;
    shown = won;
    for (const button of buttons) if (button) button.setAttribute("aria-pressed", String(Number(button.value) === won));
    const games = (byLength[(won ?? 0) - 1] ?? []).toSorted((a, b) => b.weight - a.weight);
    const byAnswer = new Map(games.map(({ answer, guesses }) => [answer, guesses]));
    const path = (/** @type {number} */ answer) => {
      const words = (byAnswer.get(answer) ?? []).map((guess) => element("bdi", {}, lettersOf(guess, typed) || "…"));
      const button = element("button", { class: "plain", click: () => onAnswer(answer) }, named(answer));
      return [button, element("span", {}, listed(words, "plain"))];
    };
    fill(paths, games.length > 0 && wordList([...byAnswer.keys()], lexicon.avoided, PATHS_SHOWN, path));
  }
  return { box: element("div", {}, prompt, group, paths), show };
}
