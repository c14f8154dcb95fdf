// A pane over one panel of the bucket chart, which turns a mouse, a thumb or a key into a bar.
// Bars can be a pixel wide, so it goes by the distance across alone. It needs nothing from Plotly.
import { element } from "../dom.js";

/**
 * @typedef {"hover" | "drag" | "step" | "pick" | "choose"} Gesture
 *   A thumb that lifts picks, since it cannot aim at one bar. A click or Enter chooses.
 */

const PAGE = 10;

export class BarSlider {
  #cursor = element("span");
  #track = element("div", {}, this.#cursor);
  #place = 0;
  #count = 1;
  #slots = 1;

  /**
   * @param {string} id
   * @param {(place: number, gesture: Gesture) => void} onMove
   * @param {() => void} onLeave The pointer has gone, or turned out to be scrolling the page.
   */
  constructor(id, onMove, onLeave) {
    /** @type {(place: number, gesture: Gesture) => void} */
    const move = (place, gesture) => onMove(Math.max(0, Math.min(this.#count - 1, place)), gesture);
    /** @type {(event: PointerEvent, gesture: Gesture) => void} */
    const point = ({ clientX }, gesture) => {
      const { left, width } = this.#track.getBoundingClientRect();
      move(Math.floor(((clientX - left) / width) * this.#slots), gesture);
    };
    /** @type {{x: number, y: number, isDrag: boolean} | undefined} */
    let press;
    /** @type {Record<string, (event: any) => unknown>} */
    const listeners = {
      pointerdown: ({ button, pointerId, pointerType, x, y }) => {
        if (button) return;
        press = { x, y, isDrag: pointerType === "mouse" };
        this.box.setPointerCapture(pointerId);
      },
      pointermove: (event) => {
        if (!press) return point(event, "hover");
        // A thumb that goes up or down is about to scroll the page.
        press.isDrag ||= Math.abs(event.x - press.x) > Math.abs(event.y - press.y);
        if (press.isDrag) point(event, "drag");
      },
      pointerup: (event) => {
        if (press) point(event, event.pointerType === "mouse" ? "choose" : "pick");
        press = undefined;
      },
      // It also follows a pointer that is cancelled.
      pointerleave: () => {
        press = undefined;
        onLeave();
      },
      keydown: (/** @type {KeyboardEvent} */ event) => {
        const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -PAGE, PageUp: PAGE };
        const step = { ...steps, Home: -Infinity, End: Infinity, Enter: 0 }[event.key];
        if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        // On solve/, Enter would otherwise go on to the box for a guess.
        event.stopPropagation();
        move(this.#place + step, step ? "step" : "choose");
      },
    };
    /** @type {HTMLElement} */
    this.box = element("div", { id, role: "slider", tabindex: 0, "aria-valuemin": 1, ...listeners }, this.#track);
  }

  /**
   * @param {string} label
   * @param {number} count Of its bars.
   * @param {number} slots The bars that would fill its width.
   */
  fit(label, count, slots) {
    [this.#count, this.#slots] = [count, slots];
    this.box.setAttribute("aria-label", label);
    this.box.setAttribute("aria-valuemax", String(count));
  }

  /**
   * @param {number} place
   * @param {number} height Of that bar, as a share of the panel's.
   * @param {string} spoken
   * @param {boolean} isMarked
   */
  show(place, height, spoken, isMarked) {
    this.#place = place;
    this.box.setAttribute("aria-valuenow", String(place + 1));
    this.box.setAttribute("aria-valuetext", spoken);
    this.#cursor.hidden = !isMarked;
    this.#cursor.style.cssText = `left:${(100 * (place + 0.5)) / this.#slots}%;bottom:${100 * height}%`;
  }
}
