// The picture beside the page's first sentence.

import { t } from "../../engine/text.js";
import { loadData } from "../../site.js";
import { pictureActions } from "../../ui/charts/chart.js";
import { byId, element, fill } from "../../ui/dom.js";
import { standingPicture } from "./standing-picture.js";

/** @param {string} word As shown. */
export async function addStanding(word) {
  const [figure, holder] = [byId("verdict"), element("div")];
  figure.append(holder);
  // The look-up has to be on the first screen, however small. 6-opener.css keeps no room above it on such a screen.
  const shortScreen = matchMedia("(max-height: 39rem) and (max-width: 47.99rem)");
  const place = () => byId("play")[shortScreen.matches ? "after" : "before"](figure);
  shortScreen.addEventListener("change", place);
  place();

  /** @type {import("./standing-picture.js").Standings | undefined} */
  const standings = await loadData("standings").catch(() => undefined);
  if (!standings) return;
  /** @type {(width: number, height: number) => SVGSVGElement} */
  const paint = (width, height) => standingPicture(standings, word, Number(figure.dataset.figure), width, height);
  const title = t("Where {word} falls among all openers", { word });
  const note = standings.field === "mean" ? t("In normal mode.") : "";
  figure.append(pictureActions((width) => ({ svg: paint(width, 240), title, note })));
  new ResizeObserver(([{ contentRect: room }]) =>
    fill(holder, room.width > 0 && paint(Math.round(room.width), Math.round(room.height))),
  ).observe(holder);
}
