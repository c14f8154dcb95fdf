// This site, loaded once for every script of the page.
import { Game } from "../engine/game.js";
import { Lexicon } from "../engine/lexicon.js";
import { loadData } from "../site.js";

/** @type {import("../site.js").SiteData} */
export const site = await loadData("site");
export const lexicon = new Lexicon(site.lexicon);
/** The edition's own answer list, in normal mode. */
export const siteGame = new Game(lexicon);

/** @param {number} opener */
export const hasPage = (opener) => site.paged.some(([start, stop]) => start <= opener && opener < stop);

// A tap that came meanwhile is answered before the page's own script runs.
await new Promise((resolve) => setTimeout(resolve));
