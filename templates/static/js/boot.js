// Runs before the first paint, as a classic script: modules do not load from disk, and would run too late.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const page = document.documentElement;

  /** Marks a message, as `t` of engine/text.js does. */
  const t = (/** @type {string} */ message) => message;

  const root = new URL("../../../", script.src);
  const assets = new URL("../", script.src).href.slice(root.href.length);

  /**
   * Says what is wrong with the page as a whole. It is here since it has to work when no module loads.
   * @param {string} text
   */
  const announce = (text, offersReload = true) => {
    const notice = document.createElement("p");
    Object.assign(notice, { id: "page-problem", className: "notice", role: "alert", textContent: text });
    if (offersReload) {
      const reload = Object.assign(document.createElement("button"), { textContent: t("Reload") });
      reload.addEventListener("click", () => location.reload());
      notice.append(reload);
      notice.classList.add("pinned");
    }
    page.classList.remove("starting");
    document.getElementById(notice.id)?.remove();
    document.querySelector("main")?.prepend(notice);
  };

  /** Asks the server, whose sw.js names the assets of the deploy that it has. */
  const announceNewVersion = async () => {
    const text = await fetch(new URL("sw.js", root), { cache: "no-cache", signal: AbortSignal.timeout(5000) })
      .then((response) => response.text())
      .catch(() => "");
    const isNew = text.includes("self.deploy") && !text.includes(assets);
    if (isNew) announce(t("There is a new version of this site. Reload to carry on from where you are."));
    return isNew;
  };

  // No page calls itself today's game, since it may be read on any day. This says when it no longer is.
  addEventListener("DOMContentLoaded", () => {
    const dated = /** @type {HTMLElement | null} */ (document.querySelector(".edition [data-through]"));
    const days = (Date.now() - Date.parse(dated?.dataset.through ?? "")) / 86_400_000;
    const warning = Object.assign(document.createElement("strong"), { id: "stale" });
    warning.append(t("Out of date: over a month old."));
    if (days > 31) dated?.append(" ", warning);
  });

  if (location.protocol === "file:") {
    addEventListener("DOMContentLoaded", () =>
      announce(
        t(
          "This page was opened straight from disk, where browsers will not run its look-up or charts. Run “wordle-atlas serve” beside the site's folder, and open the address that it prints.",
        ),
        false,
      ),
    );
  } else {
    page.classList.add("scripted", "starting");
    // A form that is sent before its script has come would reload the page, and lose what was typed.
    addEventListener("submit", (event) => event.preventDefault());
    setTimeout(() => page.matches(".starting") && page.classList.add("slow"), 4000);
    // The format belongs to ui/links.js.
    const linked = new URLSearchParams(location.hash.slice(1));
    if (linked.get("rows") || linked.get("coloring") || /^#[BYG]+$/i.test(location.hash))
      page.classList.add("resuming");
    try {
      // The format belongs to ui/settings.js.
      const stored = JSON.parse(localStorage.getItem(`wordle-atlas:${root.pathname}`) ?? "{}");
      page.dataset.palette = stored.palette ?? "standard";
      page.dataset.mode = linked.get("mode") ?? stored.mode ?? "normal";
      if (stored.opener && !linked.has("rows") && script.dataset.page === "home") page.classList.add("resuming");
    } catch {
      // Storage is off or damaged, so the defaults stand.
    }

    // A deploy removes the assets of the one before it, so any failure to load may mean that there is a new one.
    addEventListener("loadfailure", announceNewVersion);
    addEventListener("unhandledrejection", announceNewVersion);
    addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && announceNewVersion(), true);

    /** What the page holds is painted before its scripts compete with it. A hidden tab has no frames to wait for. */
    const painted = () =>
      new Promise((resolve) => {
        requestAnimationFrame(() => setTimeout(resolve));
        setTimeout(resolve, document.hidden ? 0 : 100);
      });

    addEventListener("DOMContentLoaded", async () => {
      const waiting = Object.assign(document.createElement("p"), { className: "busy", role: "status" });
      waiting.append(t("Loading the page"));
      const timer = setTimeout(() => document.body.append(waiting), 1500);
      await painted();
      // The words, which only data/ does without, come while the scripts do. Those meet any failure again.
      if (script.dataset.page !== "data") import("./site.js").then(({ loadData }) => loadData("site")).catch(() => {});
      try {
        await Promise.all([import("./ui/frame.js"), import(`./pages/${script.dataset.page}/main.js`)]);
        page.classList.remove("starting");
        page.dataset.ready = "true";
      } catch (error) {
        if (!(await announceNewVersion()))
          announce(t("Part of this page did not load. Check the connection and reload."));
        reportError(error);
      }
      clearTimeout(timer);
      waiting.remove();
    });
  }
}
