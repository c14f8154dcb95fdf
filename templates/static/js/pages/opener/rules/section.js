// A sheet to learn, and all printing of the page. Only the controls are made here; the rest loads when it is wanted.
import { InputProblem } from "../../../engine/input-problem.js";
import { fixed } from "../../../engine/numerals.js";
import { t } from "../../../engine/text.js";
import { element, fill } from "../../../ui/dom.js";
import { WORKER_FAILED } from "../../../ui/job-worker.js";
import { quoted } from "../../../ui/links.js";
import { CHOICES, chosen, setSwitch } from "../../../ui/options.js";
import { Progress } from "../../../ui/progress.js";
import { change, follow } from "../../../ui/state.js";
import { lexicon } from "../../../ui/this-site.js";
import { whenNeeded } from "../../../ui/when-needed.js";
import { buckets, builtMode, guess, newSection } from "../opener.js";

/**
 * @typedef {object} WantedSheet
 * @property {string} size A number of rules, or "all".
 * @property {import("../../../engine/sheet/series.js").SheetOptions} options
 */

const SIZES = ["1", "3", "5", "10", "all"];
const USUAL_SIZE = "5";
/** The page's own table prints on one page up to so many tiles. */
const MOST_PRINTED_TILES = 5 * 243;

/** @param {HTMLElement} section */
function controls(section) {
  /** @param {import("../../../ui/links.js").State} changes */
  const choose = (changes) => change(changes, { control: section });
  const sizes = SIZES.map((value) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "rules", value, change: () => choose({ rules: value }) }),
      value === "all" ? t("Whole table") : fixed(Number(value)),
      " ",
      element("small", {}, "\xa0"),
    ),
  );
  /** @type {HTMLInputElement} */
  const rare = element("input", {
    type: "checkbox",
    name: "rare",
    change: () => choose(rare.checked ? { rare: "1", familiar: "0" } : { rare: undefined }),
  });
  return element(
    "div",
    { class: "options" },
    element("fieldset", { class: "switch lists" }, element("legend", {}, t("Rules to learn, and mean guesses")), sizes),
    lexicon.data.familiarCount < lexicon.count && element("label", { class: "check" }, rare, t("Allow rare words")),
  );
}

/** @param {Promise<void>} tableReady Settles when the table of colorings has all the rows that it will get. */
export function addRules(tableReady) {
  const section = newSection("rules");
  const body = element("div", { class: "rules-body" });
  section.append(element("h2", {}, t("A sheet to learn")), controls(section), body);
  const status = element("span", { class: "small", role: "status" });
  /** @type {WantedSheet} */
  let shown;
  /** @type {WantedSheet | undefined} The cheat sheet, where the page's own table will not do for it. */
  let cheatSheet;
  /** @type {(value?: unknown) => void} */
  let want = () => {};
  const wanted = Promise.race([whenNeeded(section), new Promise((resolve) => (want = resolve))]);

  async function printCheatSheet() {
    const progress = new Progress(t("Getting the sheet ready"), "span");
    fill(status, progress.line);
    try {
      const paper = await import("./on-paper.js");
      if (!cheatSheet) await tableReady;
      if (progress.line.isConnected) await paper.printOut(cheatSheet, progress);
    } catch {
      fill(status, WORKER_FAILED);
    }
  }
  const button = element("button", { click: printCheatSheet }, t("Print cheat sheet"));
  document.querySelector(".sheet .actions:not(table ~ *)")?.append(button, status);

  let isPrintLoaded = false;
  follow(["rules", "rare", ...CHOICES], ({ rules, rare }) => {
    if (rules && !SIZES.includes(rules))
      throw new InputProblem(t("There is no sheet called {name}.", { name: quoted(rules) }));
    const { familiar } = chosen;
    const game = /** @type {const} */ ({ opener: guess, mode: builtMode() });
    shown = { size: rules || USUAL_SIZE, options: { ...game, familiar: familiar || rare !== "1" } };
    const isTooLong = buckets.length * lexicon.length > MOST_PRINTED_TILES;
    cheatSheet = familiar || isTooLong ? { size: "all", options: { ...game, familiar } } : undefined;
    setSwitch("rules", shown.size);
    setSwitch("rare", shown.options.familiar ? "0" : "1");
    fill(status);

    if (rules) want();
    wanted
      .then(() => import("./on-screen.js"))
      .then(({ showSheet }) => showSheet(section, body, shown))
      .catch(() => fill(body, element("p", { class: "notice" }, WORKER_FAILED)));
    // Nothing can load once printing has begun. Without this script the page's own table prints.
    const printed = rules ? shown : cheatSheet;
    isPrintLoaded ||= Boolean(printed);
    if (isPrintLoaded) import("./on-paper.js").then(({ setPrinted }) => setPrinted(printed)).catch(() => {});
  });
}
