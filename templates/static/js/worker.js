// Runs the engine's jobs off the page's thread. ui/job-worker.js is the other end.
import { cost, play, review, split, suggest } from "./engine/jobs.js";
import { loadSite } from "./site.js";

const jobs = { cost, play, review, split, suggest };
const loading = loadSite();

addEventListener("message", async ({ data: { job, input } }) => {
  try {
    const { lexicon } = await loading;
    postMessage({ result: jobs[/** @type {keyof typeof jobs} */ (job)](lexicon, input) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
