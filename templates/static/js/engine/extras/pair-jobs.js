// The jobs for fixed openings.
export { openingFigures, openingGames } from "./opening.js";
export { bestPartners, partnerRank } from "./partners.js";
