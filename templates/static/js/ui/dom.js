// Making elements. Strings only ever become text nodes, so nothing typed or pasted can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {(Child | Child[])[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.flat().filter(Boolean));

/**
 * Functions among the attributes are listeners, named by their event.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} attributes
 * @param {(Child | Child[])[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== undefined && value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of present(children)) made.append(child);
  return made;
}

/**
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export const fill = (parent, ...children) => parent.replaceChildren(...present(children));

/**
 * Whole sentences, with a space between those that are there.
 * @param {(Child | Child[])[]} parts
 */
export const sentences = (...parts) => parts.filter(Boolean).flatMap((part, at) => [at > 0 && " ", part].flat());

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}`);
  return /** @type {Kind} */ (found);
}

/**
 * A form's field by its name.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * The first cell of each row is its heading.
 * @param {string} className
 * @param {(Child | Child[])[]} headings
 * @param {(Child | Child[])[][]} rows
 */
export function table(className, headings, rows) {
  const body = rows.map((cells) =>
    element(
      "tr",
      {},
      cells.map((cell, at) => element(at ? "td" : "th", {}, cell)),
    ),
  );
  const head = element(
    "tr",
    {},
    headings.map((heading) => element("th", {}, heading)),
  );
  return element("table", { class: className }, element("thead", {}, head), element("tbody", {}, body));
}

/**
 * Shows a line in a .message element, or clears it.
 * @param {HTMLElement} line
 * @param {Child | Child[]} content
 */
export function say(line, content = "", isProblem = false) {
  line.classList.toggle("problem", isProblem);
  fill(line, content);
}

/**
 * A line with a spinner. Where the share done can be known, use `Progress` from progress.js.
 * @type {(text: Child, tag?: "p" | "span") => HTMLElement}
 */
export const busy = (text, tag = "p") => element(tag, { class: "busy" }, text);

/** @type {(file: Blob, name: string) => void} */
export const saveFile = (file, name) => element("a", { href: URL.createObjectURL(file), download: name }).click();
