// What the build found about each answer. generator/site/pages/answers.py writes it.
import { t } from "../../engine/text.js";
import { loadData } from "../../site.js";
import { lexicon } from "../../ui/this-site.js";

/**
 * @typedef {object} AnswersData
 * @property {number[][] | null} means By mode, then in the order of the answers. Null without a search.
 * @property {Record<string, number[] | null>} causes Those that matter on this list, with their extra guesses by mode.
 * @property {string[]} rare Letters.
 * @property {[day: string, word: number][]} puzzles The real ones, in order.
 */

/** @type {AnswersData} */
export const data = await loadData("answers");
export const answers = lexicon.lists[0].words;
/** For a saved chart, which would otherwise say that the words are weighted. */
export const scope = lexicon.lists[0].weights
  ? t("Over {answers}, but with equal chances.", { answers: lexicon.lists[0].described })
  : undefined;

const places = new Map(answers.map((word, at) => [word, at]));
export const isAnswer = (/** @type {number} */ word) => places.has(word);

export const modes = (data.means ?? []).map((means, mode) => ({
  name: mode ? t("Hard mode") : t("Normal mode"),
  color: `var(--series-${mode + 1})`,
  means,
  usual: means.reduce((sum, mean) => sum + mean) / means.length,
  meanOf: (/** @type {number} */ word) => means[Number(places.get(word))],
}));
