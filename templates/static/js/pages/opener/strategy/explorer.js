// Gets the strategy, and keeps its picture, its outline and its lists on what the link says.
import { roundPercent } from "../../../engine/numerals.js";
import { t } from "../../../engine/text.js";
import { pictureActions } from "../../../ui/charts/chart.js";
import { element, fill } from "../../../ui/dom.js";
import { JobWorker, WORKER_FAILED } from "../../../ui/job-worker.js";
import { chosen } from "../../../ui/options.js";
import { richn } from "../../../ui/rich.js";
import { change } from "../../../ui/state.js";
import { lexicon } from "../../../ui/this-site.js";
import { tileRow } from "../../../ui/tiles.js";
import { slug } from "../../../urls.js";
import { Lengths, Tracer } from "./answers.js";
import { downloadStrategy } from "./download.js";
import { icicle } from "./icicle.js";
import { Outline } from "./outline.js";
import { figuresOf, finding, summary } from "./summary.js";
import { Branch, lettersOf } from "./tree.js";

/**
 * @typedef {import("../study.js").Study} Study
 * @typedef {import("../study.js").BuiltMode} BuiltMode
 * @typedef {{root: Branch, figures: import("./summary.js").Figures, study: Study, mode: BuiltMode}} Loaded
 */

export class Explorer {
  #worker = new JobWorker();
  #turn = 0;
  /** @type {Loaded | undefined} */
  #loaded;
  /** @type {import("../strategy.js").Picks} */
  #picks = { branch: [], zoom: [] };
  /** @type {import("./icicle.js").View | undefined} */
  #view;
  #width = 0;

  #title = element("h3");
  #note = element("p");
  #trail = element("div", { class: "trail", tabindex: -1 });
  #picture = element("div", { class: "icicle" });
  #familiarNote = element("p", { class: "small" }, t("The strategy keeps the best words of all, familiar or not."));
  #outline = new Outline((branch) => this.#open(branch));
  #tracer = new Tracer((changes) => this.#pick(changes));
  #lengths = new Lengths(
    (changes) => this.#pick(changes),
    (answer) => this.#showGame(answer),
  );

  /** @param {Record<"section" | "heading" | "status" | "figure", HTMLElement>} parts */
  constructor(parts) {
    this.parts = parts;
    const paint = (/** @type {number} */ width) => ({
      svg: icicle(/** @type {import("./icicle.js").View} */ (this.#view), width),
      note: this.#note.textContent ?? "",
    });
    const hint = element("p", { class: "small" }, t("Pick a band to open it. ⊕ counts the colorings that share one."));
    const caption = element("figcaption", {}, this.#title, this.#note);
    fill(parts.figure, caption, this.#trail, this.#picture, hint, pictureActions(paint));
    const download = element("button", { click: () => this.#download() }, t("Download the strategy"));
    const beside = element(
      "div",
      {},
      element("h3", {}, t("Outline of the strategy")),
      this.#outline.box,
      this.#tracer.box,
    );
    this.body = element("div", { hidden: true });
    parts.figure.before(this.body);
    const tree = element("div", { class: "beside" }, parts.figure, beside);
    fill(this.body, this.#familiarNote, tree, this.#lengths.box, element("p", { class: "actions" }, download));
    new ResizeObserver(() => this.#picture.clientWidth !== this.#width && this.#draw()).observe(parts.status);
  }

  /** Drops the strategy, and any work on it. */
  clear() {
    this.#turn++;
    this.#worker.stop();
    [this.#loaded, this.#view] = [undefined, undefined];
    this.body.hidden = true;
    fill(this.parts.heading, t("The whole strategy"));
    fill(this.parts.status);
  }

  /** @param {import("../sections.js").Opener} opener */
  async load({ guess, study, finished }) {
    const [turn, { heading, status }] = [this.#turn, this.parts];
    const mode = chosen.mode === "hard" ? "hard" : "normal";
    // Spoken once, and not at every step.
    const done = element("span", { "aria-hidden": "true" });
    fill(status, element("span", { class: "busy" }, t("Playing every game"), " ", done));
    const isComplete = await finished;
    if (turn !== this.#turn) return;
    if (!isComplete) return fill(status, WORKER_FAILED);
    const followUps = Object.fromEntries(study.open.map((bucket) => [bucket.coloring, study.advised(bucket, mode)]));
    const { words, weights } = study.list;
    const games = await this.#worker
      .run("wholeStrategy", { opener: guess, mode, followUps }, (share) => fill(done, roundPercent(share)))
      .catch(() => undefined);
    if (!games) return fill(status, WORKER_FAILED);
    const root = new Branch(
      words.map((answer, at) => ({ answer, guesses: games[at], weight: weights?.[answer] ?? 1 })),
    );
    const figures = figuresOf(root);
    this.#loaded = { root, figures, study, mode };
    fill(heading, finding(figures));
    fill(status, summary(figures, study, mode));
    fill(this.#note, t("Each block is a guess in its colors, as tall as it is likely. A game ends with its answer."));
    this.body.hidden = false;
    this.show(this.#picks);
  }

  /** @param {import("../strategy.js").Picks} picks */
  show(picks) {
    this.#picks = picks;
    if (!this.#loaded) return;
    const { root, figures, study } = this.#loaded;
    const open = root.along(picks.branch);
    const branch = open[open.length - 1];
    const whole = study.list.weights && root.weight;
    const marks = { traced: root.towards(picks.trace), typed: [root.next, picks.trace], whole };
    const [first = 1, last] = picks.zoom;
    const zoomed = branch.children.slice(first - 1, last);
    this.#view = { ...marks, branches: zoomed.length ? zoomed : branch.children };
    const word = element("bdi", {}, lettersOf(branch.next, marks.typed) || "…");
    fill(
      this.#title,
      richn(
        "The game of {count} word, from {word} on",
        "The games of {count} words, from {word} on",
        branch.games.length,
        { word },
      ),
    );
    this.#showTrail(open, this.#view);
    this.#familiarNote.hidden = !chosen.familiar;
    this.#draw();
    this.#outline.show(open, marks);
    this.#tracer.show(picks.trace, marks);
    this.#lengths.show(figures, picks.won, marks);
  }

  /**
   * The way back up: each row that leads to the picture's position.
   * @param {Branch[]} open
   * @param {import("./icicle.js").View} view
   */
  #showTrail(open, { branches, typed }) {
    const { children } = open[open.length - 1];
    const first = children.indexOf(branches[0]) + 1;
    const isZoomed = branches.length < children.length;
    const steps = open.map((branch, at) => {
      const click = () => {
        this.#trail.focus({ preventScroll: true });
        this.#open(branch);
      };
      const label = at ? tileRow(lettersOf(branch.row.guess, typed), branch.row.coloring, "small") : t("All games");
      return element("button", { click, disabled: at === open.length - 1 && !isZoomed }, label);
    });
    const places = { first, last: first + branches.length - 1, all: children.length };
    fill(this.#trail, steps, isZoomed && element("small", {}, t("Colorings {first} to {last} of {all}", places)));
  }

  #draw() {
    const [view, root] = [this.#view, this.#loaded?.root];
    this.#width = this.#picture.clientWidth;
    if (!view || !root || !this.#width) return;
    const onPick = (/** @type {import("./icicle.js").Band} */ { branches }) => {
      const [{ isWon, games }] = branches;
      const first = Number(root.along(this.#picks.branch).at(-1)?.children.indexOf(branches[0])) + 1;
      if (branches.length > 1) this.#pick({ zoom: `${first}-${first + branches.length - 1}` });
      else if (!isWon) this.#open(branches[0]);
      else if (!lexicon.avoided.has(games[0].answer)) this.#pick({ trace: slug(lexicon.words[games[0].answer]) });
      // A smaller picture would otherwise be left above the screen.
      this.#trail.scrollIntoView({ block: "nearest" });
    };
    fill(this.#picture, icicle(view, this.#width, onPick));
  }

  /** @param {import("../../../ui/links.js").State} changes */
  #pick(changes) {
    change(changes, { control: this.parts.section });
  }

  /** @param {Branch} branch */
  #open(branch) {
    this.#pick({ branch: branch.path || undefined, zoom: undefined });
  }

  /** @param {number} answer */
  #showGame(answer) {
    this.#tracer.trace(answer);
    this.#tracer.box.scrollIntoView({ block: "nearest" });
  }

  #download() {
    if (!this.#loaded) return;
    const { root, figures, study, mode } = this.#loaded;
    downloadStrategy(root, figures.worst, study.list.name, mode);
  }
}
