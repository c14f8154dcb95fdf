// Runs before the first paint, as a classic script: modules do not load from disk, and would run too late.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const page = document.documentElement;

  if (location.protocol === "file:") {
    addEventListener("DOMContentLoaded", () => {
      const notice = document.createElement("p");
      notice.className = "notice";
      notice.textContent =
        "This page was opened straight from disk, where browsers will not run its look-up or charts. " +
        "Run “wordle-atlas serve” beside the site's folder, and open the address that it prints.";
      document.querySelector("main")?.prepend(notice);
    });
  } else {
    page.classList.add("scripted");
    if (location.hash) page.classList.add("resuming");
    try {
      // The format belongs to ui/settings.js.
      const stored = JSON.parse(
        localStorage.getItem(`wordle-atlas:${new URL("../../../", script.src).pathname}`) ?? "{}",
      );
      page.dataset.palette = stored.palette ?? "standard";
      page.dataset.mode = stored.mode ?? "normal";
      if (stored.opener && script.dataset.page === "home") page.classList.add("resuming");
    } catch {
      // Storage is off or damaged, so the defaults stand.
    }

    addEventListener("DOMContentLoaded", async () => {
      try {
        await Promise.all([import("./ui/frame.js"), import(`./pages/${script.dataset.page}.js`)]);
        page.dataset.ready = "true";
      } catch (error) {
        const notice = document.createElement("p");
        notice.className = "notice";
        notice.textContent = "Part of this page did not load. Check the connection and reload.";
        document.querySelector("main")?.prepend(notice);
        throw error;
      }
    });
  }
}
