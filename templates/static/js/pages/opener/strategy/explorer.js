// One strategy's picture, outline and lists, which follow what the link says.
import { chanceText, fixed } from "../../../engine/numerals.js";
import { t, tn } from "../../../engine/text.js";
import { SvgChart } from "../../../ui/charts/chart.js";
import { element, fill, sentences } from "../../../ui/dom.js";
import { wordText } from "../../../ui/links.js";
import { chosen } from "../../../ui/options.js";
import { richn } from "../../../ui/rich.js";
import { change } from "../../../ui/state.js";
import { lexicon, site, siteGame } from "../../../ui/this-site.js";
import { tileRow } from "../../../ui/tiles.js";
import { downloadStrategy } from "../downloads.js";
import { lengthList, Tracer } from "./answers.js";
import { icicle } from "./icicle.js";
import { Outline } from "./outline.js";
import { Branch, lettersOf, weightIn } from "./tree.js";

/**
 * @import { BuiltMode } from "../../../ui/follow-ups.js"
 * @import { Game } from "./tree.js"
 */

const MOST_GAMES = 0.9;

/** @param {Game[][]} byLength */
function findingOf(byLength) {
  const within = (/** @type {number} */ count) => weightIn(byLength.slice(0, count).flat()) / weightIn(byLength.flat());
  const count = 1 + byLength.findIndex((_, at) => within(at + 1) >= MOST_GAMES);
  return tn(
    "The whole strategy wins {share} of its games within {count} guess",
    "The whole strategy wins {share} of its games within {count} guesses",
    count,
    { share: chanceText(within(count)) },
  );
}

/** @type {(root: Branch, worst: number, mode: BuiltMode, statedMean?: number) => ReturnType<typeof sentences>} */
function summaryOf({ games, weight }, worst, mode, statedMean) {
  const total = games.reduce((sum, own) => sum + own.guesses.length * own.weight, 0);
  const [places, stated] = [{ mean: fixed(total / weight, 4), worst }, statedMean && fixed(statedMean, 4)];
  return sentences(
    mode === "hard"
      ? t("In hard mode it takes {mean} guesses on average and {worst} at worst.", places)
      : t("In normal mode it takes {mean} guesses on average and {worst} at worst.", places),
    !siteGame.isWeighted && tn("That is {count} guess in all.", "That is {count} guesses in all.", total),
    !site.isSearched && t("Each guess is the one with the most bits."),
    Boolean(stated) &&
      stated !== places.mean &&
      t(
        "The figures above give {mean}. They differ because this strategy avoids offensive words, and takes a sure win wherever there is one.",
        { mean: String(stated) },
      ),
  );
}

/**
 * @param {number[][]} played Each answer's guesses.
 * @param {BuiltMode} mode
 * @param {number | undefined} statedMean The one that the rest of the page gives.
 * @param {HTMLElement} section
 */
export function explorerOf(played, mode, statedMean, section) {
  const { words, weights } = lexicon.list(site.list);
  const root = new Branch(words.map((answer, at) => ({ answer, guesses: played[at], weight: weights?.[answer] ?? 1 })));
  const worst = played.reduce((most, { length }) => Math.max(most, length), 0);
  const byLength = Array.from({ length: worst }, (_, at) => root.games.filter((own) => own.guesses.length === at + 1));

  const pick = (/** @type {import("../../../ui/links.js").State} */ changes) => change(changes, { control: section });
  const open = (/** @type {Branch} */ branch) => pick({ branch: branch.path || undefined, zoom: undefined });
  const [outline, tracer, chart] = [new Outline(open), new Tracer(pick), new SvgChart()];
  const lengths = lengthList(byLength, pick, (answer) => {
    tracer.trace(answer);
    tracer.box.scrollIntoView({ block: "nearest" });
  });
  const [title, trail] = [element("h3"), element("div", { class: "trail", tabindex: -1 })];
  const note = t("Each block is a guess in its colors, as tall as it is likely. A game ends with its answer.");
  const familiarNote = element(
    "p",
    { class: "small" },
    t("The strategy keeps the best words of all, familiar or not."),
  );
  chart.canvas.className = "icicle";
  chart.canvas.after(
    element("p", { class: "small" }, t("Pick a band to open it. ⊕ counts the colorings that share one.")),
  );
  const caption = element("figcaption", {}, title, element("p", {}, note));
  const figure = element("figure", { id: "strategy-tree" }, caption, trail, chart.box);
  const beside = element("div", {}, element("h3", {}, t("Outline of the strategy")), outline.box, tracer.box);
  const download = element("button", { click: () => downloadStrategy(root, mode) }, t("Download the strategy"));
  const parts = [element("div", { class: "beside" }, figure, beside), lengths.box];
  const body = element("div", {}, familiarNote, parts, element("p", { class: "actions" }, download));

  /** @param {import("./section.js").Picks} picks */
  function show({ branch: colorings, zoom: [from = 1, to], trace, won }) {
    const path = root.along(colorings);
    const { children, next, games } = path[path.length - 1];
    const marks = { traced: root.towards(trace), typed: [root.next, trace], whole: weights && root.weight };
    const zoomed = children.slice(from - 1, to);
    const branches = zoomed.length ? zoomed : children;
    const [first, isZoomed] = [children.indexOf(branches[0]) + 1, branches.length < children.length];

    const word = element("bdi", {}, lettersOf(next, marks.typed) || "…");
    fill(
      title,
      richn("The game of {count} word, from {word} on", "The games of {count} words, from {word} on", games.length, {
        word,
      }),
    );
    // The way back up: each row that leads to the picture's position.
    const steps = path.map((branch, at) => {
      const click = () => {
        trail.focus({ preventScroll: true });
        open(branch);
      };
      const name = at
        ? tileRow(lettersOf(branch.row.guess, marks.typed), branch.row.coloring, "small")
        : t("All games");
      return element("button", { click, disabled: at === path.length - 1 && !isZoomed }, name);
    });
    const places = { first, last: first + branches.length - 1, all: children.length };
    fill(trail, steps, isZoomed && element("small", {}, t("Colorings {first} to {last} of {all}", places)));

    const onPick = (/** @type {Branch[]} */ band) => {
      const [start, { answer }] = [children.indexOf(band[0]) + 1, band[0].games[0]];
      if (band.length > 1) pick({ zoom: `${start}-${start + band.length - 1}` });
      else if (!band[0].isWon) open(band[0]);
      else if (!lexicon.avoided.has(answer)) pick({ trace: wordText(answer) });
      // A smaller picture would otherwise be left above the screen.
      trail.scrollIntoView({ block: "nearest" });
    };
    chart.draw({
      label: t("Picture of the games, guess by guess. The outline has the same."),
      paint: (width, isForFile) => icicle(branches, marks, width, isForFile ? undefined : onPick),
    });
    familiarNote.hidden = !chosen.familiar;
    outline.show(path, marks);
    tracer.show(trace, marks);
    lengths.show(won, marks.typed);
  }
  return { body, show, finding: findingOf(byLength), summary: summaryOf(root, worst, mode, statedMean) };
}
