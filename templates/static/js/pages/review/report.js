// A reviewed game on the page: how it went, then each guess, then its bits. The grades arrive after the rest.
import { situationOf } from "../../engine/game.js";
import { fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { element, fill, sentences, table } from "../../ui/dom.js";
import { Progress } from "../../ui/progress.js";
import { lexicon } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { TopGuesses } from "../../ui/top-guesses.js";
import { inBits } from "./bits.js";
import { firstGraded, outcomeOf, signed } from "./score.js";
import { turnReport } from "./turns.js";

/**
 * @typedef {import("../../engine/lexicon.js").Row} Row
 * @typedef {import("./grades.js").Grade} Grade
 * @typedef {import("./score.js").Score} Score
 */

/** Less skill or luck than this, in guesses, is not worth a remark. */
const SLIGHT = 0.25;
/** A guess that adds more to the chance of a loss is not close to the best, however quick. */
const RASH = 0.05;

/** One serves every report, since it follows the address. */
const buckets = new TopGuesses();

/** @param {Row[]} rows */
function headline(rows) {
  const [outcome, count] = [outcomeOf(rows), rows.length];
  if (outcome === "won") return tn("Won in {count} guess", "Won in {count} guesses", count);
  if (outcome === "lost") return tn("Lost after {count} guess", "Lost after {count} guesses", count);
  return tn("Not finished after {count} guess", "Not finished after {count} guesses", count);
}

/**
 * @param {number} cost
 * @param {(Grade | null)[]} grades
 */
function skillVerdict(cost, grades) {
  const turn = firstGraded(grades);
  if (grades.every((grade) => !grade || grade.isBest))
    return turn > 1
      ? t("From guess {turn} on, the atlas has no better guess to offer.", { turn })
      : t("The atlas has no better guess to offer.");
  if (cost >= SLIGHT || grades.some((grade) => grade?.risks && grade.risks[0] - grade.risks[1] > RASH))
    return turn > 1 ? t("From guess {turn} on, there were better guesses.", { turn }) : t("There were better guesses.");
  return turn > 1
    ? t("From guess {turn} on, the play was close to the best.", { turn })
    : t("The play was close to the best.");
}

/**
 * @param {Score} score
 * @param {(Grade | null)[]} grades
 */
function summary({ par, cost, luck, stillNeeded }, grades) {
  const turn = firstGraded(grades);
  const fortune = luck > 0 ? t("Luck helped.") : t("Luck was against it.");
  const terms = {
    par: fixed(par, 2),
    cost: fixed(cost, 2),
    luck: fixed(Math.abs(luck), 2),
    total: fixed(par + cost - luck, stillNeeded ? 2 : 0),
  };
  const figures = [
    [
      t("Par"),
      terms.par,
      turn > 1 ? t("If the atlas plays from guess {turn} on", { turn }) : t("The atlas’s average game"),
    ],
    [t("Skill"), signed(-cost), t("In guesses; 0 is the best")],
    [t("Luck"), signed(luck), t("In guesses; 0 is average")],
  ];
  return [
    element(
      "p",
      { class: "verdict" },
      sentences(skillVerdict(cost, grades), Math.abs(luck) < SLIGHT ? t("Luck was about even.") : fortune),
    ),
    element(
      "dl",
      { class: "figures" },
      figures.map(([name, value, meaning]) =>
        element(
          "div",
          {},
          element("dt", {}, name),
          element("dd", {}, element("b", { dir: "ltr" }, value)),
          element("dd", {}, meaning),
        ),
      ),
    ),
    element(
      "p",
      { id: "sum" },
      sentences(
        luck < 0
          ? t("Par {par} + {cost} lost to choices + {luck} lost to luck = {total}.", terms)
          : t("Par {par} + {cost} lost to choices − {luck} saved by luck = {total}.", terms),
        stillNeeded > 0 && t("That counts {mean} guesses still needed, on average.", { mean: fixed(stillNeeded, 2) }),
        !grades[0] && t("Par counts the guesses with no grade as they were played."),
      ),
    ),
  ];
}

/** @param {(Grade | null)[]} grades */
function workings(grades) {
  const rows = grades.flatMap((grade, turn) =>
    grade
      ? [[fixed(turn + 1), ...[grade.needed, grade.needed + grade.cost, 1 + grade.after].map((mean) => fixed(mean, 2))]]
      : [],
  );
  return [
    element("summary", {}, t("How skill and luck are counted")),
    element(
      "p",
      { class: "small" },
      t(
        "Each figure is the guesses from that row on, on average, if the atlas plays the rest. Skill is the first figure less the second, and luck is the second less the third.",
      ),
    ),
    table("", [t("Guess"), t("With the advice"), t("With this guess"), t("With its colors")], rows),
  ];
}

export class Report {
  grading = new Progress(t("Weighing each guess"));
  playing = new Progress(t("The atlas is playing"));
  #summary = element("div", { id: "summary" }, this.grading.line);
  #atlas = element("div", { id: "atlas-game" }, this.playing.line);
  #turns = element("ol", { class: "turns" });
  #workings = element("details", { id: "workings", hidden: true });
  /** For what can be done with a game once it is graded. */
  actions = element("div");

  /**
   * @param {import("../../engine/review.js").RowReview[]} reviews
   * @param {import("../../engine/game.js").GameState} game
   * @param {boolean} isHidden
   * @param {import("../../ui/charts/chart.js").Linker} link
   * @param {string} [assumed] Which past answers the review knows.
   */
  constructor(reviews, game, isHidden, link, assumed) {
    this.reviews = reviews;
    this.game = game;
    this.isHidden = isHidden;
    // Weights of the game's own are those of its day, which `assumed` names.
    const over = (game.weights && assumed) || t("Over {answers}.", { answers: lexicon.list(game.list).described });
    // The list's name would be a spoiler, since a review moves to a list that has the answer.
    const scope = isHidden ? "" : over;
    const played = element("div", { id: "played" }, element("h3", {}, t("This game")), this.#board(game.rows));
    this.parts = [
      element("h2", {}, headline(game.rows)),
      element("div", { class: "pair" }, this.#summary, element("div", { class: "boards" }, played, this.#atlas)),
      this.actions,
      element("h2", {}, t("Guess by guess")),
      this.#turns,
      buckets.box,
      ...inBits(reviews, Boolean(lexicon.list(game.list).weights), isHidden, scope, link),
      this.#workings,
      assumed && element("p", { class: "small", id: "assumed" }, assumed),
    ];
    this.#showTurns([]);
    buckets.show(situationOf(lexicon, game), [], { id: "buckets", isHidden, scope, link });
  }

  /** @param {Row[]} rows */
  #board(rows) {
    return rows.map(({ guess, coloring }) => tileRow(this.isHidden ? "" : lexicon.show(guess), coloring));
  }

  /** @param {(Grade | null)[]} grades */
  #showTurns(grades) {
    const { game, isHidden } = this;
    fill(
      this.#turns,
      this.reviews.map((review, turn) =>
        turnReport({ ...game, rows: game.rows.slice(0, turn + 1) }, review, grades[turn], isHidden),
      ),
    );
  }

  /**
   * @param {(Grade | null)[]} grades
   * @param {Score | null} score
   */
  showGrades(grades, score) {
    fill(this.#summary, score ? summary(score, grades) : element("p", {}, t("Too many words were left to grade it.")));
    this.#showTurns(grades);
    fill(this.#workings, workings(grades));
    this.#workings.hidden = !score;
  }

  /** @param {Row[] | null | undefined} rows Undefined if the answer is not known. */
  showAtlasGame(rows) {
    const excuse = rows === null ? t("This list is too long for it to play.") : t("It needs the answer to play.");
    // Its opener is no secret, so its colors would give the answer away.
    const hidden = rows && tn("It takes {count} guess.", "It takes {count} guesses.", rows.length);
    fill(
      this.#atlas,
      element("h3", {}, t("The atlas")),
      rows && !this.isHidden ? this.#board(rows) : element("p", { class: "small" }, hidden ?? excuse),
    );
  }
}
