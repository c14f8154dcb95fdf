// A link to each section, in a row that stays at the top of the screen and marks the one being read.

import { t } from "../../engine/text.js";
import { byId, element } from "../../ui/dom.js";

/** Call it once the sections are on the page. One that is hidden or empty has no link while it is so. */
export function addContents() {
  const names = {
    play: t("Look-up"),
    buckets: t("Buckets"),
    figures: t("Figures"),
    games: t("Games"),
    partners: t("Partners"),
    rules: t("Rules"),
    strategy: t("Strategy"),
    table: t("Table"),
  };
  const entries = Object.entries(names).flatMap(([id, name]) => {
    const section = document.getElementById(id);
    return section ? [{ section, link: element("a", { href: `#${id}` }, name) }] : [];
  });
  const links = entries.map(({ link }) => link);
  const row = element("nav", { class: "contents", "aria-label": t("On this page") }, links);
  byId("buckets").before(row);
  document.documentElement.classList.add("with-contents");
  // A link that is followed does not scroll to the page's first section, which is taken to be in view.
  links[0].addEventListener("click", (event) => {
    event.preventDefault();
    byId("play").scrollIntoView();
    byId("picker").focus({ preventScroll: true });
  });

  /** @type {HTMLElement | undefined} */
  let marked;
  function mark() {
    const line = Math.min(innerHeight / 3, 200);
    const { link } =
      entries.findLast(({ section, link }) => !link.hidden && section.getBoundingClientRect().top < line) ?? {};
    if (link === marked) return;
    marked?.removeAttribute("aria-current");
    marked = link;
    if (!link) return row.scrollTo(0, 0);
    link.setAttribute("aria-current", "location");
    row.scrollLeft +=
      link.getBoundingClientRect().x - row.getBoundingClientRect().x - (row.clientWidth - link.offsetWidth) / 2;
  }
  addEventListener("scroll", mark, { passive: true });

  const sizes = new ResizeObserver(() => {
    for (const { section, link } of entries) link.hidden = section.hidden || !section.firstChild;
  });
  for (const { section } of entries) sizes.observe(section);
}
