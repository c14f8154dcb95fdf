// The jobs for fixed openings.
export { openingFigures, openingGames, openingStanding } from "./opening.js";
export { bestPartners, partnerRank } from "./partners.js";
