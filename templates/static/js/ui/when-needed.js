// When to load what is large: the charts and the rankings.
//
// Nothing can be fetched once printing has begun. So where printing is likely, a page that has come to rest gets
// ready what lies out of view too.

const REST = 1500;
const EVERYWHERE = "1000000px";

/** @type {() => void} */
let startAll;
/** @type {Promise<void>} */
const everything = new Promise((resolve) => {
  startAll = resolve;
});

/**
 * Has everything loaded once the visitor has paused, so that the work does not get in the way of typing.
 * A phone seldom prints and may pay for its data, so there nothing loads before the first touch.
 */
export function prepareToPrint() {
  let timer = matchMedia("(pointer: coarse)").matches ? 0 : setTimeout(startAll, REST);
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, () => {
      clearTimeout(timer);
      timer = setTimeout(startAll, REST);
    });
}

/**
 * Resolves when the element scrolls into view, or is wanted for printing. While it is hidden it is neither.
 * @param {Element} target
 * @returns {Promise<void>}
 */
export function whenNeeded(target) {
  return new Promise((resolve) => {
    const watch = (/** @type {string} */ rootMargin) => {
      const observer = new IntersectionObserver(
        (entries) => {
          if (!entries.some((entry) => entry.isIntersecting)) return;
          observer.disconnect();
          resolve();
        },
        { rootMargin },
      );
      observer.observe(target);
    };
    watch("0px");
    everything.then(() => watch(EVERYWHERE));
  });
}

// Too late for this print, but in time for the next.
addEventListener("beforeprint", () => startAll());
