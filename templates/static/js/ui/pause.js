// Waiting, but not for ever: a connection can hang without failing.

/**
 * @param {number} milliseconds
 * @returns {Promise<undefined>}
 */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(() => resolve(undefined), milliseconds));

const SLICE = 5;
let resumed = 0;

/** Await it between the parts of a long piece of work, so that a tap is answered. A hidden tab's timers are slow. */
export async function giveWay() {
  if (performance.now() - resumed < SLICE || document.hidden) return;
  await pause(0);
  resumed = performance.now();
}

/** How long the build's results are waited for before the browser's own stand. */
export const BUILT_PATIENCE = 2000;
