// The row under a chart that saves it, or copies a link to it. The saving itself loads on demand.
import { t } from "../engine/text.js";
import { element, fill } from "./dom.js";
import { linkTo } from "./state.js";

/**
 * @typedef {object} Picture
 * @property {SVGSVGElement} svg It has a viewBox, and may take its styles from the page.
 * @property {string} [title] By default, the heading of the figure that it is in.
 * @property {string} [note] By default, that figure's caption.
 * @property {string} [scope] A sentence to follow the note. By default it names the edition's list.
 * @typedef {(width: number) => Picture | Promise<Picture>} Painter Gives the picture, best drawn anew at this width.
 * @typedef {(id?: string) => string} Linker Gives the address that opens at the element with this id.
 */

const MESSAGE_MS = 4000;

/**
 * @param {Painter} paint
 * @param {{link?: Linker | null}} options With null there is no link to copy.
 */
export function pictureActions(paint, { link = linkTo } = {}) {
  const status = element("span", { role: "status" });
  let timer = 0;
  const tell = (/** @type {string} */ text) => {
    fill(status, text);
    clearTimeout(timer);
    timer = setTimeout(() => fill(status), MESSAGE_MS);
  };

  /** @param {"png" | "svg"} format */
  const save = (format) =>
    import("./saving/save.js")
      .then(({ savePicture }) => savePicture(paint, format, row))
      .catch(() => tell(t("It could not be saved. Check the connection and reload.")));

  /** @param {string} address */
  async function copy(address) {
    try {
      await navigator.clipboard.writeText(address);
      tell(t("The link is copied."));
    } catch {
      history.replaceState(history.state, "", address);
      tell(t("Copy the link from the address bar."));
    }
  }

  /** @type {(text: string, click: () => unknown) => HTMLElement} */
  const button = (text, click) => element("button", { class: "plain", type: "button", click }, text);
  /** @type {HTMLElement} */
  const row = element(
    "div",
    { class: "picture-actions" },
    button(t("Save PNG"), () => save("png")),
    button(t("Save SVG"), () => save("svg")),
    link && button(t("Copy link"), () => copy(link((row.closest("figure[id]") ?? row.closest("[id]"))?.id))),
    status,
  );
  return row;
}
