// What the site remembers between visits. boot.js reads the palette, mode and opener from here before the first paint.
import { SITE } from "../urls.js";

const KEY = `wordle-atlas:${SITE.pathname}`;
// `explained` is the stored list that the visitor has been told most pages lack.
const DEFAULTS = {
  version: 1,
  palette: "standard",
  mode: "normal",
  list: "",
  explained: "",
  familiar: false,
  hints: false,
  opener: "",
};

/** @returns {typeof DEFAULTS} */
function stored() {
  try {
    const found = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const sound = Object.entries(DEFAULTS).map(([name, value]) => [
      name,
      typeof found[name] === typeof value ? found[name] : value,
    ]);
    return { ...found, ...Object.fromEntries(sound) };
  } catch {
    return { ...DEFAULTS };
  }
}

export const settings = stored();

/** @param {Partial<typeof DEFAULTS>} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  document.documentElement.dataset.palette = settings.palette;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Storage is off or full; the choice still holds for this visit.
  }
}
