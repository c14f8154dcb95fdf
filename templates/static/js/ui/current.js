// This site, loaded once for every script of the page.
import { loadSite } from "../site.js";

export const { site, lexicon } = await loadSite();

/** @param {number} opener */
export const hasPage = (opener) => site.paged.some(([start, stop]) => start <= opener && opener < stop);

// A tap that came meanwhile is answered before the page's own script runs.
await new Promise((resolve) => setTimeout(resolve));
