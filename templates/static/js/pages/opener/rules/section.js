// The section's sheet and chart, which fill in as the worker settles each size.
import { fixed } from "../../../engine/numerals.js";
import { t } from "../../../engine/text.js";
import { busy, element, fill } from "../../../ui/dom.js";
import { figure, showCurve } from "./curve.js";
import { printOut } from "./paper.js";
import { SheetMaker, shelved } from "./shelf.js";
import { footnote, headline, sheetView } from "./view.js";

/** @typedef {import("../rules.js").Order} Order */

const maker = new SheetMaker();
const sheetBox = element("div", { class: "rules-sheet" });
const status = element("div", { role: "status" });
const printButton = element("button", { click: () => printOut(order) }, t("Print this sheet"));
const actions = element("p", { class: "actions" }, printButton);
/** @type {Order} */
let order;
/** What the sheet's box holds, so that later sizes do not make it anew under the reader. */
let drawn = "";

/** @param {HTMLElement} section */
function draw(section) {
  const sheets = shelved(order.options);
  const sheet = sheets?.[order.size];
  for (const input of section.querySelectorAll("[name=rules]")) {
    const mean = sheets?.[String(input.getAttribute("value"))]?.mean;
    input.nextElementSibling?.replaceChildren(mean === undefined ? "\xa0" : fixed(mean, 2));
  }
  section.querySelector("h2")?.replaceChildren(sheet ? headline(order, sheet) : t("A sheet to learn"));
  const wanted = sheet ? JSON.stringify(order) : "";
  if (wanted !== drawn) fill(sheetBox, sheet && [...sheetView(order, sheet), footnote(order, sheet), actions]);
  drawn = wanted;
  if (!sheets) fill(status, element("p", {}, t("This list is too large for a browser to work out a sheet.")));
  else fill(status, !sheets.all && busy(sheet ? t("Working out the longer sheets") : t("Working out the rules")));
  figure.hidden = !sheets?.all;
  if (sheets?.all) showCurve(order, sheets);
}

/**
 * @param {HTMLElement} section
 * @param {HTMLElement} body
 * @param {Order} wanted
 */
export function showSheet(section, body, wanted) {
  order = wanted;
  if (sheetBox.parentElement !== body) fill(body, sheetBox, status, figure);
  draw(section);
  return maker.make(order.options, () => draw(section));
}
