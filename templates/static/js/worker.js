// Runs the engine's jobs off the page's thread. ui/job-worker.js is the other end, and sends the words first.
import { startJob } from "./engine/jobs.js";
import { Lexicon } from "./engine/lexicon.js";

/** @type {Lexicon} */
let lexicon;

/** @param {{job: keyof import("./engine/jobs.js").Jobs, input: unknown}} request */
async function run({ job, input }) {
  const steps = await startJob(job, lexicon, input, (/** @type {unknown} */ progress) => postMessage({ progress }));
  let step = steps.next();
  while (!step.done) step = steps.next();
  postMessage({ result: step.value });
}

addEventListener("message", ({ data }) => {
  // A rejected promise would not reach the page's `onerror`.
  if (!data.words) return run(data).catch(reportError);
  lexicon = new Lexicon(data.words);
  postMessage({ isReady: true });
});
