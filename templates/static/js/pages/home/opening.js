// Enter, in a box that holds a fixed opening, goes to pairs/.
import { carried } from "../../ui/carried-links.js";
import { element } from "../../ui/dom.js";
import { openingOffer } from "../../ui/typed-opening.js";

/** @param {HTMLInputElement} input */
export function leadOpeningsOn(input) {
  input.addEventListener("keydown", ({ key, isComposing }) => {
    const link = key === "Enter" && !isComposing && element("p", {}, openingOffer(input.value)).querySelector("a");
    if (link) location.assign(carried(link.href));
  });
}
