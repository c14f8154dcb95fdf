// Runs the engine's jobs off the page's thread. ui/job-worker.js is the other end, and sends the words first.
import { startJob } from "./engine/jobs.js";
import { Lexicon } from "./engine/lexicon.js";

const REPORT_MS = 100;

/** @type {Lexicon} */
let lexicon;

/** @param {{job: keyof import("./engine/jobs.js").Jobs, input: unknown}} request */
async function run({ job, input }) {
  const steps = await startJob(job, lexicon, input, (/** @type {unknown} */ soFar) => postMessage({ soFar }));
  let step = steps.next();
  for (let reported = performance.now(); !step.done; step = steps.next()) {
    if (performance.now() - reported < REPORT_MS) continue;
    postMessage({ share: step.value });
    // Chromium lets a terminated worker run on for a while, unless its task ends.
    await new Promise((resolve) => setTimeout(resolve));
    reported = performance.now();
  }
  postMessage({ result: step.value });
}

addEventListener("message", ({ data }) => {
  // A rejected promise would not reach the page's `onerror`.
  if (!data.words) return run(data).catch(reportError);
  lexicon = new Lexicon(data.words);
  postMessage({ isReady: true });
});
