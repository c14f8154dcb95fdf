// The sheet and its chart of mean guesses against rules learned. They fill in as the worker finishes each size.
import { fixed } from "../../../engine/numerals.js";
import { t, tn } from "../../../engine/text.js";
import { bold, PlotlyChart } from "../../../ui/charts/plotly.js";
import { element, fill } from "../../../ui/dom.js";
import { Progress } from "../../../ui/progress.js";
import { change } from "../../../ui/state.js";
import { printOut } from "./on-paper.js";
import { keyOf, readySheets, SheetMaker } from "./sheets.js";
import { footnote, headline, scope, sheetView } from "./view.js";

/** @typedef {import("./section.js").WantedSheet} WantedSheet */

const maker = new SheetMaker();
const sheetBox = element("div", { class: "rules-sheet" });
const status = element("div", { role: "status" });
const printButton = element("button", { click: () => printOut(wanted) }, t("Print this sheet"));
const actions = element("p", { class: "actions" }, printButton);
/** @type {WantedSheet} */
let wanted;
/** What the sheet's box holds, so that later sizes do not make it anew under the reader. */
let drawn = "";
/** @type {Progress} That of the wanted sheet's whole series. */
let progress;

/** @param {HTMLElement} section */
function draw(section) {
  const sheets = readySheets(wanted.options);
  const sheet = sheets?.[wanted.size];
  for (const input of section.querySelectorAll("[name=rules]")) {
    const mean = sheets?.[String(input.getAttribute("value"))]?.mean;
    input.nextElementSibling?.replaceChildren(mean === undefined ? "\xa0" : fixed(mean, 2));
  }
  section.querySelector("h2")?.replaceChildren(sheet ? headline(wanted, sheet) : t("A sheet to learn"));
  const key = sheet ? JSON.stringify(wanted) : "";
  if (key !== drawn) fill(sheetBox, sheet && [...sheetView(wanted, sheet), footnote(wanted, sheet), actions]);
  drawn = key;
  if (!sheets) fill(status, element("p", {}, t("This list is too large for a browser to work out a sheet.")));
  else if (sheets.all) fill(status);
  else if (!status.contains(progress.line)) fill(status, progress.line);
  progress.say(sheet ? t("Working out the longer sheets") : t("Working out the rules"));
  figure.hidden = !sheets?.all;
  if (sheets?.all) showCurve(sheets);
}

/**
 * @param {HTMLElement} section
 * @param {HTMLElement} body
 * @param {WantedSheet} chosen
 */
export function showSheet(section, body, chosen) {
  if (!wanted || keyOf(wanted.options) !== keyOf(chosen.options)) progress = new Progress(t("Working out the rules"));
  wanted = chosen;
  if (sheetBox.parentElement !== body) fill(body, sheetBox, status, figure);
  draw(section);
  return maker.make(wanted.options, progress.show, () => draw(section));
}

const [title, note] = [element("h3"), element("p")];
const chart = new PlotlyChart(element("div", { class: "chart short" }));
const figure = element("figure", { id: "rules-chart" }, element("figcaption", {}, title, note), chart.box);

/** @param {import("../../../engine/sheet/series.js").Sheets} sheets All of them. */
function showCurve(sheets) {
  const { size, options } = wanted;
  const sizes = Object.keys(sheets);
  const means = sizes.map((own) => sheets[own].mean);
  const counts = sizes.map((own) => sheets[own].rules.length);
  const savings = { few: fixed(sheets[1].mean - sheets[10].mean, 2), all: fixed(sheets[10].mean - sheets.all.mean, 2) };
  fill(title, t("From one rule to ten saves {few} guesses a game, and the whole table {all} more", savings));
  fill(note, scope(options));
  const told = counts.map((count, at) =>
    tn("{count} rule: {mean} guesses", "{count} rules: {mean} guesses", count, { mean: fixed(means[at], 2) }),
  );
  const [low, high] = [Math.min(...means), Math.max(...means)];
  figure.hidden = low === high;
  const room = Math.max(high - low, 0.05);
  const x = [...sizes.keys()];
  /** @type {(from: number, to: number, dash: string) => object} */
  const line = (from, to, dash) => ({
    mode: "lines",
    x: x.slice(from, to),
    y: means.slice(from, to),
    line: { color: "var(--series-1)", dash },
  });
  const points = {
    mode: "markers+text",
    x,
    y: means,
    text: means.map((mean, at) => (sizes[at] === size ? bold(fixed(mean, 2)) : fixed(mean, 2))),
    textposition: sizes.map((own) => (own === "all" ? "bottom center" : "top center")),
    textfont: { color: "var(--ink)" },
    marker: {
      size: sizes.map((own) => (own === size ? 14 : 8)),
      color: sizes.map((own) => (own === size ? "var(--ink)" : "var(--series-1)")),
      opacity: 1,
    },
    customdata: told,
  };
  chart.draw({
    label: [t("Mean guesses by rules learned"), ...told].join(". "),
    // The last stretch is far longer than it is drawn.
    traces: [line(0, -1, "solid"), line(-2, x.length, "dot"), points],
    layout: {
      showlegend: false,
      hovermode: "x",
      xaxis: {
        title: { text: t("Rules to learn") },
        tickvals: x,
        ticktext: sizes.map((own) => (own === "all" ? t("Whole table") : own).replace(" ", "\n")),
        tickangle: 0,
        range: [-0.4, x.length - 0.4],
      },
      yaxis: { title: { text: t("Mean guesses") }, range: [low - 0.45 * room, high + 0.3 * room], nticks: 4 },
    },
    onPick: (at) => sizes[at] && change({ rules: sizes[at] }, { control: figure }),
  });
}
