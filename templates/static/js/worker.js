// Runs the engine's jobs off the page's thread. ui/job-worker.js is the other end, and sends the words first.
import { Lexicon } from "./engine/lexicon.js";
import { stepsOf } from "./engine/steps.js";

/** @type {Lexicon} */
let lexicon;

/** @param {{job: string, input: unknown}} request */
async function run({ job, input }) {
  const steps = await stepsOf(job, lexicon, input);
  let step = steps.next();
  for (; !step.done; step = steps.next()) if (step.value) postMessage({ soFar: step.value });
  postMessage({ result: step.value });
}

addEventListener("message", ({ data }) => {
  // A rejected promise would not reach the page's `onerror`.
  if (!data.words) return run(data).catch(reportError);
  lexicon = new Lexicon(data.words);
  postMessage({ isReady: true });
});
