// The first lessons: what a coloring says, and how bits measure it.
/** @import { Child } from "../../ui/dom.js" */
import { InputProblem } from "../../engine/input-problem.js";
import { fixed, percent, roundPercent } from "../../engine/numerals.js";
import { listed, t, tn } from "../../engine/text.js";
import { PERCENT_TICKS, PlotlyChart } from "../../ui/charts/plotly.js";
import { byId, element, field, fill, say, sentences, table } from "../../ui/dom.js";
import { quoted } from "../../ui/links.js";
import { rich } from "../../ui/rich.js";
import { change, follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { tileRow } from "../../ui/tiles.js";
import { followWord, onTyping } from "../../ui/word-form.js";
import { named } from "../../ui/words.js";
import { slug, wordOf } from "../../urls.js";
import { answers, entropy, exampleAnswers, followSlider } from "./controls.js";

const namedTile = (/** @type {string} */ tile) => element("bdi", { class: "letter" }, lexicon.capital(tile));

/** @type {(standard: Child[], contrast: Child[]) => Element[]} The style sheet shows the one for the colors in use. */
const byPalette = (standard, contrast) => [
  element("span", { class: "in-standard" }, standard),
  element("span", { class: "in-contrast" }, contrast),
];

/** @type {(guess: string[], answer: string[], coloring: string, place: number) => Child[]} */
function whyColored(guess, answer, coloring, place) {
  const letter = guess[place];
  const tiles = () => ({ tile: namedTile(letter), copy: namedTile(letter) });
  if (coloring[place] === "G")
    return byPalette(
      rich("<b>{tile} is green:</b> the answer has {copy} in this place.", tiles()),
      rich("<b>{tile} is orange:</b> the answer has {copy} in this place.", tiles()),
    );
  if (coloring[place] === "Y") {
    const unclaimed = answer.flatMap((other, at) => (other === letter && coloring[at] !== "G" ? [at] : []));
    const earlier = guess.filter((other, at) => at < place && other === letter && coloring[at] === "Y");
    const places = () => ({ ...tiles(), place: unclaimed[earlier.length] + 1 });
    return byPalette(
      rich("<b>{tile} is yellow:</b> it claims the answer’s {copy} in place {place}.", places()),
      rich("<b>{tile} is blue:</b> it claims the answer’s {copy} in place {place}.", places()),
    );
  }
  const takers = guess.flatMap((other, at) => (other === letter && coloring[at] !== "B" ? [fixed(at + 1)] : []));
  const places = { ...tiles(), place: takers[0], places: listed(takers) };
  if (!takers.length) return rich("<b>{tile} is gray:</b> the answer has no {copy}.", places);
  if (takers.length === 1)
    return rich("<b>{tile} is gray:</b> tile {place} has claimed the answer’s only {copy}.", places);
  return rich("<b>{tile} is gray:</b> tiles {places} have claimed every {copy} in the answer.", places);
}

/** Any guess against any answer, tile by tile. */
export function coloring() {
  /** @type {number[]} */
  const words = [];
  const show = () => {
    const [guess, answer] = words;
    const [colors, tiles] = [lexicon.color(guess, answer), lexicon.tiles[guess]];
    const reasons = tiles.map((_, place) => element("li", {}, whyColored(tiles, lexicon.tiles[answer], colors, place)));
    const [left, all] = [lexicon.fitting(answers.words, [{ guess, coloring: colors }]), answers.words.length];
    const result = sentences(
      tn("This reply leaves {count} word of {all}.", "This reply leaves {count} words of {all}.", left.length, { all }),
      left.includes(answer)
        ? t("That is worth {bits} bits.", { bits: fixed(Math.log2(all / left.length), 3) })
        : rich("But {word} is not on the answer list.", { word: named(answer) }),
    );
    fill(byId("coloring-tiles"), tileRow(lexicon.show(guess), colors));
    fill(byId("coloring-reasons"), reasons);
    fill(byId("coloring-result"), result);
  };
  for (const [at, name] of ["guess", "answer"].entries())
    followWord(name, (word) => {
      words[at] = word;
      if (words.length === 2) show();
    });
}

/** Finding a number with yes-or-no questions. */
export function halving() {
  const form = byId("halving-form", HTMLFormElement);
  const count = form.querySelectorAll("[name=secret]").length;
  form.addEventListener("change", () =>
    change({ secret: field(form, "secret").value, ask: field(form, "ask").value }, { control: form }),
  );
  follow(["secret", "ask"], (state) => {
    form.reset();
    const [secret, ask] = ["secret", "ask"].map((name) => {
      const text = state[name] || field(form, name).value;
      field(form, name).value = text;
      if (field(form, name).value === text) return text;
      throw new InputProblem(t("The number game has no choice {text}.", { text: quoted(text) }));
    });
    const rows = [];
    for (let low = 1, high = count; low < high; ) {
      const [before, number] = [high - low + 1, ask === "halves" ? (low + high) >> 1 : low];
      const question = number === low ? t("Is it {number}?", { number }) : t("Is it {number} or less?", { number });
      const isYes = Number(secret) <= number;
      [low, high] = isYes ? [low, number] : [number + 1, high];
      const left = low === high ? fixed(low) : t("{low} to {high}", { low, high });
      rows.push([question, isYes ? t("Yes") : t("No"), left, fixed(Math.log2(before / (high - low + 1)), 3)]);
    }
    const result = tn(
      "Found in {count} question. The bits come to {bits}, as they do however you ask.",
      "Found in {count} questions. The bits come to {bits}, as they do however you ask.",
      rows.length,
      { bits: Math.log2(count) },
    );
    fill(byId("halving-table"), table("", [t("Question"), t("Reply"), t("Numbers left"), t("Bits")], rows));
    fill(byId("halving-result"), result);
  });
}

/** @param {HTMLElement} section What a guess tells about a handful of words. */
export function luck(section) {
  const left = exampleAnswers(section);
  followWord("shot", (guess) => {
    const buckets = [...lexicon.split(left, guess).values()];
    const rows = buckets.map((words) => {
      const tiles = tileRow(lexicon.show(guess), lexicon.color(guess, words[0]), "small");
      const bucket = [tiles, element("div", {}, listed(words.map(named), "plain"))];
      return [bucket, `${words.length}/${left.length}`, fixed(Math.log2(left.length / words.length), 3)];
    });
    const places = { word: named(guess), bits: fixed(entropy(buckets.map(({ length }) => length)), 3) };
    const verdict =
      buckets.length === left.length
        ? t("Every word has a bucket of its own, so no guess can tell more.")
        : t("A bucket for each word would give {bits}.", { bits: Math.log2(left.length) });
    fill(byId("luck-table"), table("", [t("Bucket"), t("Chance"), t("Bits")], rows));
    fill(byId("luck-result"), sentences(rich("{word} averages {bits} bits.", places), verdict));
  });
}

/** The entropy of a yes-or-no question, on a slider. */
export function yesOrNo() {
  const chart = new PlotlyChart(byId("curve"));
  const entropyAt = (/** @type {number} */ yes) => entropy([yes, 100 - yes]);
  const points = (/** @type {number[]} */ x) => {
    const y = x.map(entropyAt);
    const places = x.map((own, at) => ({ chance: roundPercent(own / 100), bits: fixed(y[at], 3) }));
    return { x, y, customdata: places.map((own) => t("{chance}: {bits} bits", own)), cliponaxis: false };
  };
  const layout = {
    showlegend: false,
    margin: { r: 24 },
    xaxis: { title: { text: t("Chance of a yes") }, range: [0, 100], dtick: 25, ...PERCENT_TICKS },
    yaxis: { title: { text: t("Entropy, in bits") }, range: [0, 1.05], dtick: 0.25 },
  };
  const label = t(
    "Line chart: the entropy rises from 0 bits at no chance to 1 bit at even odds, and falls to 0 again.",
  );
  followSlider("chance", (own) => {
    const [yes, no] = [own, 100 - own].map((share) => fixed(Math.log2(100 / share), 3));
    const places = { chance: roundPercent(own / 100), yes, no, mean: fixed(entropyAt(own), 3) };
    const note =
      own % 100
        ? t("At {chance}, a yes gives {yes} bits and a no gives {no}. The average is {mean}.", places)
        : t("At {chance} the reply is certain, so it tells you nothing: 0 bits.", places);
    fill(byId("entropy-result"), note);
    const traces = [points([...Array(101).keys()]), { ...points([own]), mode: "markers", marker: { size: 12 } }];
    chart.draw({ label, note, scope: "", traces, layout });
  });
}

/** @param {[string, number[]][]} rows Each letter with its words by place, commonest first. */
function drawLettersByPlace(rows) {
  const [names, y] = [rows.map(([letter]) => lexicon.capital(letter)), [...rows.keys()]];
  const z = rows.map(([, counts]) => counts.map((count) => (100 * count) / answers.words.length));
  const customdata = rows.map(([, counts], row) =>
    counts.map((count, at) => {
      const places = { tile: names[row], place: at + 1 };
      return tn("{tile} in place {place}: {count} word", "{tile} in place {place}: {count} words", count, places);
    }),
  );
  const title = { text: t("Share of the words"), side: "right", font: { size: 13 } };
  const colors = {
    colorscale: ["var(--wash)", "var(--series-1)"].map((color, at) => [at, color]),
    colorbar: { title, thickness: 12, outlinewidth: 0, ...PERCENT_TICKS },
    // Plotly starts the colors at zero only if it is told where they end too.
    zmin: 0,
    zmax: Math.max(...z.flat()),
  };
  const across = { title: { text: t("Place in the word") }, autorange: lexicon.data.rightToLeft ? "reversed" : true };
  const down = { title: { text: lexicon.data.hasLetters ? t("Letter") : t("Symbol") }, autorange: "reversed" };
  new PlotlyChart(byId("letters")).draw({
    label: t("Heat map of each tile in each place. The table below has the counts."),
    traces: [{ type: "heatmap", x: z[0].map((_, at) => `${at + 1}`), y, z, customdata, xgap: 1, ygap: 1, ...colors }],
    layout: {
      xaxis: { ...across, type: "category", showline: false, side: "top" },
      yaxis: { ...down, showgrid: false, ticklabelstandoff: 4, tickvals: y, ticktext: names },
    },
  });
}

/** @param {string} letter */
function whatFollows(letter) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const word of answers.words)
    lexicon.tiles[word].forEach((tile, place, tiles) => {
      if (tiles[place - 1] === letter) counts.set(tile, (counts.get(tile) ?? 0) + 1);
    });
  if (!counts.size) return rich("In this list, nothing ever follows {tile}.", { tile: namedTile(letter) });
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 3);
  const shares = commonest.map(([tile, count]) => element("span", {}, namedTile(tile), ` (${percent(count / total)})`));
  const places = { tile: namedTile(letter), tiles: listed(shares) };
  const bits = { bits: fixed(entropy([...counts.values()]), 3), random: fixed(Math.log2(lexicon.alphabet.length), 3) };
  return sentences(
    counts.size > commonest.length
      ? rich("After {tile}, the likeliest are {tiles}.", places)
      : rich("After {tile} you find only {tiles}.", places),
    t("On average the next tile tells you {bits} bits; a random one would tell you {random}.", bits),
  );
}

/** Letters by place as a heat map, and what follows any letter. */
export function redundancy() {
  const [input, message] = [byId("letter", HTMLInputElement), byId("letter-message")];
  const unknown = (/** @type {string} */ letter) => t("No word has {text}.", { text: quoted(letter) });
  drawLettersByPlace(JSON.parse(String(byId("letters").dataset.counts)));
  onTyping(input, () => {
    // The one just typed, whichever side of the old one the caret was on.
    const letter = lexicon.fold(input.value.slice(0, input.selectionStart ?? undefined)).at(-1);
    say(message);
    if (!letter) return;
    if (!lexicon.alphabet.includes(letter)) return say(message, unknown(letter), true);
    input.value = lexicon.capital(letter);
    change({ letter: slug(letter) }, { control: input });
  });
  follow(["letter"], (state) => {
    const letter = state.letter ? wordOf(state.letter) : String(input.dataset.example);
    if (!lexicon.alphabet.includes(letter)) throw new InputProblem(unknown(letter));
    say(message);
    input.value = lexicon.capital(letter);
    fill(byId("redundancy-result"), whatFollows(letter));
  });
}
