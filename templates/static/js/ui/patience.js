// Waiting, but not for ever: a connection can hang without failing.

/**
 * @param {number} milliseconds
 * @returns {Promise<undefined>}
 */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(() => resolve(undefined), milliseconds));

/** How long the build's results are waited for before the browser's own stand. */
export const BUILT_PATIENCE = 2000;
