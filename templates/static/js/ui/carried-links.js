// Every link to a page of this site carries the mode and familiar words, wherever the link was made.
// One to solve/ or review/ carries the list too.
import { ROOT, SITE } from "../urls.js";
import { completed, stateIn } from "./links.js";
import { goWithoutSaying } from "./options.js";
import { site } from "./this-site.js";

// ui/editions.js looks after the other.
const LINKS = "a[href]:not(#other-edition)";

/** @type {import("./links.js").State} */
let choices = {};
/** @type {WeakMap<Element, {plain: string, carried: string, choices: object}>} */
const known = new WeakMap();

/**
 * The link with the choices that it is silent on. One to a file, to another site or to a place on this page is kept.
 * @param {string} href
 */
export function carried(href) {
  const { origin, pathname, hash } = new URL(href, location.href);
  const isPage = origin === SITE.origin && pathname.startsWith(SITE.pathname) && pathname.endsWith("/");
  const isJump = href.startsWith("#") && "at" in stateIn(hash);
  if (!isPage || isJump || (!hash && goWithoutSaying(choices))) return href;
  const hasList = ["solve/", "review/"].some((page) => pathname === ROOT.pathname + page);
  // A game goes on with the list that it began with, whatever the settings say.
  return completed(href, { ...choices, list: hasList ? (choices.list ?? (hash ? site.list : undefined)) : undefined });
}

/** @param {Element} part */
function rewriteLinks(part) {
  for (const link of part.matches(LINKS) ? [part] : part.querySelectorAll(LINKS)) {
    const [href, before] = [String(link.getAttribute("href")), known.get(link)];
    if (before?.carried === href && before.choices === choices) continue;
    const plain = before?.carried === href ? before.plain : href;
    const now = { plain, carried: carried(plain), choices };
    known.set(link, now);
    if (now.carried !== href) link.setAttribute("href", now.carried);
  }
}

const observer = new MutationObserver((changes) => {
  for (const part of new Set(changes.map(({ target }) => target))) rewriteLinks(/** @type {Element} */ (part));
});

/**
 * Has the page's links carry these choices, and those that it makes later too.
 * @param {import("./links.js").State} current
 */
export function carry(current) {
  choices = current;
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["href"] });
  rewriteLinks(document.body);
}
