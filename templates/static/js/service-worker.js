// Keeps the site working without a connection. sw.js, at the site's root, describes the deploy and loads this.
// Each deploy has a store of its own, which holds only pages that name that deploy's assets.
{
  const worker = /** @type {any} */ (self);
  /**
   * From generator/site/assets/offline.py.
   * @type {{assets: string, fetched: string[], second: string[], later: string[], carried: Record<string, string>}}
   */
  const deploy = worker.deploy;
  /** @type {string} */
  const scope = worker.registration.scope;
  const assets = scope + deploy.assets;
  // Sites under other sub-paths share this origin's caches.
  const prefix = `wordle-atlas:1:${scope} `;
  const storeName = prefix + deploy.assets;
  // What a game needs in the second edition, if there is one. Its root comes first.
  const second = deploy.second.map((path) => scope + path);
  const essentials = new Set([
    scope,
    ...second,
    ...deploy.fetched.map((name) => assets + name),
    ...Object.keys(deploy.carried).map((path) => scope + path),
  ]);

  // How long to wait: with something stored to show instead, for a server to begin its answer, and for a whole install.
  const PATIENCE_MS = 3000;
  const SILENCE_MS = 15_000;
  const INSTALL_MS = 120_000;
  // Other pages, data and Plotly are stored as they are used, and the oldest make way. Those pages'
  // scripts are stored so too, but stay.
  const MOST_EXTRAS = 100;

  const keyOf = (/** @type {string} */ url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const isAsset = (/** @type {string} */ key) => key.startsWith(`${scope}assets/`);
  const isKeptOnUse = (/** @type {string} */ path) => deploy.later.includes(path) || /^opener\/[^/]+\/$/.test(path);
  const isSecond = (/** @type {string} */ key) => second.length > 0 && key.startsWith(second[0]);
  const isPage = (/** @type {string} */ key) =>
    !isAsset(key) && (essentials.has(key) || isKeptOnUse(key.slice((isSecond(key) ? second[0] : scope).length)));
  const isOutage = (/** @type {Response} */ { status }) => status >= 500 || status === 408 || status === 429;

  /**
   * @template Value
   * @param {number} milliseconds
   * @param {Promise<Value>} promise
   * @returns {Promise<Value>}
   */
  const within = (milliseconds, promise) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(reject, milliseconds, new Error("The server is silent"));
      promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });

  /**
   * @param {string} key
   * @param {string} text
   */
  const made = (key, text) =>
    new Response(text, { headers: { "Content-Type": `text/${isAsset(key) ? "javascript" : "html"};charset=utf-8` } });

  /**
   * Whether this is a file of this deploy, rather than an error, a host's stand-in or another deploy's page.
   * @param {string} key
   * @param {Response} response
   */
  const belongs = async (key, response) =>
    response.status === 200 &&
    !response.redirected &&
    (isAsset(key)
      ? key.startsWith(assets) && !response.headers.get("Content-Type")?.startsWith("text/html")
      : (await response.clone().text()).includes(deploy.assets));

  /**
   * The whole of a file, from the browser's cache if it is good there.
   * @param {string} key
   */
  const download = async (key) => {
    let response = await fetch(key, { cache: isAsset(key) ? "force-cache" : "no-cache" });
    if (!response.ok) response = await fetch(key, { cache: "reload" });
    if (isOutage(response)) throw new Error(`${key} is unavailable`);
    await response.clone().blob();
    return response;
  };

  /** The stores of other deploys, oldest first. */
  const otherStores = async () => (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== storeName);

  /** This deploy's copies of the data, charts and second edition that the visitor had offline before it. */
  const inherited = async () => {
    const previous = (await otherStores()).at(-1);
    if (!previous) return [];
    const folder = scope + previous.slice(prefix.length);
    const keys = (await (await caches.open(previous)).keys()).map(({ url }) => url);
    const data = keys
      .filter((key) => key.startsWith(folder) && !key.startsWith(`${folder}js/`))
      .map((key) => assets + key.slice(folder.length));
    return keys.some(isSecond) ? [...second, ...data] : data;
  };

  /** Nothing is stored until everything has come. If this fails, the worker before it stays, with its own store. */
  const install = async () => {
    const keys = new Set([scope, ...deploy.fetched.map((name) => assets + name), ...(await inherited())]);
    const files = new Map(
      Object.entries(deploy.carried).map(([path, text]) => [scope + path, made(scope + path, text)]),
    );
    const add = async (/** @type {string} */ key) => {
      const response = await download(key);
      if (await belongs(key, response)) files.set(key, response);
      else if (essentials.has(key)) throw new Error(`${key} is not of this deploy`);
    };
    await within(INSTALL_MS, Promise.all([...keys].map(add)));
    const store = await caches.open(storeName);
    await Promise.all([...files].map(([key, response]) => store.put(key, response)));
    await worker.skipWaiting();
  };

  /** The last deploy's store stays, for the tabs that still run it. */
  const activate = async () => {
    await Promise.all((await otherStores()).slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
  };

  /**
   * A browser may refuse storage at any time, which must not cost a visitor who is online anything.
   * @param {string} key
   */
  const stored = (key) =>
    caches.match(key, { ignoreVary: true, cacheName: isAsset(key) ? undefined : storeName }).catch(() => undefined);

  /**
   * @param {string} key
   * @param {Response} response
   */
  const keep = async (key, response) => {
    if (!(await belongs(key, response))) return;
    const store = await caches.open(storeName);
    await store.put(key, response);
    const extras = (await store.keys()).filter(({ url }) => !essentials.has(url) && !url.startsWith(`${assets}js/`));
    await Promise.all(extras.slice(0, -MOST_EXTRAS).map((request) => store.delete(request)));
  };

  /** @param {string[]} keys What a page fetched before this worker was there to see it, or will need offline. */
  const keepAll = (keys) =>
    Promise.allSettled(
      [...new Set(keys.some(isSecond) ? [...keys, ...second] : keys)].map(async (key) => {
        if ((key.startsWith(assets) || isPage(key)) && !(await stored(key))) await keep(key, await download(key));
      }),
    );

  /**
   * Assets never change, so any store's copy is good.
   * @param {any} event
   * @param {string} key
   */
  const asset = async (event, key) => {
    const known = await stored(key);
    if (known) return known;
    const response = await within(SILENCE_MS, fetch(event.request));
    event.waitUntil(keep(key, response.clone()).catch(() => {}));
    return response;
  };

  /**
   * A page from the network, once all of it has come, and the styles and script that it cannot be drawn without.
   * @param {any} event
   * @param {string} key
   */
  const freshPage = async (event, key) => {
    const response = await fetch(event.request);
    if (isOutage(response)) throw new Error(`${key} is unavailable`);
    if (response.status !== 200) return response;
    const [folder] = (await response.clone().text()).match(/assets\/\w+\/(?=js\/boot\.js)/) ?? [deploy.assets];
    if (folder === deploy.assets) {
      const kept = keep(key, response.clone());
      event.waitUntil(kept.then(() => keepAll([key])).catch(() => {}));
    } else {
      const needed = await Promise.all(["site.css", "js/boot.js"].map((name) => download(scope + folder + name)));
      if (!needed.every(({ ok }) => ok)) throw new Error(`${key} has come before its assets`);
    }
    return response;
  };

  /** @param {Request} request */
  const offlinePage = async ({ mode }) => {
    if (mode !== "navigate") return Response.error();
    const text = worker.offlinePage.replaceAll("%ROOT%", () => scope);
    // Unless the second edition is stored, the page offers the first at any address.
    const hasSecond = (await Promise.all(second.map(stored))).every(Boolean);
    return made(scope, hasSecond ? text : text.replace(" data-editions", ""));
  };

  /**
   * @param {any} event
   * @param {string} key
   */
  const page = (event, key) => {
    const fresh = freshPage(event, key);
    return within(PATIENCE_MS, fresh).catch(async () => {
      // If the browser has emptied the store, nothing is better than waiting.
      if (!(await stored(scope))) return fresh;
      return (await stored(key)) ?? offlinePage(event.request);
    });
  };

  worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
  worker.addEventListener("message", (/** @type {any} */ event) =>
    event.waitUntil(keepAll(event.data.used.map(keyOf))),
  );
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const { request } = event;
    const key = keyOf(request.url);
    if (request.method !== "GET" || !key.startsWith(scope)) return;
    if (isPage(key)) event.respondWith(page(event, key));
    else if (request.mode === "navigate") {
      // It may be another site's, under a sub-path of this one, so any answer at all is passed on.
      const answer = isAsset(key) ? asset(event, key) : within(SILENCE_MS, fetch(request));
      event.respondWith(answer.catch(() => (isPage(`${key}/`) ? Response.redirect(`${key}/`) : offlinePage(request))));
    } else if (isAsset(key)) event.respondWith(asset(event, key));
  });
}
