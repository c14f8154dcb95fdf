// Keeps the look-up and solve/ working offline. sw.js, at the site's root, names the deploy and loads this.
{
  const worker = /** @type {any} */ (self);
  /** @type {{assets: string, offline: string[]}} */
  const deploy = worker.deploy;
  /** @type {string} */
  const scope = worker.registration.scope;
  // Sites under other sub-paths share this origin's caches.
  const prefix = `wordle-atlas:1:${scope} `;
  const cacheName = prefix + deploy.assets;
  const PATIENCE_MS = 3000;

  const install = async () => {
    const cache = await caches.open(cacheName);
    const isHashed = (/** @type {string} */ path) => path.startsWith(deploy.assets);
    await cache.addAll(
      deploy.offline.map((path) => new Request(path, { cache: isHashed(path) ? "default" : "reload" })),
    );
    await worker.skipWaiting();
  };

  const activate = async () => {
    const earlier = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
    await Promise.all(earlier.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };

  /**
   * Assets never change, so they come from the store. Pages come from the network while there is one.
   * @param {Request} request
   */
  const respond = async (request) => {
    const cache = await caches.open(cacheName);
    const key = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
    const stored = await cache.match(key, { ignoreVary: true });
    if (stored && key.startsWith(`${scope}assets/`)) return stored;
    const fresh = fetch(request).then((response) => {
      if (response.status === 200 && !response.redirected) cache.put(key, response.clone()).catch(() => {});
      return response;
    });
    if (!stored) return fresh;
    const givenUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
    return Promise.race([fresh.catch(() => stored), givenUp]);
  };

  /** @param {Request} request */
  const isOurs = ({ method, url }) =>
    method === "GET" &&
    url.startsWith(scope) &&
    /^(assets\/|opener\/|solve\/|review\/|compare\/|learn\/|index\.html|[?#]|$)/.test(url.slice(scope.length));

  worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    if (isOurs(event.request)) event.respondWith(respond(event.request));
  });
}
