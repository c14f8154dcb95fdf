// The switch of templates/controls.html.jinja. It is made here, since its markup would be repeated in every opener's page.

import { fixed } from "../../engine/numerals.js";
import { t } from "../../engine/text.js";
import { lexicon } from "../../ui/current.js";
import { element } from "../../ui/dom.js";
import { listLabel } from "../../ui/options.js";

export function listSwitch() {
  const labels = lexicon.lists.map(({ name, words, through }) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "list", value: name }),
      `${listLabel(name)} `,
      element("small", {}, through ? t("today’s") : fixed(words.length)),
    ),
  );
  return element("fieldset", { class: "switch lists" }, element("legend", {}, t("Possible answers")), labels);
}
