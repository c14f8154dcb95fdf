// A press often puts something else under the finger: the next guess's button, the next row's ✕, a tile.
// So the second tap of a double tap does nothing, except on controls that are made to be pressed again and again.

const MOST_MILLISECONDS = 400;
const MOST_PIXELS = 24;
const PRESSED_ONCE = "a, button, .colorings tbody";
const PRESSED_AGAIN = ".picker, .keyboard, .stepper, thead";

/** @type {MouseEvent | undefined} */
let press;

addEventListener(
  "click",
  (event) => {
    // A click made by a key or a script has no place.
    if (!event.detail || !(event.target instanceof Element)) return;
    if (
      press &&
      event.timeStamp - press.timeStamp < MOST_MILLISECONDS &&
      Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < MOST_PIXELS
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else press = event.target.closest(PRESSED_ONCE) && !event.target.closest(PRESSED_AGAIN) ? event : undefined;
  },
  { capture: true },
);
addEventListener("input", () => {
  press = undefined;
});
