// The tree as nested lists, open along one branch. Tab and Enter work it, and so do the arrow keys.

import { chanceText } from "../../../engine/numerals.js";
import { t, tn } from "../../../engine/text.js";
import { element, fill } from "../../../ui/dom.js";
import { richn } from "../../../ui/rich.js";
import { tileRow } from "../../../ui/tiles.js";
import { lettersOf } from "./tree.js";

/** @import { Branch, Marks } from "./tree.js" */

const FIRST_SHOWN = 6;
const MORE_AT_ONCE = 30;

/**
 * A branch's last row, and what follows it.
 * @param {Branch} branch
 * @param {Marks} marks
 */
export function rowOf({ row, games, next, isWon, weight }, { typed, whole }) {
  const word = isWon ? "" : lettersOf(next, typed);
  const left = word
    ? richn("{count} word: play <b>{word}</b>", "{count} words: play <b>{word}</b>", games.length, {
        word: element("bdi", {}, word),
      })
    : tn("{count} word left", "{count} words left", games.length);
  const chance = whole !== undefined && element("small", {}, `${chanceText(weight / whole)} · `);
  return [
    tileRow(lettersOf(row.guess, typed), row.coloring, "small"),
    element("span", {}, chance, isWon ? t("Solved") : left),
  ];
}

export class Outline {
  box = element("div", { class: "outline", role: "group", "aria-label": t("Outline of the strategy") });
  /** @type {WeakMap<Branch, number>} How many of its children are listed. */
  #listed = new WeakMap();

  /** @param {(branch: Branch) => void} onOpen */
  constructor(onOpen) {
    this.onOpen = onOpen;
    this.box.addEventListener("keydown", (event) => this.#move(event));
  }

  /**
   * @param {Branch[]} open From the root down.
   * @param {Marks} marks
   */
  show(open, marks) {
    const focused = this.box.contains(document.activeElement) && document.activeElement?.getAttribute("data-path");
    /** @type {(parent: Branch) => HTMLElement} */
    const listOf = (parent) => {
      const count = this.#listed.get(parent) ?? FIRST_SHOWN;
      const isListed = (/** @type {Branch} */ branch, /** @type {number} */ at) =>
        at < count || open.includes(branch) || marks.traced.includes(branch);
      const rest = parent.children.filter((branch, at) => !isListed(branch, at));
      const more = () => {
        this.#listed.set(parent, count + MORE_AT_ONCE);
        this.show(open, marks);
        this.#row(rest[0].path)?.focus();
      };
      const items = parent.children.filter(isListed).map((branch) => {
        const isOpen = open.includes(branch);
        const shared = { "data-path": branch.path, "aria-current": marks.traced.includes(branch) && "step" };
        const click = () => this.#toggle(isOpen ? parent : branch, branch.path);
        const row = branch.isWon
          ? element("div", { ...shared, tabindex: 0 }, rowOf(branch, marks))
          : element("button", { ...shared, "aria-expanded": String(isOpen), click }, rowOf(branch, marks));
        return element("li", {}, row, isOpen && listOf(branch));
      });
      const label = tn("{count} more coloring", "{count} more colorings", rest.length);
      return element(
        "ul",
        {},
        items,
        rest.length > 0 && element("li", {}, element("button", { class: "plain", click: more }, label)),
      );
    };
    fill(this.box, listOf(open[0]));
    if (focused) this.#row(focused)?.focus({ preventScroll: true });
  }

  /**
   * @param {string} path
   * @returns {HTMLElement | null}
   */
  #row(path) {
    return this.box.querySelector(`[data-path="${path}"]`);
  }

  /**
   * What lies above a row changes in height as it opens, but the row stays under the finger.
   * @param {Branch} branch
   * @param {string} path The row's.
   */
  #toggle(branch, path) {
    const topOf = () => this.#row(path)?.getBoundingClientRect().top ?? 0;
    const before = topOf();
    this.onOpen(branch);
    if (this.#row(path)) scrollBy(0, topOf() - before);
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const rows = /** @type {HTMLElement[]} */ ([...this.box.querySelectorAll("li > :first-child")]);
    const row = /** @type {HTMLElement} */ (event.target);
    const [at, isOpen] = [rows.indexOf(row), row.getAttribute("aria-expanded")];
    const parent = /** @type {HTMLElement | null | undefined} */ (row.closest("ul")?.previousElementSibling);
    const isRightToLeft = getComputedStyle(row).direction === "rtl";
    /** @type {Record<string, (() => void) | undefined>} */
    const moves = {
      ArrowDown: () => rows[at + 1]?.focus(),
      ArrowUp: () => rows[at - 1]?.focus(),
      Home: () => rows[0].focus(),
      End: () => rows[rows.length - 1].focus(),
      [isRightToLeft ? "ArrowLeft" : "ArrowRight"]: () =>
        isOpen === "false" ? row.click() : isOpen && rows[at + 1].focus(),
      [isRightToLeft ? "ArrowRight" : "ArrowLeft"]: () => (isOpen === "true" ? row.click() : parent?.focus()),
    };
    const move = moves[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    move();
  }
}
