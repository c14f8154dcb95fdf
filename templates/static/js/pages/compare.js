// Up to six openers side by side.

import { InputProblem } from "../engine/input-problem.js";
import { t, tn } from "../engine/text.js";
import { lexicon, site } from "../ui/current.js";
import { busy, byId, element, fill, say, sentences } from "../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../ui/job-worker.js";
import { readWord, wordText } from "../ui/links.js";
import { chosen, setSwitch } from "../ui/options.js";
import { giveWay } from "../ui/patience.js";
import { loadRankings, NOT_LOADED } from "../ui/ranking-data.js";
import { rich } from "../ui/rich.js";
import { change, follow, start } from "../ui/state.js";
import { openingOffer } from "../ui/typed-opening.js";
import { typedWords } from "../ui/typed-words.js";
import { prepareToPrint } from "../ui/when-needed.js";
import { named, notAWord } from "../ui/words.js";
import { builtGames, swatched } from "./compare/entries.js";
import { figuresPart } from "./compare/table.js";
import { verdict } from "./compare/verdict.js";

const MOST_OPENERS = 6;
/** More lines than this hide each other. */
const MOST_OVERLAID = 3;

/** @type {number[]} */
let openers = [];
let isApart = false;
let turn = 0;
/** @type {(() => void) | undefined} */
let drawWordsLeft;
const input = byId("opener", HTMLInputElement);
const worker = new JobWorker();
const notice = (/** @type {string} */ text) => element("p", { class: "notice" }, text);

/**
 * @param {number} guess
 * @param {number} at
 */
function chip(guess, at) {
  const click = () => {
    setOpeners(openers.toSpliced(at, 1));
    byId("entry").querySelector("button")?.focus();
  };
  const label = t("Remove {word}", { word: lexicon.show(guess) });
  return element("li", {}, element("button", { click, "aria-label": label }, swatched({ guess, at }), " ✕"));
}

async function show() {
  const [own, { list }] = [++turn, chosen];
  worker.stop();
  drawWordsLeft = undefined;
  byId("games").hidden = byId("words-left").hidden = true;
  fill(byId("chosen"), openers.map(chip));
  for (const id of ["games", "left-chart", "figures"]) fill(byId(id));
  if (!openers.length)
    return fill(byId("judgement"), tn("Add up to {count} opener.", "Add up to {count} openers.", MOST_OPENERS));
  fill(byId("judgement"), busy(t("Comparing")));
  const [splits, built, later] = await Promise.all([
    worker.run("split", { list, openers }).catch(() => null),
    Promise.all(openers.map(builtGames)),
    import("./compare/later/pictures.js").catch(() => null),
  ]);
  if (own !== turn) return;
  if (!splits) return fill(byId("judgement"), notice(WORKER_FAILED));

  const entries = splits.map(({ figures, buckets }, at) => ({ ...figures, at, colorings: buckets, games: built[at] }));
  const hasMeans = Boolean(later && site.isSearched);
  let isSearching = hasMeans && built.includes(undefined);
  /** @type {import("./compare/entries.js").Rankings | null | undefined} Null if they did not load. */
  let rankings;
  const judge = () => fill(byId("judgement"), verdict(entries, rankings, isSearching));
  const tabulate = () =>
    rankings !== undefined && fill(byId("figures"), !rankings && notice(NOT_LOADED), figuresPart(entries, rankings));
  judge();
  // The rankings are large, and only the table and a lone opener's headline wait for them.
  fill(byId("figures"), busy(t("Loading the rankings")));
  loadRankings()
    .catch(() => null)
    .then(async (loaded) => {
      await giveWay();
      if (own !== turn) return;
      rankings = loaded;
      if (entries.length === 1) judge();
      tabulate();
    });
  if (!later) return;
  drawWordsLeft = () => later.showWordsLeft(entries, isApart);
  drawWordsLeft();
  if (!hasMeans) return;
  byId("games").hidden = false;
  fill(byId("games"), busy(t("Working out the games")));
  const lengths = await later.playOut(entries, worker, () => own === turn);
  await giveWay();
  if (own !== turn) return;
  if (isSearching) {
    isSearching = false;
    judge();
    tabulate();
  }
  later.showLengths(entries, lengths);
}

/** @param {number[]} changed */
function setOpeners(changed) {
  change({ openers: changed.map(wordText).join() });
}

/**
 * Adds all the typed openers, or says what is wrong and leaves the text to be mended.
 * @param {string[]} texts
 */
function add(texts) {
  const offer = openingOffer(texts.join(" "));
  /** @param {string | import("../ui/dom.js").Child[]} why */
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
byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  add(typedWords(input.value));
});
byId("view").addEventListener("change", ({ target }) =>
  change({ openers: openers.map(wordText).join(), view: /** @type {HTMLInputElement} */ (target).value }),
);

let shown = "";
follow(["openers", "view", "list", "mode"], ({ view, ...state }) => {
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
  shown = [openers, chosen.list, chosen.mode].join();
  if (shown === before) drawWordsLeft?.();
  else show();
});
await start();
prepareToPrint();
