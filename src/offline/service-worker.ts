// A page names each of its scripts, styles and workers by content. So releases cannot mix, as long as the files of an
// old page are kept while it is open, and the newest page can always be tried first.
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { FirstUseCache, type HashedFile } from "./first-use.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const PRECACHED: PrecacheEntry[];
declare const ON_FIRST_USE: HashedFile[];
/** The 404 page itself, since some hosts will not send it as a file to be stored. */
declare const NOT_FOUND: string;

/** How long to wait on a poor connection before showing the stored page. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
// Named for the scope, since two copies of the site may share a host.
const cacheName = `tilepath-site ${scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(PRECACHED);
const firstUse = new FirstUseCache(`tilepath-first-use ${scope}`, scope, ON_FIRST_USE);

/** This release's copy, or else one left by an earlier release. */
const stored = (address: string): Promise<Response | undefined> =>
  caches.match(precache.getCacheKeyForURL(address) ?? address, { cacheName, ignoreVary: true }).catch(() => undefined);

const notFound = (): Response =>
  new Response(NOT_FOUND, { status: 404, headers: { "Content-Type": "text/html; charset=utf-8" } });

async function newestPage(request: Request, address: string): Promise<Response> {
  const copy = (await stored(address)) ?? (await stored(address.replace(/\/?(index\.html)?$/, "/")));
  if (!copy) return fetch(request).catch(notFound);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 500 ? copy : response),
    () => copy,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

async function tidyIfAlone(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  await Promise.all([precache.activate(event), firstUse.dropOtherReleases()]);
}

self.addEventListener("install", (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  // Only a page that was loaded under this worker says so. If no other is open, none needs the old files.
  if (event.data === "loaded") event.waitUntil(tidyIfAlone(event));
  if (event.data === "ran-python") event.waitUntil(firstUse.keepAll(event));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(scope) || address.startsWith(`${scope}tables/`)) return;
  // The sandbox's frame is the same in every release, and a run must not wait on a poor connection for it.
  if (request.mode === "navigate" && address !== `${scope}sandbox.html`)
    event.respondWith(newestPage(request, address));
  else event.respondWith(firstUse.answer(address, event) ?? stored(address).then((copy) => copy ?? fetch(request)));
});
