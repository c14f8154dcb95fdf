// Letters by place as a heat map, and what follows any letter.
import { InputProblem } from "../../engine/input-problem.js";
import { counted, fixed, percent } from "../../engine/numerals.js";
import { Chart, chartText } from "../../ui/charts.js";
import { lexicon } from "../../ui/current.js";
import { byId, element, fill, say } from "../../ui/dom.js";
import { quoted } from "../../ui/links.js";
import { chosen } from "../../ui/options.js";
import { change, follow } from "../../ui/state.js";
import { joined } from "../../ui/words.js";
import { slug, wordOf } from "../../urls.js";
import { forList, namedTile } from "./controls.js";

/** @typedef {import("../../engine/lexicon.js").AnswerList} AnswerList */

const FOLLOWERS_NAMED = 3;

/**
 * @param {HTMLElement} box
 * @returns {[string, number[]][]} Each letter with its words by place, commonest first.
 */
const countsIn = (box) => JSON.parse(box.dataset.counts ?? "[]");

/**
 * @param {HTMLElement} box
 * @param {AnswerList} list
 * @param {string} noun
 */
function drawHeatMap(box, list, noun) {
  const rows = countsIn(box).map(([letter, counts]) => ({ name: chartText(lexicon.capital(letter)), counts }));
  const shares = rows.map(({ counts }) => counts.map((count) => (100 * count) / list.words.length));
  const trace = {
    x: rows[0].counts.map((_, place) => `${place + 1}`),
    y: rows.map((_, at) => at),
    z: shares,
    // Plotly starts the colors at zero only if it is told where they end too.
    zmax: Math.max(...shares.flat()),
    customdata: rows.map(({ name, counts }) =>
      counts.map((count, place) => `<b>${name}</b> in place ${place + 1}<br>${counted(count, "word")}`),
    ),
  };
  new Chart(box).draw({
    kind: "heatMap",
    title: box.parentElement?.querySelector("h3")?.textContent ?? undefined,
    note: `How often each ${noun} comes in each place among ${list.described}, each word counted once.`,
    label: `Heat map of each ${noun} in each place. The table below has the counts.`,
    traces: [trace],
    layout: {
      xaxis: { autorange: lexicon.data.rightToLeft ? "reversed" : true },
      yaxis: {
        title: { text: noun[0].toUpperCase() + noun.slice(1) },
        tickvals: trace.y,
        ticktext: rows.map(({ name }) => name),
      },
    },
  });
}

/**
 * @param {string} letter
 * @param {AnswerList} list
 * @param {string} noun
 */
function followers(letter, list, noun) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const word of list.words)
    lexicon.tiles[word].forEach((tile, place, tiles) => {
      if (tiles[place - 1] === letter) counts.set(tile, (counts.get(tile) ?? 0) + 1);
    });
  if (!counts.size)
    return [
      `Among ${list.weights ? "the list’s words" : list.described}, nothing ever follows `,
      namedTile(letter),
      ".",
    ];
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  const bits = [...counts.values()].reduce((sum, count) => sum + (count / total) * Math.log2(total / count), 0);
  const commonest = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, FOLLOWERS_NAMED)
    .map(([tile, count]) => element("span", {}, namedTile(tile), ` (${percent(count / total)})`));
  return [
    "After ",
    namedTile(letter),
    counts.size > FOLLOWERS_NAMED ? ", the likeliest are " : ` come${counts.size === 1 ? "s" : ""} only `,
    ...joined(commonest),
    `. On average the next ${noun} tells you ${fixed(bits, 3)} bits;`,
    ` a random one would tell you ${fixed(Math.log2(lexicon.alphabet.length), 3)}.`,
  ];
}

/** @param {HTMLElement} section */
export function redundancyLesson(section) {
  const noun = section.dataset.noun ?? "";
  const [input, message] = [byId("letter", HTMLInputElement), byId("letter-message")];
  const heatMapOf = (/** @type {string} */ list) => /** @type {HTMLElement} */ (forList(section, list, ".heat-map"));
  const notInWords = (/** @type {string} */ text) => `no word has the ${noun} ${quoted(text)}`;
  // Each waits to be drawn until its list is chosen and it is needed.
  for (const list of lexicon.lists) drawHeatMap(heatMapOf(list.name), list, noun);

  const read = () => {
    // The one just typed, whichever side of the old one the caret was on.
    const letter = lexicon.fold(input.value.slice(0, input.selectionStart ?? undefined)).at(-1);
    say(message);
    if (!letter) return;
    if (!lexicon.alphabet.includes(letter)) return say(message, `Try another: ${notInWords(letter)}.`, true);
    input.value = lexicon.capital(letter);
    change({ letter: slug(letter) }, { control: input });
  };
  input.addEventListener("focus", () => input.select());
  input.addEventListener("compositionend", read);
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || read());
  byId("letter-form").addEventListener("submit", (event) => event.preventDefault());

  follow(["letter", "list"], ({ letter: linked }) => {
    const { list } = chosen;
    const fallback = forList(section, list, "[data-letter]")?.dataset.letter ?? countsIn(heatMapOf(list))[0][0];
    const letter = linked ? wordOf(linked) : fallback;
    if (!lexicon.alphabet.includes(letter)) throw new InputProblem(notInWords(letter));
    say(message);
    input.value = lexicon.capital(letter);
    fill(byId("redundancy-result"), followers(letter, lexicon.list(list), noun));
  });
}
