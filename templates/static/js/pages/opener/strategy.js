/** @param {import("./sections.js").Opener} _opener */
export function addStrategy(_opener) {}
