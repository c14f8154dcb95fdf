// The page's first sentence and its picture. generator/pages/opener_figures.py has the sentence for the built list.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { loadData } from "../../site.js";
import { lexicon, site } from "../../ui/current.js";
import { byId, element, fill } from "../../ui/dom.js";
import { pictureActions } from "../../ui/picture-actions.js";
import { rich, richn } from "../../ui/rich.js";
import { named } from "../../ui/words.js";
import { standingPicture } from "./standing-picture.js";

/**
 * @typedef {import("./study.js").Study} Study
 * @typedef {object} Standings See generator/pages/standings.py.
 * @property {"mean" | "bits"} field
 * @property {number[]} range
 * @property {number[]} counts
 * @property {number} best
 * @property {number[][]} ladder
 */

/** The ladder's bits are rounded, and an opener must not count as telling more than itself. */
const ROUNDING = 1e-9;
/** As wide as the figure will be, so that its coming moves nothing under a finger. */
const PENDING = fixed(0, 2).replace(/\d/g, "\u2012");

const standfirst = /** @type {HTMLElement} */ (document.querySelector(".standfirst"));
const builtVerdict = [...standfirst.childNodes];
const holder = element("div");
/** @type {((width: number, height: number) => SVGSVGElement) | undefined} */
let paint;
let texts = { title: "", note: "" };
/** @type {Study | undefined} */
let shown;

const actions = pictureActions((width) => ({ svg: /** @type {SVGSVGElement} */ (paint?.(width, 240)), ...texts }));
const figure = byId("verdict");
figure.append(holder, actions);

// The look-up has to be on the first screen, however small. 6-opener.css keeps no room above it on such a screen.
const shortScreen = matchMedia("(max-height: 39rem) and (max-width: 47.99rem)");
const place = () => byId("play")[shortScreen.matches ? "after" : "before"](figure);
shortScreen.addEventListener("change", place);
place();

/** As last reported, since measuring it here would have the whole page laid out early. */
let room = new DOMRectReadOnly();
function draw() {
  fill(holder, paint && room.width > 0 && paint(Math.round(room.width), Math.round(room.height)));
  actions.hidden = !paint;
}
new ResizeObserver(([{ contentRect }]) => {
  room = contentRect;
  draw();
}).observe(holder);

/**
 * How many openers have more bits: exactly, or else the round number below that.
 * @param {Standings} standings
 * @param {number} bits
 */
function countAbove({ ladder }, bits) {
  const above = ladder.filter(([, own]) => own > bits + ROUNDING).length;
  const count = above && ladder[above - 1][0];
  return { count, isExact: (ladder[above]?.[0] ?? lexicon.count) === count + 1 };
}

/**
 * @param {Study} study
 * @param {string | undefined} mean As shown, if there is or will be one.
 * @param {Standings | null | undefined} standings Null if they did not load.
 */
function sentence({ guess, figures, shipped }, mean, standings) {
  const places = { word: named(guess), all: lexicon.count, mean, bits: fixed(figures.bits, 2) };
  if (standings === null) return rich("{word} gives <b>{bits}</b> bits.", places);
  const best = site.bestOpeners.normal.any;
  if (best.guess === guess && best.mean !== null && best.isUnbeaten && (shipped || mean === PENDING))
    return rich("No opener was found that beats {word}, which wins in <b>{mean}</b> guesses on average.", places);

  const { count, isExact } = standings ? countAbove(standings, figures.bits) : { count: 2, isExact: true };
  if (!standings) Object.assign(places, { count: "…" });
  if (!count)
    return mean
      ? rich("No opener tells you more than {word}, which wins in <b>{mean}</b> guesses on average.", places)
      : rich("No opener tells you more than {word}, which gives <b>{bits}</b> bits.", places);
  if (isExact)
    return mean
      ? richn(
          "<b>{count}</b> of the {all} openers tells you more than {word}, which wins in <b>{mean}</b> guesses on average.",
          "<b>{count}</b> of the {all} openers tell you more than {word}, which wins in <b>{mean}</b> guesses on average.",
          count,
          places,
        )
      : richn(
          "<b>{count}</b> of the {all} openers tells you more than {word}, which gives <b>{bits}</b> bits.",
          "<b>{count}</b> of the {all} openers tell you more than {word}, which gives <b>{bits}</b> bits.",
          count,
          places,
        );
  return mean
    ? rich(
        "At least <b>{many}</b> of the {all} openers tell you more than {word}, which wins in <b>{mean}</b> guesses on average.",
        { ...places, many: count },
      )
    : rich("At least <b>{many}</b> of the {all} openers tell you more than {word}, which gives <b>{bits}</b> bits.", {
        ...places,
        many: count,
      });
}

/**
 * @param {Study} study
 * @param {number | null | undefined} mean Undefined until it is known, and null if there is none.
 * @param {Standings | null} [standings]
 */
function show(study, mean, standings) {
  const answers = study.list.described;
  const meanText = mean === null ? undefined : mean === undefined ? PENDING : fixed(mean, 2);
  const note = meanText ? t("Normal mode, over {answers}.", { answers }) : t("Over {answers}.", { answers });
  if (study.isBuilt) fill(standfirst, builtVerdict);
  else fill(standfirst, sentence(study, meanText, standings), " ", element("small", {}, note));

  const word = lexicon.show(study.guess);
  const value = standings?.field === "mean" ? mean : study.figures.bits;
  texts = { title: t("Where {word} falls among all openers", { word }), note };
  paint = standings ? (width, height) => standingPicture(standings, word, value, width, height) : undefined;
  draw();
}

/**
 * @param {Study} study
 * @param {Promise<boolean>} finished
 */
export function showVerdict(study, finished) {
  shown = study;
  /** @type {number | null | undefined} */
  let mean = site.isSearched ? undefined : null;
  /** @type {Standings | null | undefined} */
  let standings;
  const update = () => study === shown && show(study, mean, standings);
  update();
  loadData("standings")
    .catch(() => null)
    .then((loaded) => {
      standings = loaded;
      update();
    });
  finished.then((isComplete) => {
    mean = (isComplete && study.games("normal")?.mean) || null;
    update();
  });
}
