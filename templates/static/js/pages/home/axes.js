// The charts of all openers follow their axes and the ranked list, once they have scrolled into view.
import { byId, field, fill } from "../../ui/dom.js";
import { loadRankings, NOT_LOADED } from "../../ui/ranking-data.js";
import { change, follow } from "../../ui/state.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { rankedList, readMetric } from "./ranking-state.js";

const form = byId("axes", HTMLFormElement);
/** @type {Record<string, string>} */
const built = Object.fromEntries(
  [...form.querySelectorAll("select")].map(({ name, options }) => [
    name,
    [...options].find((option) => option.defaultSelected)?.value ?? "bits",
  ]),
);
const loaded = Promise.race([form, byId("scatter"), byId("spread")].map((part) => whenNeeded(part))).then(
  () => import("./charts.js"),
);
let turn = 0;

/**
 * @param {string} list
 * @param {Record<string, string>} axes
 */
async function draw(list, axes) {
  const own = ++turn;
  const { showCharts } = await loaded;
  if (own !== turn) return;
  const rankings = await loadRankings(list).catch(() => null);
  if (own !== turn) return;
  if (rankings) showCharts(rankings, axes);
  else fill(byId("scatter-note"), NOT_LOADED);
}

form.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLSelectElement} */ (target);
  change({ [name]: value }, { control: form });
});

follow(["x", "y", "ranked"], (state) => {
  const axes = ["x", "y"].map((name) => [name, readMetric(state[name]) ?? built[name]]);
  for (const [name, metric] of axes) field(form, name).value = metric;
  draw(rankedList(state), Object.fromEntries(axes));
});
