// The guesses played, to color, retype and remove. With several boards each row is a fold, and the last one is open.
/** @import { Board, Turn } from "../../engine/boards.js" */
/** @import { Child } from "../../ui/dom.js" */
import { t, tn } from "../../engine/text.js";
import { element, fill } from "../../ui/dom.js";
import { lexicon } from "../../ui/this-site.js";
import { Picker, tileRow } from "../../ui/tiles.js";

export const ALL_GREEN = "G".repeat(lexicon.length);

/** @type {(label: string, title: string, sign: string, click: () => void) => HTMLButtonElement} */
const tool = (label, title, sign, click) => element("button", { "aria-label": label, title, click }, sign);

export class RowView {
  #note = element("p", { class: "message problem" });
  #summary = element("summary");

  /**
   * @param {number} turn
   * @param {number} boards
   * @param {{color(board: number, coloring: string): void, retype(): void, remove(): void}} actions Boards count from 0.
   */
  constructor(turn, boards, actions) {
    const row = turn + 1;
    this.turn = turn;
    this.lines = Array.from({ length: boards }, (_, at) => {
      const [tiles, count, board] = [element("div", { class: "tiles picker" }), element("small"), at + 1];
      const name = boards > 1 ? t("Row {row}, board {board}.", { row, board }) : t("Row {row}.", { row });
      const picker = new Picker(tiles, lexicon.length, (coloring) => actions.color(at, coloring), name);
      if (boards === 1) return { picker, count, line: tiles };
      const label = t("Row {row} won board {board}", { row, board });
      const won = tool(label, t("It won"), "✓", () => actions.color(at, ALL_GREEN));
      const heading = element("span", {}, t("Board {board}", { board }), " ", count);
      return { picker, count, line: element("div", {}, heading, tiles, element("div", { class: "tools" }, won)) };
    });
    this.edit = tool(t("Edit row {row}", { row }), t("Edit"), "✎", actions.retype);
    const remove = tool(t("Remove row {row}", { row }), t("Remove"), "✕", actions.remove);
    const lines = this.lines.map(({ line }) => line);
    this.fold = boards > 1 ? element("details", {}, this.#summary, lines) : undefined;
    const tools = element("div", { class: "tools" }, this.edit, remove);
    this.item = element("li", {}, this.fold ?? lines, tools, this.#note);
  }

  /** @type {(turn: Turn, boards: Board[], note: Child | Child[]) => void} */
  show({ guess, colorings }, boards, note) {
    const word = lexicon.show(guess);
    this.lines.forEach(({ picker, line }, at) => {
      picker.show(word, colorings[at] ?? "");
      line.hidden = boards.length > 1 && boards[at].isWon && boards[at].rows.length <= this.turn;
    });
    const colors = this.lines.map(({ line }, at) =>
      line.hidden || !colorings[at] ? element("span") : tileRow("", colorings[at]),
    );
    const name = element("small", {}, t("Row {row}.", { row: this.turn + 1 }));
    fill(this.#summary, name, " ", element("bdi", {}, word), element("span", { "aria-hidden": "true" }, colors));
    fill(this.#note, note);
  }

  /** @param {(number | undefined)[]} counts The words left on each board that is open. */
  showCounts(counts) {
    for (const [at, left] of counts.entries())
      fill(this.lines[at].count, left !== undefined && tn("{count} left", "{count} left", left));
  }

  focus() {
    this.item.scrollIntoView({ block: "nearest" });
    this.lines.find(({ line }) => !line.hidden)?.picker.focus();
  }
}
