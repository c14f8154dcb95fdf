// Up to six openers side by side.

import { InputProblem } from "../../engine/input-problem.js";
import { t, tn } from "../../engine/text.js";
import { reportLoadFailure } from "../../site.js";
import { busy, byId, element, fill, say, sentences } from "../../ui/dom.js";
import { readWord, wordText } from "../../ui/links.js";
import { chosen, setSwitch } from "../../ui/options.js";
import { giveWay } from "../../ui/pause.js";
import { loadRankings, NOT_LOADED } from "../../ui/ranking-data.js";
import { rich } from "../../ui/rich.js";
import { change, follow, start } from "../../ui/state.js";
import { lexicon, site } from "../../ui/this-site.js";
import { openingOffer } from "../../ui/typed-opening.js";
import { prepareToPrint } from "../../ui/when-needed.js";
import { named, notAWord, typedWords } from "../../ui/words.js";
import { colorAt, entryOf, swatched } from "./entries.js";
import { figuresTable } from "./table.js";
import { verdict } from "./verdict.js";

const MOST_OPENERS = 6;
/** More lines than this hide each other. */
const MOST_OVERLAID = 3;

/** @type {number[]} */
let openers = [];
let isApart = false;
let turn = 0;
/** @type {(() => void) | undefined} */
let drawWordsLeft;
/** @type {import("../../ui/buckets/openers.js").OpenerBuckets | undefined} */
let buckets;
let bars = "";
const input = byId("opener", HTMLInputElement);

/** @type {(guess: number, at: number) => HTMLElement} A button that removes the opener. */
function chip(guess, at) {
  const click = () => {
    setOpeners(openers.toSpliced(at, 1));
    byId("entry").querySelector("button")?.focus();
  };
  const label = t("Remove {word}", { word: lexicon.show(guess) });
  const word = swatched({ guess, color: colorAt(at) });
  return element("li", {}, element("button", { click, "aria-label": label }, word, " ✕"));
}

async function show() {
  const own = ++turn;
  drawWordsLeft = buckets = undefined;
  byId("games").hidden = byId("words-left").hidden = true;
  fill(byId("chosen"), openers.map(chip));
  for (const id of ["games", "bucket-chart", "left-chart", "figures"]) fill(byId(id));
  if (!openers.length)
    return fill(byId("judgement"), tn("Add up to {count} opener.", "Add up to {count} openers.", MOST_OPENERS));
  fill(byId("judgement"), busy(t("Comparing")));
  const loadingCharts = import("./charts.js").catch(() => void reportLoadFailure());
  const [entries, charts] = [await Promise.all(openers.map(entryOf)), await loadingCharts];
  if (own !== turn) return;
  fill(byId("judgement"), verdict(entries, null));
  // The rankings are large, and only the table and a lone opener's headline wait for them.
  const loading = loadRankings(byId("figures"));
  buckets = charts?.showBuckets(entries);
  buckets?.pick(bars);
  drawWordsLeft = () => charts?.showWordsLeft(entries, isApart);
  drawWordsLeft();
  await giveWay();
  if (own === turn && entries.every(({ games }) => games)) charts?.showLengths(entries);
  const rankings = await loading;
  await giveWay();
  if (own !== turn) return;
  if (entries.length === 1) fill(byId("judgement"), verdict(entries, rankings));
  fill(byId("figures"), !rankings && element("p", { class: "notice" }, NOT_LOADED), figuresTable(entries, rankings));
}

const setOpeners = (/** @type {number[]} */ changed) => change({ openers: changed.map(wordText).join() });

/**
 * Adds all the typed openers, or says what is wrong and leaves the text to be mended.
 * @param {string[]} texts
 */
function add(texts) {
  const offer = openingOffer(texts.join(" "));
  /** @param {string | import("../../ui/dom.js").Child[]} why */
  const refuse = (why) => say(byId("message"), sentences(why, offer), true);
  if (!texts.length) return refuse(t("Type an opener to add."));
  const unknown = texts.findIndex((text) => lexicon.find(text) === undefined);
  if (unknown >= 0) return refuse(notAWord(texts[unknown], (word) => add(texts.with(unknown, lexicon.show(word)))));
  const typed = texts.map((text) => Number(lexicon.find(text)));
  const all = [...new Set([...openers, ...typed])];
  if (all.length === openers.length) return refuse(rich("{word} is here already.", { word: named(typed[0]) }));
  if (all.length > MOST_OPENERS)
    return refuse(
      t("{most} is the most. Remove {extra} first.", { most: MOST_OPENERS, extra: all.length - MOST_OPENERS }),
    );
  input.value = "";
  setOpeners(all);
  say(byId("message"), offer);
}

input.addEventListener("input", () => say(byId("message"), openingOffer(input.value)));
byId("entry").addEventListener("submit", () => add(typedWords(input.value)));
byId("view").addEventListener("change", ({ target }) =>
  change({ openers: openers.map(wordText).join(), view: /** @type {HTMLInputElement} */ (target).value }),
);

let shown = "";
follow(["openers", "view", "mode", "familiar"], ({ view, ...state }) => {
  // A link that names no openers starts from an example, unless it names a view: then they were all removed.
  const linked = state.openers ?? (view ? "" : undefined);
  openers = [...new Set(linked?.split(",").filter(Boolean).map(readWord) ?? site.examples.openers)];
  if (openers.length > MOST_OPENERS)
    throw new InputProblem(tn("It has more than {count} opener.", "It has more than {count} openers.", MOST_OPENERS));
  isApart = view ? view === "apart" : openers.length > MOST_OVERLAID;
  setSwitch("view", isApart ? "apart" : "overlaid");
  say(byId("message"));
  // A new view leaves the rest alone, so that its switch keeps its place and the focus.
  const before = shown;
  shown = [openers, chosen.mode, chosen.familiar].join();
  if (shown === before) drawWordsLeft?.();
  else show();
});
follow(["bars"], (state) => {
  bars = state.bars ?? "";
  buckets?.pick(bars);
});
await start();
prepareToPrint();
