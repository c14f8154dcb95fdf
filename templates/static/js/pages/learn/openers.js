// The lesson on what makes an opener good.
import { Game } from "../../engine/game.js";
import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { OpenerBuckets } from "../../ui/buckets/openers.js";
import { byId, fill, sentences } from "../../ui/dom.js";
import { CHOICES } from "../../ui/options.js";
import { richn } from "../../ui/rich.js";
import { follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { followWord } from "../../ui/word-form.js";
import { named } from "../../ui/words.js";
import { answers } from "./controls.js";

/** @param {HTMLElement} section The best opener's buckets above another's, on one scale and with equal chances. */
export function openers(section) {
  const [chart, set] = [new OpenerBuckets("h3"), new WordSet(new Game(lexicon, { weights: null }))];
  const scope = answers.weights && t("Over {answers}, but with equal chances.", { answers: answers.described });
  section.append(chart.box);
  /** @type {ReturnType<WordSet["figures"]>[]} */
  let figures = [];

  const show = (/** @type {number} */ other) => {
    figures = [...new Set([Number(section.dataset.good), other])].map((guess) => set.figures(guess));
    const summaries = figures.map(({ guess, buckets, bits, expectedLeft }) =>
      richn(
        "{word}: {count} bucket, {bits} bits, {left} words left on average.",
        "{word}: {count} buckets, {bits} bits, {left} words left on average.",
        buckets,
        { word: named(guess), bits: fixed(bits, 3), left: fixed(expectedLeft, 1) },
      ),
    );
    fill(byId("openers-result"), sentences(...summaries));
  };
  followWord("opener", show, { isOpener: true });
  follow(["opener", ...CHOICES], () => chart.show(figures, set, scope || undefined));
  follow(["bars", "opener", ...CHOICES], ({ bars }) => chart.pick(bars));
}
