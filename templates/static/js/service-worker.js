// Keeps the site working without a connection. sw.js, at the site's root, describes the deploy and loads this.
// Each deploy has a store of its own, which holds only pages that name that deploy's assets.
// A file's key in a store is its address, without a query, a fragment or index.html.

const worker = /** @type {any} */ (self);
/**
 * From generator/site/assets/offline.py.
 * @type {Record<"assets" | "otherPages" | "offlinePage", string> & Record<"fetched" | "classic" | "onRequest", string[]> &
 *   {inline: Record<string, string>}}
 */
const deploy = worker.deploy;
/** @type {string} */
const scope = worker.registration.scope;
const assets = scope + deploy.assets;
// Sites under other sub-paths share this origin's caches.
const prefix = `wordle-atlas:1:${scope} `;
const storeName = prefix + deploy.assets;

const fetched = deploy.fetched.map((path) => scope + path);
// What a game needs in the classic edition, whose root comes first. It is stored once a page there has been opened.
const classic = deploy.classic.map((path) => scope + path);
const essentials = new Set([...fetched, ...classic, ...Object.keys(deploy.inline).map((path) => scope + path)]);

// How long to wait: with something stored to show instead, for a server to begin its answer, and for a whole install.
const PATIENCE_MS = 3000;
const SILENCE_MS = 15_000;
const INSTALL_MS = 120_000;
// Of the pages, data and Plotly that are stored as they are used. The oldest make way, but scripts stay.
const MOST_EXTRAS = 100;

const keyOf = (/** @type {string} */ url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
const isAsset = (/** @type {string} */ key) => key.startsWith(`${scope}assets/`);
const isPage = (/** @type {string} */ key) =>
  !isAsset(key) && (essentials.has(key) || new RegExp(deploy.otherPages).test(key.slice(scope.length)));
const isOutage = (/** @type {Response} */ { status }) => status >= 500 || status === 408 || status === 429;
const classicIfAmong = (/** @type {string[]} */ keys) =>
  keys.some((key) => key.startsWith(classic[0])) ? classic : [];
const onRequestIfAmong = (/** @type {string[]} */ keys) =>
  keys.some((key) => isPage(key) && /\/(solve|review)\/$/.test(key))
    ? deploy.onRequest.map((path) => scope + path)
    : [];

/** @type {<Value>(milliseconds: number, promise: Promise<Value>) => Promise<Value>} */
const within = (milliseconds, promise) =>
  Promise.race([promise, new Promise((_, reject) => setTimeout(reject, milliseconds, new Error("No answer")))]);

/** @type {(key: string, text: string) => Response} */
const responseOf = (key, text) =>
  new Response(text, { headers: { "Content-Type": `text/${isAsset(key) ? "javascript" : "html"};charset=utf-8` } });

/**
 * Whether this is a file of this deploy, rather than an error, a host's stand-in or another deploy's page.
 * @type {(key: string, response: Response) => Promise<boolean>}
 */
const belongs = async (key, response) =>
  response.status === 200 &&
  !response.redirected &&
  (isAsset(key)
    ? key.startsWith(assets) && !response.headers.get("Content-Type")?.startsWith("text/html")
    : (await response.clone().text()).includes(deploy.assets));

/** The whole of a file, from the browser's cache if it is good there. */
async function download(/** @type {string} */ key) {
  let response = await fetch(key, { cache: isAsset(key) ? "force-cache" : "no-cache" });
  if (!response.ok) response = await fetch(key, { cache: "reload" });
  if (isOutage(response)) throw new Error(`${key} is unavailable`);
  await response.clone().blob();
  return response;
}

/** The stores of other deploys, oldest first. */
const otherStores = async () => (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== storeName);

/** This deploy's keys for the assets, and the classic edition, that the visitor had offline before it. */
async function inherited() {
  const previous = (await otherStores()).at(-1);
  if (!previous) return [];
  const folder = scope + previous.slice(prefix.length);
  const keys = (await (await caches.open(previous)).keys()).map(({ url }) => url);
  const renamed = keys.filter((key) => key.startsWith(folder)).map((key) => assets + key.slice(folder.length));
  return [...renamed, ...classicIfAmong(keys)];
}

/** Nothing is stored until everything has come. If this fails, the worker before it stays, with its own store. */
async function install() {
  const inline = Object.entries(deploy.inline);
  const files = new Map(inline.map(([path, text]) => [scope + path, responseOf(scope + path, text)]));
  const keys = [...new Set([...fetched, ...(await inherited())])].filter((key) => !files.has(key));
  const downloads = keys.map(async (key) => {
    const response = await download(key);
    if (await belongs(key, response)) files.set(key, response);
    else if (essentials.has(key)) throw new Error(`${key} is not of this deploy`);
  });
  await within(INSTALL_MS, Promise.all(downloads));
  const store = await caches.open(storeName);
  await Promise.all([...files].map(([key, response]) => store.put(key, response)));
  await worker.skipWaiting();
}

/** The last deploy's store stays, for the tabs that still run it. */
async function activate() {
  await Promise.all((await otherStores()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Assets never change, so any store's copy is good. A browser may refuse storage, which must not break a visit. */
const stored = (/** @type {string} */ key) =>
  caches.match(key, { ignoreVary: true, cacheName: isAsset(key) ? undefined : storeName }).catch(() => undefined);

/** @type {(key: string, response: Response) => Promise<void>} */
async function keep(key, response) {
  if (!(await belongs(key, response))) return;
  const store = await caches.open(storeName);
  await store.put(key, response);
  const extras = (await store.keys()).filter(({ url }) => !essentials.has(url) && !url.startsWith(`${assets}js/`));
  await Promise.all(extras.slice(0, -MOST_EXTRAS).map((request) => store.delete(request)));
}

/** @param {string[]} keys What a page fetched before this worker was there to see it, or will need offline. */
const keepAll = (keys) =>
  Promise.allSettled(
    [...new Set([...keys, ...classicIfAmong(keys), ...onRequestIfAmong(keys)])].map(async (key) => {
      if ((key.startsWith(assets) || isPage(key)) && !(await stored(key))) await keep(key, await download(key));
    }),
  );

/** @typedef {(event: {request: Request, waitUntil(work: Promise<unknown>): void}, key: string) => Promise<Response>} Answer */

/** @type {Answer} */
async function asset(event, key) {
  const known = await stored(key);
  if (known) return known;
  const response = await within(SILENCE_MS, fetch(event.request));
  event.waitUntil(keep(key, response.clone()).catch(() => {}));
  return response;
}

/**
 * A page from the network, once all of it has come, and the styles and script that it cannot be drawn without.
 * @type {Answer}
 */
async function freshPage(event, key) {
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
}

/** @param {Request} request */
async function offlinePage({ mode }) {
  if (mode !== "navigate") return Response.error();
  const text = deploy.offlinePage.replaceAll("%ROOT%", () => scope);
  // Unless the classic edition is stored, the page offers the first edition at any address.
  const hasClassic = (await Promise.all(classic.map(stored))).every(Boolean);
  return responseOf(scope, hasClassic ? text : text.replace(" data-editions", ""));
}

/** @type {Answer} */
function page(event, key) {
  const fresh = freshPage(event, key);
  return within(PATIENCE_MS, fresh).catch(async () => {
    // If the browser has emptied the store, nothing is better than waiting.
    if (!(await stored(scope))) return fresh;
    return (await stored(key)) ?? offlinePage(event.request);
  });
}

/** @type {(type: string, listener: (event: any) => void) => void} */
const on = worker.addEventListener.bind(worker);
on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("message", (event) => event.waitUntil(keepAll(event.data.used.map(keyOf))));
on("fetch", (event) => {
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
