// Every link to a page of this site carries the mode, the list and familiar words, wherever the link was made.
import { ROOT } from "../urls.js";
import { completed, stateIn } from "./links.js";
import { goWithoutSaying } from "./options.js";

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
  const isPage = origin === ROOT.origin && pathname.startsWith(ROOT.pathname) && pathname.endsWith("/");
  const isJump = href.startsWith("#") && "at" in stateIn(hash);
  return !isPage || isJump || (!hash && goWithoutSaying(choices)) ? href : completed(href, choices);
}

/** @param {Element} part */
function rewriteLinks(part) {
  for (const link of part.matches("a[href]") ? [part] : part.querySelectorAll("a[href]")) {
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
