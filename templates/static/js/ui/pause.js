/** @type {(milliseconds: number) => Promise<undefined>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(() => resolve(undefined), milliseconds));

const SLICE_MS = 5;
let resumed = 0;

/** Await it between the parts of a long piece of work, so that a tap is answered. A hidden tab's timers are slow. */
export async function giveWay(sliceMs = SLICE_MS) {
  if (performance.now() - resumed < sliceMs || document.hidden) return;
  await pause(0);
  resumed = performance.now();
}
