// The lesson on what makes an opener good.
/** @import { Bucket, SplitStats } from "../../engine/word-set.js" */
import { Game } from "../../engine/game.js";
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { ColoringBars, wordsText } from "../../ui/bucket-bars.js";
import { caption } from "../../ui/charts/chart.js";
import { shape } from "../../ui/charts/shapes.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { wordText } from "../../ui/links.js";
import { richn } from "../../ui/rich.js";
import { change, follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { followWord } from "../../ui/word-form.js";
import { named } from "../../ui/words.js";
import { answers } from "./controls.js";

const STRIP_KEY = t("The strip has all the buckets, each as wide as its chance.");

/** @param {number[]} chances Gives a path in a square of side 1, with a piece for each and a gap after it. */
function stripOf(chances) {
  let end = 0;
  const pieces = chances.map((chance) => {
    const [start, gap] = [end, Math.min(0.005, 0.35 * chance)];
    end += chance;
    return `M${start.toFixed(5)} 0v1H${(end - gap).toFixed(5)}V0z`;
  });
  return pieces.join("");
}

/**
 * An opener's buckets: all of them in a strip, and the likeliest as bars to pick.
 * @param {SplitStats} figures
 * @param {Bucket[]} buckets
 * @param {{id: string, scale: number, onPick: (coloring: string) => void}} how
 */
function bucketsFigure({ guess, largest }, buckets, { id, scale, onPick }) {
  const chances = buckets.map(({ size }) => size / answers.words.length);
  const [places, strip] = [{ word: named(guess) }, stripOf(chances)];
  const title = richn("{word} leaves at most {count} word", "{word} leaves at most {count} words", largest, places);
  const over = { answers: answers.described };
  const scope = answers.weights ? t("Over {answers}, but with equal chances.", over) : t("Over {answers}.", over);
  const readout = element("p", { class: "readout", role: "status" });
  const bars = new ColoringBars(5, (coloring) => {
    onPick(coloring);
    readout.scrollIntoView({ block: "nearest" });
  });
  const look = { class: "bucket-strip", viewBox: "0 0 1 1", preserveAspectRatio: "none" };
  const picture = shape("svg", { ...look, role: "img", "aria-label": STRIP_KEY }, shape("path", { d: strip }));
  const actions = bars.actions(() => ({ scope: `${STRIP_KEY} ${scope}`, strip }));
  const parts = [caption(title, undefined, "h3"), picture, bars.box, readout, actions];
  /** @param {string} [picked] Without one, the likeliest coloring is shown. */
  const show = (picked) => {
    const { coloring, words } = buckets.find((own) => own.coloring === picked) ?? buckets[0];
    bars.show(guess, buckets, { picked: coloring, scale });
    const bits = fixed(Math.log2(answers.words.length / words.length), 2);
    const told = element("span", {}, sentences(wordsText(words), t("This coloring tells {bits} bits.", { bits })));
    // A pick among another opener's bars must not have this one read aloud again.
    if (readout.textContent !== told.textContent) fill(readout, told);
  };
  return { figure: element("figure", { id, class: "opener-buckets" }, parts), word: wordText(guess), show };
}

/** @param {HTMLElement} section The best opener's buckets beside another's, on one scale and with equal chances. */
export function openers(section) {
  const [box, set] = [byId("openers-charts"), new WordSet(new Game(lexicon, { weights: null }))];
  /** @type {ReturnType<typeof bucketsFigure>[]} */
  let charts = [];
  /** @type {Map<string, string>} The coloring picked for each opener, both as in a link. */
  let picks = new Map();
  const showPicks = () => charts.map(({ word, show }) => show(picks.get(word)));
  /** @type {(word: string, coloring: string) => void} */
  const pick = (word, coloring) => {
    const rows = [...new Map(picks).set(word, coloring)].filter(([own]) => charts.some((chart) => chart.word === own));
    change({ bars: rows.map((row) => row.join(".")).join() }, { control: box });
  };
  follow(["bars", "familiar"], ({ bars }) => {
    picks = new Map(bars?.split(",").map((row) => /** @type {[string, string]} */ (row.split("."))));
    showPicks();
  });

  const show = (/** @type {number} */ other) => {
    const figures = [...new Set([Number(section.dataset.good), other])].map((guess) => set.figures(guess));
    const scale = Math.max(...figures.map(({ largest }) => largest)) / answers.words.length;
    charts = figures.map((own, at) => {
      const onPick = (/** @type {string} */ coloring) => pick(wordText(own.guess), coloring);
      return bucketsFigure(own, set.sortedBuckets(own.guess), { id: `buckets-${at + 1}`, scale, onPick });
    });
    showPicks();
    fill(box, ...charts.map(({ figure }) => figure));
    const summaries = figures.map(({ guess, buckets, bits, expectedLeft }) =>
      richn(
        "{word}: {count} bucket, {bits} bits, {left} words left on average.",
        "{word}: {count} buckets, {bits} bits, {left} words left on average.",
        buckets,
        { word: named(guess), bits: fixed(bits, 3), left: fixed(expectedLeft, 1) },
      ),
    );
    const key = figures.length > 1 ? t("A bar is a bucket, and the scales match.") : t("A bar is a bucket.");
    fill(byId("openers-result"), sentences(...summaries, key, STRIP_KEY));
  };
  followWord("opener", show, { isOpener: true });
}
