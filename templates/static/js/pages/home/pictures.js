// The findings and the scatter get their scripts when they scroll into view, so that a look-up does without them.
import { reportLoadFailure } from "../../site.js";
import { byId, field } from "../../ui/dom.js";
import { readRows } from "../../ui/links.js";
import { change, follow } from "../../ui/state.js";
import { whenNeeded } from "../../ui/when-needed.js";
import { readMetric, sayNotLoaded } from "./ranking-state.js";

/** @type {number | undefined} */
let opener;
/** @type {Set<() => unknown>} One for each finding that has been reached. */
const markers = new Set();

for (const figure of document.querySelectorAll("figure.finding"))
  whenNeeded(figure)
    .then(() => import("./findings.js"))
    .then(({ enliven }) => {
      const mark = enliven(/** @type {HTMLElement} */ (figure));
      markers.add(() => mark(opener));
      mark(opener);
    }, reportLoadFailure);

follow(["rows"], ({ rows }) => {
  const before = opener;
  opener = readRows(rows)[0]?.guess;
  // The advice comes first.
  if (opener !== before) for (const marker of markers) setTimeout(marker);
});

const form = byId("axes", HTMLFormElement);
/** @type {Record<string, string>} */
const built = Object.fromEntries(
  [...form.querySelectorAll("select")].map(({ name, options }) => [
    name,
    [...options].find((option) => option.defaultSelected)?.value ?? "bits",
  ]),
);
const scatter = whenNeeded(byId("any-two")).then(() => import("./scatter.js"));

form.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLSelectElement} */ (target);
  change({ [name]: value }, { control: form });
});

follow(["x", "y"], (state) => {
  const axes = ["x", "y"].map((name) => [name, readMetric(state[name]) ?? built[name]]);
  for (const [name, metric] of axes) field(form, name).value = metric;
  scatter
    .then(({ showScatter }) => showScatter(Object.fromEntries(axes)))
    .catch(() => sayNotLoaded(byId("scatter-note")));
});
