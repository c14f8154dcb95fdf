// What an opener's page prints in place of its table of colorings: one sheet, on one page. print.css lays it out.
import { t } from "../../../engine/text.js";
import { element, fill } from "../../../ui/dom.js";
import { lexicon } from "../../../ui/this-site.js";
import { makeAtOnce, readySheets, SheetMaker } from "./sheets.js";
import { footnote, headline, sheetView } from "./view.js";

/** @typedef {import("./section.js").WantedSheet} WantedSheet */

// In points: what A4 and Letter both leave for the whole table, and the size of its entries in print.css.
const ROOM = { width: 510, height: 560 };
const ENTRY = { height: 11.5, tile: 16.5, gaps: 14 };

const paper = element("div", { class: "paper" });
const printMedium = matchMedia("print");
const maker = new SheetMaker();
/** @type {WantedSheet | undefined} What the browser's own command prints. */
let usual;
/** @type {WantedSheet | undefined} */
let printing;

/**
 * A table too long for the page keeps its likeliest colorings.
 * @param {import("../../../engine/sheet/series.js").Sheet} sheet
 * @param {number} columns
 */
function trimmed(sheet, columns) {
  const most = columns * Math.floor(ROOM.height / ENTRY.height);
  const kept = new Set(sheet.rules.toSorted((a, b) => b.share - a.share).slice(0, most));
  return { ...sheet, rules: sheet.rules.filter((rule) => kept.has(rule)) };
}

/** @param {WantedSheet | undefined} wanted Without one, or until its sheet is ready, the table of colorings prints. */
function layOut(wanted) {
  printing = wanted;
  const whole = wanted && readySheets(wanted.options)?.[wanted.size];
  if (!wanted || !whole) return paper.remove();
  const columns = Math.floor(ROOM.width / (lexicon.length * ENTRY.tile + ENTRY.gaps));
  const sheet = trimmed(whole, columns);
  paper.style.setProperty("--columns", String(columns));
  paper.style.setProperty("--rows", String(Math.ceil(sheet.rules.length / columns)));
  fill(
    paper,
    element("h2", {}, headline(wanted, sheet)),
    sheetView(wanted, sheet),
    sheet.rules.length < whole.rules.length &&
      element("p", {}, t("The rarest colorings are left out. After those, play any word that fits.")),
    footnote(wanted, sheet),
  );
  document.querySelector("main")?.append(paper);
}

function prepare() {
  if (printing) makeAtOnce(printing);
  layOut(printing);
}

/** @param {WantedSheet | undefined} wanted */
export function setPrinted(wanted) {
  // A print that is still waiting for its sheet was asked for with other choices.
  maker.stop();
  usual = wanted;
  printing = wanted;
  if (printMedium.matches) prepare();
  else paper.remove();
}

/**
 * A later print, or a change of the choices, ends this one, which then never settles.
 * @param {WantedSheet | undefined} wanted
 * @param {import("../../../ui/progress.js").Progress} [progress] For a sheet that may not be ready.
 */
export async function printOut(wanted, progress) {
  maker.stop();
  if (wanted && progress && !readySheets(wanted.options)?.[wanted.size])
    await maker.make(wanted.options, progress.show);
  progress?.line.remove();
  layOut(wanted);
  print();
}

addEventListener("beforeprint", prepare);
printMedium.addEventListener("change", ({ matches }) => matches && prepare());
addEventListener("afterprint", () => setPrinted(usual));
