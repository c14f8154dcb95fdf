// Two or three words in a box meant for one opener: a fixed opening, which pairs/ shows.
import { ROOT, slug } from "../urls.js";
import { lexicon } from "./current.js";
import { element } from "./dom.js";
import { rich } from "./rich.js";

/**
 * A line that links to the opening, if the text is one.
 * @param {string} text
 */
export function openingOffer(text) {
  const typed = text.trim().split(/[\s,]+/);
  const words = typed.flatMap((word) => lexicon.find(word) ?? []);
  if (words.length < typed.length || words.length < 2 || words.length > 3) return undefined;
  const href = `${ROOT}pairs/#v=1&words=${words.map((word) => slug(lexicon.words[word])).join(",")}`;
  const opening = element("bdi", {}, words.map((word) => lexicon.show(word)).join(" "));
  return rich("<link>See how {opening} does as a fixed opening</link>", { link: element("a", { href }), opening });
}
