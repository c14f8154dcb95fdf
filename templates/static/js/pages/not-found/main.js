// Rescues an address such as /opener/CRANE, which GitHub Pages will not find, or that of an opener without a page.
import { listed, t } from "../../engine/text.js";
import { byId, element, fill, sentences } from "../../ui/dom.js";
import { completed, openerLink, quoted, stateIn } from "../../ui/links.js";
import { choicesIn, showChoices } from "../../ui/options.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { named, nearWords } from "../../ui/words.js";
import { ROOT, wordOf } from "../../urls.js";

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const path = location.pathname.slice(ROOT.pathname.length).replace(/\/?(index)?\.html?$|\/$/i, "");
const section = ["solve", "review", "compare", "pairs", "learn", "colorings", "answers", "data"].find(
  (name) => name === path.toLowerCase(),
);
// An opener's name follows opener/, or stands alone.
const text = wordOf(
  decoded(
    path
      .match(/^(?:openers?(?:\/|$)(.*)|([^/.]*))$/i)
      ?.slice(1)
      .join("") ?? "",
  ),
);
const guess = lexicon.find(text);

/**
 * The opener's link, with what this address says of its coloring and the choices.
 * @param {number} opener
 */
function rescued(opener) {
  const { coloring, v, ...rest } = stateIn(location.hash);
  const link = openerLink(opener, coloring);
  return v ? completed(link, { v, ...rest }) : link;
}

const target = section ? new URL(`${section}/${location.hash}`, ROOT) : guess !== undefined && new URL(rescued(guess));

if (target && target.pathname !== location.pathname) location.replace(target);
else if (text && path !== "404") {
  showChoices(choicesIn({}));
  const links = nearWords(text, 5).map((word) => element("a", { href: rescued(word) }, named(word)));
  fill(
    byId("rescue"),
    sentences(
      t("No opener is called {name}.", { name: quoted(text) }),
      rich("Did you mean {words}?", { words: listed(links, "or") }),
    ),
  );
}
