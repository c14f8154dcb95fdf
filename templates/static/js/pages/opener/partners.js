// The section on an opener's best partners. Its scripts load, and the partners are worked out, only while it is near.
import { t } from "../../engine/text.js";
import { lexicon } from "../../ui/current.js";
import { element, fill } from "../../ui/dom.js";
import { WORKER_FAILED } from "../../ui/job-worker.js";
import { CHOICES } from "../../ui/options.js";
import { follow } from "../../ui/state.js";
import { newSection } from "./sections.js";

const NEAR = "400px";

/** @param {import("./sections.js").Opener} opener */
export function addPartners({ guess }) {
  if (lexicon.count < 2) return;
  const section = newSection("partners");
  const heading = element("h2", {}, t("Its best partners"));
  let [isNear, isStale] = [false, false];

  function refresh() {
    if (!isNear || !isStale) return;
    isStale = false;
    import("./partners-report.js")
      .then(({ showPartners }) => showPartners(section, guess))
      .catch(() => fill(section, heading, element("p", {}, WORKER_FAILED)));
  }

  const onMove = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    isNear = entries[entries.length - 1].isIntersecting;
    refresh();
  };
  new IntersectionObserver(onMove, { rootMargin: NEAR }).observe(section);
  follow(CHOICES, () => {
    isStale = true;
    fill(section, heading);
    refresh();
  });
}
