// Saving rows as a CSV file that a spreadsheet opens safely.
import { element } from "../../ui/dom.js";

/**
 * A spreadsheet must not take a word for a formula.
 * @param {unknown} value
 */
function cell(value = "") {
  const text = typeof value === "string" && /^[=+\-@]/.test(value) ? `'${value}` : String(value);
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * @param {string} name
 * @param {unknown[][]} lines
 */
export function saveCsv(name, lines) {
  const text = lines.map((line) => `${line.map(cell).join()}\n`).join("");
  // Without the mark, Excel reads accents as mojibake.
  const file = new Blob([/^\p{ASCII}*$/u.test(text) ? "" : "\ufeff", text], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: name }).click();
}
