// What every page has: the palette switch, and the service worker.
import { ROOT } from "../urls.js";
import { byId } from "./dom.js";
import { remember, settings } from "./settings.js";

const palette = byId("palette", HTMLInputElement);
palette.checked = settings.palette === "contrast";
palette.addEventListener("change", () => {
  remember({ palette: palette.checked ? "contrast" : "standard" });
  dispatchEvent(new Event("palettechange"));
});

const register = () => navigator.serviceWorker?.register(new URL("sw.js", ROOT)).catch(() => {});
if (document.readyState === "complete") register();
else addEventListener("load", register);
