// Runs the engine's jobs off the page's thread. ui/job-worker.js is the other end, and sends the words first.
import { Lexicon } from "./engine/lexicon.js";
import { stepsOf } from "./engine/steps.js";

/** @type {Lexicon} */
let lexicon;

addEventListener("message", ({ data: { words, job, input } }) => {
  if (words) {
    lexicon = new Lexicon(words);
    return postMessage({ isReady: true });
  }
  const steps = stepsOf(job, lexicon, input);
  let step = steps.next();
  for (; !step.done; step = steps.next()) if (step.value) postMessage({ soFar: step.value });
  postMessage({ result: step.value });
});
