// What every page has: the palette switch, the way to the other edition, and the service worker.
import { t } from "../engine/text.js";
import { SITE } from "../urls.js";
import { byId, element } from "./dom.js";
import "./double-taps.js";
import { isLeaving } from "./editions.js";
import { remember, settings } from "./settings.js";

// A page that is giving way to the other edition's never becomes ready.
if (isLeaving) await new Promise(() => {});

const palette = byId("palette", HTMLInputElement);
palette.checked = settings.palette === "contrast";
palette.addEventListener("change", () => {
  remember({ palette: palette.checked ? "contrast" : "standard" });
  dispatchEvent(new Event("palettechange"));
});

// pages/offline/main.js has sent the visitor here. The mark is taken off, so that a shared link does not repeat it.
if (location.search === "?offline") {
  history.replaceState(history.state, "", location.pathname + location.hash);
  const why = t("That opener’s page cannot be reached and is not stored on this device, so its advice is given here.");
  document.querySelector("h1")?.after(element("p", { class: "notice", role: "status" }, why));
}

function keepForOffline() {
  const workers = navigator.serviceWorker;
  // A worker stores what passes through it, and has to be told what this page fetched before it took over.
  workers.addEventListener("controllerchange", () => {
    const tell = (/** @type {string[]} */ used) => workers.controller?.postMessage({ used });
    tell([location.href]);
    const fetches = new PerformanceObserver((list) => tell(list.getEntries().map(({ name }) => name)));
    fetches.observe({ type: "resource", buffered: true });
  });
  const register = () => workers.register(new URL("sw.js", SITE)).catch(() => {});
  // Its fetches would compete with the page's own.
  const wait = () => (document.documentElement.classList.contains("starting") ? setTimeout(wait, 300) : register());
  wait();
}

if (navigator.serviceWorker) keepForOffline();
