/** @param {import("./sections.js").Opener} _opener */
export function addPartners(_opener) {}
