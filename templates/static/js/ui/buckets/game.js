// The bucket chart in the fold of ui/top-guesses.js: for a guess that might come next, or for any that was played.
/** @import { GameState, Situation } from "../../engine/game.js" */
/** @import { Explored, Telling } from "../top-guesses.js" */
import { t } from "../../engine/text.js";
import { WordSet } from "../../engine/word-set.js";
import { element } from "../dom.js";
import { completed, wordText } from "../links.js";
import { change } from "../state.js";
import { lexicon } from "../this-site.js";
import { named } from "../words.js";
import { BucketChart } from "./chart.js";
import { splitBy } from "./split.js";

/** @param {GameState} state */
function scopeOf({ rows, list }) {
  const played = rows.map(({ guess, coloring }) => `${lexicon.show(guess)} ${coloring}`).join(", ");
  const answers = lexicon.list(list).described;
  return played ? t("After {rows}, over {answers}.", { rows: played, answers }) : t("Over {answers}.", { answers });
}

export class GameBuckets {
  #situation;
  #telling;
  #chart;
  #radios;
  /** The guess on show, as `explore` names it. */
  #name = "";
  /** @type {string | undefined} */
  #coloring;

  /**
   * @param {Situation} situation
   * @param {Telling} telling
   */
  constructor(situation, telling) {
    const [{ rows }, { id = "top-ten", link, isHidden }] = [situation, telling];
    this.#situation = situation;
    this.#telling = telling;
    this.#chart = new BucketChart(id, {
      level: "h3",
      link: link && ((at) => completed(link(at), { explore: `${this.#name}.${this.#chart.coloring}` })),
      onPick: (_, coloring) => change({ explore: `${this.#name}.${coloring}` }, { isDraft: true }),
    });
    this.#radios = rows.map((_, turn) =>
      element("input", { type: "radio", name: "played", change: () => change({ explore: `row-${turn + 1}` }) }),
    );
    const labels = rows.map(({ guess }, turn) =>
      element("label", {}, this.#radios[turn], isHidden ? t("Guess {turn}", { turn: turn + 1 }) : named(guess)),
    );
    const legend = element("legend", {}, t("Guesses played"));
    const choice = element("fieldset", { class: "switch" }, legend, labels);
    this.parts = [rows.length > 0 && element("div", { class: "options" }, choice), this.#chart.box];
  }

  /** @param {Explored} explored Without a guess it is a row, by default the first. */
  show({ guess, row = 1, coloring }) {
    const [{ state, game, rows }, { isHidden, scope }] = [this.#situation, this.#telling];
    const turn = guess === undefined ? Math.min(row, rows.length) - 1 : rows.length;
    const [name, shown] = guess === undefined ? [`row-${turn + 1}`, rows[turn].guess] : [wordText(guess), guess];
    for (const [at, radio] of this.#radios.entries()) radio.checked = at === turn;
    // The advice shows the fold again when it settles, which must not undo a step that is yet to be reported.
    if (name === this.#name && coloring === this.#coloring) return;
    this.#coloring = coloring;
    if (name !== this.#name) {
      this.#name = name;
      const before = { ...state, rows: rows.slice(0, turn) };
      const set = new WordSet(game, game.position(before.rows).left);
      this.#chart.show(
        [splitBy(shown, set, before, { own: rows[turn]?.coloring, isHidden })],
        scope ?? scopeOf(before),
      );
    }
    this.#chart.pick([{ guess: shown, coloring }]);
  }
}
