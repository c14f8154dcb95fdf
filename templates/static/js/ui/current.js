// This site, loaded once for every script of the page.
import { loadSite } from "../site.js";

export const { site, lexicon, paged } = await loadSite();
