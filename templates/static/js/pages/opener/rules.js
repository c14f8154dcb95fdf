/** @param {import("./sections.js").Opener} _opener */
export function addRules(_opener) {}
