// The sections of an opener's page that need JavaScript. They are made here, since the HTML is repeated for every opener.
import { element } from "../../ui/dom.js";

/**
 * @typedef {object} Opener What a section is told.
 * @property {number} guess
 * @property {import("./study.js").Study} study
 * @property {Promise<boolean>} finished Whether the study's follow-ups have come.
 */

/**
 * An empty section, after those made before it and before the table of colorings.
 * @param {string} id
 */
export function newSection(id) {
  const section = element("section", { id });
  document.querySelector(".sheet")?.before(section);
  return section;
}
