// The way between the editions, and what becomes of a link or a setting that names an answer list.
// It does without the words, so that a visitor who belongs in the other edition leaves before they have come.

import { t } from "../engine/text.js";
import { editionRoot, ROOT, SITE } from "../urls.js";
import { element, fill } from "./dom.js";
import { rich } from "./rich.js";
import { remember, settings } from "./settings.js";

/** @typedef {import("./links.js").State} State */

const [ownList, ...widerLists] = String(document.querySelector("[data-lists]")?.getAttribute("data-lists")).split(" ");
const otherList = ROOT.href === SITE.href ? "classic" : "current";
const link = /** @type {HTMLAnchorElement | null} */ (document.getElementById("other-edition"));
/** This page in the other edition. For an opener that has no page there, it is solve/ with that word. */
const counterpart = link?.href;
const notice = element("p", { class: "notice", id: "list-notice", role: "status" });

/** Only the pages that compute live can take another list than the edition's. */
export const hasListChoice = document.body.matches(".solve, .review");
export const isOffered = (/** @type {string} */ list) =>
  list === ownList || (hasListChoice && widerLists.includes(list));

/** Whether the address is the other edition's business, so that this page should leave it alone. */
export let isLeaving = false;

/** @returns {State} The address's, as ui/links.js reads it. */
function linked() {
  const text = location.hash.slice(1);
  if (text.includes("=")) return Object.fromEntries(new URLSearchParams(text));
  return text ? { [/^[BYG]+$/i.test(text) ? "coloring" : "at"]: text } : {};
}

/** @param {State} state */
function listsNamedIn({ list, ranked, hidden = "" }) {
  try {
    // The format belongs to pages/review/sharing.js.
    list ||= new URLSearchParams(atob(hidden.replaceAll("-", "+").replaceAll("_", "/"))).get("list") ?? "";
  } catch {
    // The review says that its link is damaged.
  }
  return [list, ranked].flatMap((name) => name || []);
}

/**
 * @param {string} page
 * @param {State} state
 */
function withState(page, state) {
  const pairs = Object.entries({ v: "1", ...state }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  return `${page.split("#")[0]}#${new URLSearchParams(pairs).toString().replaceAll("%2C", ",")}`;
}

/**
 * The same game in the other edition.
 * @param {State} changes
 */
function across(changes) {
  const [page, state] = [String(counterpart), { ...linked(), ...changes }];
  const [, word, allGray] = page.match(/rows=(\w+)\.(B+)$/) ?? [];
  if (!word) return Object.values(changes).some(Boolean) || state.v ? withState(page, state) : page + location.hash;
  const { v = "1", coloring, mode, list, familiar, explore } = state;
  return withState(page, { v, rows: `${word}.${coloring || allGray}`, mode, list, familiar, explore });
}

/** Points the header's link at what the address shows now. */
export function keepPlace() {
  if (!link) return;
  const [list] = listsNamedIn(linked());
  // With the list in it, the link also overrules the settings when it is opened in a new tab.
  const own = list === ownList || (!list && settings.list === ownList) ? otherList : list;
  // A strategy's branches are not the other edition's.
  link.href = across({ list: own, branch: undefined, zoom: undefined, trace: undefined });
}

/**
 * Whether a link has overruled the stored edition in this tab.
 * @param {boolean} doesNow
 */
function isOverruled(doesNow) {
  const key = `wordle-atlas-stay:${SITE.pathname}`;
  try {
    if (doesNow) sessionStorage.setItem(key, "1");
    return Boolean(sessionStorage.getItem(key));
  } catch {
    return doesNow;
  }
}

/** @param {string} list */
function explain(list) {
  const name = element("span", { translate: "no" }, t("“{text}”", { text: list.slice(0, 30) }));
  const [, opener] = location.pathname.match(/\/opener\/(\w+)\/$/) ?? [];
  const { coloring, mode, rows = opener && coloring && `${opener}.${coloring}` } = linked();
  const solve = element("a", { href: withState(`${ROOT}solve/`, { rows: rows || undefined, mode, list }) });
  fill(
    notice,
    widerLists.includes(list)
      ? rich("This page no longer has the list {name}, but you can still <link>solve a game</link> with it.", {
          name,
          link: solve,
        })
      : rich("This site does not have the list {name}, so the page shows the one named above.", { name }),
  );
  // A link with a game may open at its board, with the title out of sight.
  const board = document.querySelector(".resuming .board");
  if (board) board.append(notice);
  else document.querySelector("h1")?.after(notice);
}

/** @param {boolean} isFirst The settings count only as a page opens. */
function arrive(isFirst) {
  const named = listsNamedIn(linked());
  // Version 1 stored the list that a visitor chose. Only `classic` is a wish to be elsewhere than the root.
  const isSent = isFirst && link && otherList === "classic" && settings.list === otherList;
  const staysAnyway = isSent && !named.includes(otherList) && isOverruled(named.length > 0);
  isLeaving = Boolean(link) && (named.includes(otherList) || Boolean(isSent && !staysAnyway));
  if (isLeaving) {
    const list = named[0] && (editionRoot(named[0]) ? otherList : named[0]);
    return location.replace(across({ list, ranked: undefined }));
  }
  keepPlace();
  const [gone] = named.filter((list) => !isOffered(list));
  const stored = isFirst && !named.length && settings.list !== settings.explained && settings.list;
  notice.remove();
  if (gone) explain(gone);
  else if (stored && !isOffered(stored) && !editionRoot(stored)) {
    explain(stored);
    remember({ explained: stored });
  }
}

if (document.body.matches(".not-found, .offline")) {
  // One page stands in for both editions' addresses, and its links are written for the first.
  for (const own of document.querySelectorAll("a"))
    if (own.href.startsWith(SITE.href) && own.href.endsWith("/")) own.href = ROOT + own.href.slice(SITE.href.length);
} else {
  arrive(true);
  addEventListener("hashchange", () => arrive(false));
  link?.addEventListener("click", () => settings.list === ownList && remember({ list: "" }));
}
