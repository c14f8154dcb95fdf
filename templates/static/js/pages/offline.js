// Stands in for a page that is out of reach. An opener's page gives way to solve/, which advises on any opener.
import { lexicon, site } from "../ui/current.js";
import { byId } from "../ui/dom.js";
import { fragment, rowsText } from "../ui/links.js";
import { ROOT, wordOf } from "../urls.js";

/**
 * The state of an opener's page as solve/ takes it. Its fragment is a coloring alone, or names its parts.
 * @param {number} guess
 */
function solveState(guess) {
  const hash = location.hash.slice(1);
  const { mode, familiar, coloring = hash } = Object.fromEntries(new URLSearchParams(hash));
  const isWhole = new RegExp(`^[BYG]{${lexicon.length}}$`, "i").test(coloring);
  const rows = rowsText([{ guess, coloring: isWhole ? coloring.toUpperCase() : "B".repeat(lexicon.length) }]);
  const [safeMode, safeFamiliar] = [mode, familiar].map((value) => value && encodeURIComponent(value));
  return { rows, mode: safeMode, list: site.builtList, familiar: safeFamiliar };
}

const name = location.pathname.slice(ROOT.pathname.length).match(/^opener\/(\w+)(\/|\/index\.html)?$/)?.[1];
const guess = name === undefined ? undefined : lexicon.find(wordOf(name));
// ui/frame.js explains the mark.
if (guess !== undefined) location.replace(new URL(`solve/?offline${fragment(solveState(guess))}`, ROOT));

byId("retry").addEventListener("click", () => location.reload());
