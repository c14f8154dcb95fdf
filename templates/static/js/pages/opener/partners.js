// The section on an opener's best partners. Its scripts load, and the partners are worked out, only while it is near.
import { t } from "../../engine/text.js";
import { element, fill } from "../../ui/dom.js";
import { WORKER_FAILED } from "../../ui/job-worker.js";
import { chosen } from "../../ui/options.js";
import { rich } from "../../ui/rich.js";
import { follow } from "../../ui/state.js";
import { lexicon } from "../../ui/this-site.js";
import { ROOT } from "../../urls.js";
import { guess, newSection } from "./opener.js";

const NEAR = "400px";

export function addPartners() {
  if (lexicon.count < 2) return;
  const section = newSection("partners");
  const [heading, link] = [element("h2", {}, t("Its best partners")), () => element("a", { href: `${ROOT}pairs/` })];
  /** Made anew at each change of the switches, so that late work for the last one goes unseen. */
  let box = element("div");
  let [isNear, isStale] = [false, false];
  /** @type {(() => void) | undefined} */
  let stop;

  function refresh() {
    if (!isNear || !isStale) return;
    isStale = false;
    import("../../ui/partners.js")
      .then(({ showPartners, stopPartners }) => {
        stop = stopPartners;
        return box.isConnected ? showPartners(box, guess, "h2") : undefined;
      })
      .catch(() => fill(box, heading, element("p", {}, WORKER_FAILED)));
  }

  const onMove = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    isNear = entries[entries.length - 1].isIntersecting;
    refresh();
  };
  new IntersectionObserver(onMove, { rootMargin: NEAR }).observe(section);
  follow(["mode", "familiar"], () => {
    stop?.();
    isStale = chosen.mode === "normal";
    box = element("div", {}, heading);
    if (isStale)
      fill(section, box, element("p", {}, rich("See <link>the best pairs of all</link>.", { link: link() })));
    else {
      const why = rich("The second word must use the first one’s clues. <link>Pairs</link> are for normal mode.", {
        link: link(),
      });
      fill(section, element("h2", {}, t("Hard mode has no fixed pairs")), element("p", {}, why));
    }
    refresh();
  });
}
