// Browsers may delete a site's storage, and the kept games with it. A static site can only ask them not to, and warn.
import { t } from "../../engine/text.js";
import { element, fill, sentences } from "../../ui/dom.js";
import { rich } from "../../ui/rich.js";
import { exportGames } from "./transfer.js";

/** Safari deletes storage even if it has agreed to keep it, unless the site runs from the Home Screen. */
const isSafariTab = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
const notice = element("p", { class: isSafariTab ? "notice" : "small", id: "risk", hidden: true });

async function update() {
  const places = { export: element("button", { class: "plain", click: exportGames }) };
  fill(
    notice,
    isSafariTab
      ? sentences(
          t("Safari deletes these games after about a week without a visit."),
          rich(
            "To keep them, <export>export them</export>, add this site to your Home Screen or Dock, and import them there.",
            places,
          ),
        )
      : rich("This browser may delete these games when it runs short of space. <export>Export a copy</export>", places),
  );
  notice.hidden = !isSafariTab && Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

/** A line that offers an export. It is hidden while the games are safe. */
export function riskNotice() {
  update();
  return notice;
}

/** Call it only when the visitor adds games, since Firefox asks them for permission. */
export const askToPersist = () => navigator.storage?.persist?.().then(update, () => {});
