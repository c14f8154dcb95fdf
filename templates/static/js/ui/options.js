// The switches for the mode, the answer list and familiar words: templates/controls.html.jinja.
import { InputProblem } from "../engine/input-problem.js";
import { lexicon, site } from "./current.js";
import { quoted } from "./links.js";
import { remember, settings } from "./settings.js";

/** @typedef {{mode: import("../engine/rules.js").Mode, list: string, familiar: boolean}} Chosen */

export class Options {
  /**
   * @param {HTMLElement} box
   * @param {() => void} onChange
   */
  constructor(box, onChange) {
    this.box = box;
    this.set({});
    box.addEventListener("change", ({ target }) => {
      const { name } = /** @type {HTMLInputElement} */ (target);
      if (!name) return;
      if (name === "mode" || name === "list" || name === "familiar") remember({ [name]: this.chosen[name] });
      onChange();
    });
  }

  /** @returns {Chosen} */
  get chosen() {
    const mode = /** @type {Chosen["mode"]} */ (this.value("mode") ?? "normal");
    return { mode, list: this.value("list") ?? site.builtList, familiar: this.value("familiar") !== undefined };
  }

  /** @param {string} name */
  value(name) {
    return this.#inputs(name).find((input) => input.checked)?.value;
  }

  /**
   * Follows a link's state, and the remembered choices where it is silent.
   * @param {import("./links.js").State} state
   */
  set({ mode, list, familiar }) {
    if (mode && !["normal", "hard", "strict"].includes(mode))
      throw new InputProblem(`there is no mode ${quoted(mode)}`);
    if (list && lexicon.list(list).name !== list) throw new InputProblem(`there is no answer list ${quoted(list)}`);
    const wanted = mode ?? settings.mode;
    this.choose("mode", wanted, wanted === "strict" ? "hard" : "normal");
    this.choose("list", list ?? settings.list, site.builtList);
    for (const input of this.#inputs("familiar")) input.checked = familiar === "1" || settings.familiar;
  }

  /**
   * Checks the first of `values` that the switch has.
   * @param {string} name
   * @param {string[]} values
   */
  choose(name, ...values) {
    const [input] = values.flatMap((value) => this.#inputs(name).filter((other) => other.value === value));
    if (input) input.checked = true;
  }

  /** @param {string} name */
  #inputs(name) {
    return [...this.box.querySelectorAll("input")].filter((input) => input.name === name);
  }
}
