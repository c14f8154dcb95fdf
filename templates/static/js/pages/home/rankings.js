// The ranking as the visitor has sorted and filtered it.

import { t, tn } from "../../engine/text.js";
import { byId, field, fill, sentences } from "../../ui/dom.js";
import { loadRankings } from "../../ui/ranking-data.js";
import { rich } from "../../ui/rich.js";
import { lexicon } from "../../ui/this-site.js";
import { openingOffer } from "../../ui/typed-opening.js";
import { named, notAWord } from "../../ui/words.js";
import { changeView } from "./ranking-state.js";
import { fillTable } from "./rows.js";

/**
 * @typedef {import("../../ui/ranking-data.js").Rankings} Rankings
 * @typedef {import("./ranking-state.js").View} View
 */

const form = byId("filters", HTMLFormElement);
const sort = /** @type {HTMLSelectElement} */ (form.elements.namedItem("sort"));
/** @type {View} */
let view;

/** @param {Rankings} rankings */
function matcher(rankings) {
  const tilesIn = (/** @type {string} */ text) =>
    lexicon.fold(text).filter((tile) => lexicon.alphabet.includes(tile) || !/[\s,]/.test(tile));
  const [search, has, lacks] = [tilesIn(view.search).join(""), tilesIn(view.has), tilesIn(view.lacks)];
  const { answersOnly, noRepeats } = view;
  /** @type {(tiles: string[], tile: string) => number} */
  const copies = (tiles, tile) => tiles.filter((other) => other === tile).length;
  return (/** @type {number} */ guess) => {
    const tiles = lexicon.tiles[guess];
    return (
      lexicon.words[guess].includes(search) &&
      has.every((tile) => copies(tiles, tile) >= copies(has, tile)) &&
      !lacks.some((tile) => tiles.includes(tile)) &&
      (!answersOnly || rankings.answers.has(guess)) &&
      (!noRepeats || new Set(tiles).size === tiles.length)
    );
  };
}

/** Why no opener is listed. */
function nothingFound() {
  const typed = lexicon.find(view.search);
  if (typed !== undefined)
    return rich("{word} is an opener, but the other filters leave it out.", { word: named(typed) });
  if (lexicon.fold(view.search).length < lexicon.length) return t("No opener matches.");
  return notAWord(view.search, (word) => {
    field(form, "search").value = lexicon.show(word);
    changeView({ search: lexicon.show(word) });
  });
}

/** @param {Rankings} rankings */
function show(rankings) {
  const [{ metrics }, { isReversed, rowCount }] = [rankings, view];
  const metric = rankings.metric(view.sort ?? metrics[0].field);
  const order = rankings.offered(metric, lexicon.find(view.search));
  const matching = order.filter(matcher(rankings));
  // Openers that lack the figure stay last.
  const isUnranked = (/** @type {number} */ guess) => Number(rankings.rank(metric, guess) === null);
  if (isReversed) matching.reverse().sort((a, b) => isUnranked(a) - isUnranked(b));
  fillTable(byId("ranking-table", HTMLTableElement), rankings, metric, matching, view);

  sort.value = metric.field;
  const places = { figure: metric.label };
  const found = () =>
    matching.length ? tn("{count} opener matches.", "{count} openers match.", matching.length) : nothingFound();
  fill(
    byId("ranking-note"),
    openingOffer(view.search) ??
      sentences(
        matching.length < order.length && found(),
        view.sort && view.sort !== metric.field && t("The figure that you sorted by was not computed."),
        isReversed ? t("By “{figure}”, worst first.", places) : t("By “{figure}”.", places),
        metric.meaning,
      ),
  );
  byId("more").hidden = rowCount >= matching.length;
}

/** @param {View} wanted */
export async function showRankings(wanted) {
  view = wanted;
  show(await loadRankings());
}
