// The switch of templates/controls.html.jinja. It is made here, since its markup would be repeated in every opener's page.

import { fixed } from "../../engine/numerals.js";
import { lexicon } from "../../ui/current.js";
import { element } from "../../ui/dom.js";

export function listSwitch() {
  const labels = lexicon.lists.map(({ name, words, through }) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "list", value: name }),
      `${name[0].toUpperCase()}${name.slice(1)} `,
      element("small", {}, through ? "today’s" : fixed(words.length)),
    ),
  );
  return element("fieldset", { class: "switch lists" }, element("legend", {}, "Possible answers"), labels);
}
