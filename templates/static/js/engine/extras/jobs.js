// The jobs that a look-up does without. They load when the first of them is asked for.
export { openingFigures, openingGames } from "./opening.js";
export { bestPartners, partnerRank } from "./partners.js";
