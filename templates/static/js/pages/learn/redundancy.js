// Letters by place as a heat map, and what follows any letter.
import { InputProblem } from "../../engine/input-problem.js";
import { fixed, percent } from "../../engine/numerals.js";
import { listed, t, tn } from "../../engine/text.js";
import { PERCENT_TICKS, PlotlyChart } from "../../ui/charts/plotly.js";
import { byId, element, fill, say, sentences } from "../../ui/dom.js";
import { quoted } from "../../ui/links.js";
import { rich } from "../../ui/rich.js";
import { change, follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { slug, wordOf } from "../../urls.js";
import { answers, namedTile } from "./controls.js";

const FOLLOWERS_NAMED = 3;

/**
 * @param {HTMLElement} box
 * @returns {[string, number[]][]} Each letter with its words by place, commonest first.
 */
const countsIn = (box) => JSON.parse(box.dataset.counts ?? "[]");

/** @param {HTMLElement} box */
function drawHeatMap(box) {
  const rows = countsIn(box).map(([letter, counts]) => ({ name: lexicon.capital(letter), counts }));
  const shares = rows.map(({ counts }) => counts.map((count) => (100 * count) / answers.words.length));
  const title = { text: t("Share of the words"), side: "right", font: { size: 13 } };
  const trace = {
    type: "heatmap",
    colorscale: ["var(--wash)", "var(--series-1)"].map((color, at) => [at, color]),
    colorbar: { title, thickness: 12, outlinewidth: 0, ...PERCENT_TICKS },
    xgap: 1,
    ygap: 1,
    x: rows[0].counts.map((_, place) => `${place + 1}`),
    y: rows.map((_, at) => at),
    z: shares,
    // Plotly starts the colors at zero only if it is told where they end too.
    zmin: 0,
    zmax: Math.max(...shares.flat()),
    customdata: rows.map(({ name, counts }) =>
      counts.map((count, at) =>
        tn("{tile} in place {place}: {count} word", "{tile} in place {place}: {count} words", count, {
          tile: name,
          place: at + 1,
        }),
      ),
    ),
  };
  new PlotlyChart(box).draw({
    label: t("Heat map of each tile in each place. The table below has the counts."),
    traces: [trace],
    layout: {
      xaxis: {
        title: { text: t("Place in the word") },
        type: "category",
        showline: false,
        side: "top",
        autorange: lexicon.data.rightToLeft ? "reversed" : true,
      },
      yaxis: {
        title: { text: lexicon.data.hasLetters ? t("Letter") : t("Symbol") },
        showgrid: false,
        autorange: "reversed",
        ticklabelstandoff: 4,
        tickvals: trace.y,
        ticktext: rows.map(({ name }) => name),
      },
    },
  });
}

/** @param {string} letter */
function followers(letter) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const word of answers.words)
    lexicon.tiles[word].forEach((tile, place, tiles) => {
      if (tiles[place - 1] === letter) counts.set(tile, (counts.get(tile) ?? 0) + 1);
    });
  if (!counts.size) return rich("In this list, nothing ever follows {tile}.", { tile: namedTile(letter) });
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  const bits = [...counts.values()].reduce((sum, count) => sum + (count / total) * Math.log2(total / count), 0);
  const commonest = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, FOLLOWERS_NAMED)
    .map(([tile, count]) => element("span", {}, namedTile(tile), ` (${percent(count / total)})`));
  const places = { tile: namedTile(letter), tiles: listed(commonest) };
  return sentences(
    counts.size > FOLLOWERS_NAMED
      ? rich("After {tile}, the likeliest are {tiles}.", places)
      : rich("After {tile} you find only {tiles}.", places),
    t("On average the next tile tells you {bits} bits; a random one would tell you {random}.", {
      bits: fixed(bits, 3),
      random: fixed(Math.log2(lexicon.alphabet.length), 3),
    }),
  );
}

/** @param {HTMLElement} section */
export function redundancyLesson(section) {
  const [input, message] = [byId("letter", HTMLInputElement), byId("letter-message")];
  const heatMap = byId("letters");
  const fallback = section.querySelector("[data-letter]")?.getAttribute("data-letter") ?? countsIn(heatMap)[0][0];
  drawHeatMap(heatMap);

  const read = () => {
    // The one just typed, whichever side of the old one the caret was on.
    const letter = lexicon.fold(input.value.slice(0, input.selectionStart ?? undefined)).at(-1);
    say(message);
    if (!letter) return;
    if (!lexicon.alphabet.includes(letter))
      return say(message, t("No word has {text}.", { text: quoted(letter) }), true);
    input.value = lexicon.capital(letter);
    change({ letter: slug(letter) }, { control: input });
  };
  input.addEventListener("focus", () => input.select());
  input.addEventListener("compositionend", read);
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || read());
  byId("letter-form").addEventListener("submit", (event) => event.preventDefault());

  follow(["letter"], ({ letter: linked }) => {
    const letter = linked ? wordOf(linked) : fallback;
    if (!lexicon.alphabet.includes(letter)) throw new InputProblem(t("No word has {text}.", { text: quoted(letter) }));
    say(message);
    input.value = lexicon.capital(letter);
    fill(byId("redundancy-result"), followers(letter));
  });
}
