// Stands in for a page that is out of reach. An opener's page gives way to solve/, which advises on any opener.

import { byId } from "../../ui/dom.js";
import { ALL_GRAY, fragment, rowsText, stateIn } from "../../ui/links.js";
import { lexicon } from "../../ui/this-site.js";
import { ROOT, wordOf } from "../../urls.js";

const name = location.pathname.slice(ROOT.pathname.length).match(/^opener\/(\w+)(\/|\/index\.html)?$/)?.[1];
const guess = name === undefined ? undefined : lexicon.find(wordOf(name));

if (guess !== undefined) {
  const { coloring, mode, list, familiar } = stateIn(location.hash);
  const rows = rowsText([{ guess, coloring: coloring || ALL_GRAY }]);
  // ui/frame.js explains the mark to the visitor.
  location.replace(new URL(`solve/?offline${fragment({ rows, mode, list, familiar })}`, ROOT));
}

byId("retry").addEventListener("click", () => location.reload());
