// On a phone the advice sticks to the foot of the screen, down to its buttons. 6-solve.css needs its measures for that.

const MARGIN = 12;
/** So much of a notice under the buttons shows too, to tell that it is there. */
const NOTICE_LINE = 32;

/** @param {HTMLElement} box */
export function keepInView(box) {
  let shown = 0;
  const measure = () => {
    const { top, height } = box.getBoundingClientRect();
    const end = box.querySelector(".actions") ?? box.querySelector(".advice-card > p:last-of-type:not(.busy)");
    // While the next word is sought it keeps its size, or it would jump about under a finger that is coloring tiles.
    const more = box.querySelector(".notice:not(:only-child)") ? NOTICE_LINE : 0;
    if (end) shown = end.getBoundingClientRect().bottom + MARGIN + more - top;
    const { style } = document.documentElement;
    style.setProperty("--advice-shown", `${shown}px`);
    style.setProperty("--advice-rest", `${Math.max(0, height - shown)}px`);
  };
  new ResizeObserver(measure).observe(box);
  new MutationObserver(measure).observe(box, { childList: true, subtree: true });
}
