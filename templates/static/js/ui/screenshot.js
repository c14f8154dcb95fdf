// Takes a picture that is chosen, pasted or dropped. The code that reads it loads with the first one.
import { t } from "../engine/text.js";
import { reportLoadFailure } from "../site.js";
import { busy, byId, say } from "./dom.js";

/**
 * @param {HTMLElement} message
 * @param {(read: import("../engine/screenshot/read.js").Screenshot) => void} onRead
 */
export function takeScreenshots(message, onRead) {
  const input = byId("screenshot", HTMLInputElement);
  /** @type {File | undefined} */
  let latest;

  /** @param {FileList | null | undefined} files */
  async function take(files) {
    const file = files?.[0];
    if (!file) return;
    latest = file;
    input.value = "";
    say(message, busy(t("Reading the screenshot…"), "span"));
    const read = await import("./screenshot-reader.js").then(
      ({ readFile }) => readFile(file),
      () => {
        reportLoadFailure();
        return t("Part of this page did not load. Check the connection and reload.");
      },
    );
    if (file !== latest) return;
    const isProblem = typeof read === "string";
    say(message, isProblem && read, isProblem);
    if (isProblem) message.scrollIntoView({ block: "nearest" });
    else onRead(read);
  }

  input.addEventListener("change", () => take(input.files));
  addEventListener("paste", (event) => {
    const { clipboardData: data, target } = event;
    const isTyping = target instanceof Element && target.matches("textarea, input:not([type]), [type=text]");
    if (!data?.files.length || (isTyping && data.getData("text/plain"))) return;
    event.preventDefault();
    take(data.files);
  });
  for (const type of /** @type {const} */ (["dragover", "drop"]))
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") take(event.dataTransfer.files);
    });
  // A file may have been chosen before this script ran.
  take(input.files);
}
