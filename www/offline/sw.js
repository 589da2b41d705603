/**
 * Serves one build from one cache, so that a page never meets another build's script or wasm.
 * A classic script, which the build copies beside index.html with `BUILD` put in front.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ id: string, entry: string, files: string[] }} */
const build = Reflect.get(self, 'BUILD');
/** Sites in other folders of this host share its caches. */
const family = `minesweeper:${worker.registration.scope}:`;
const cacheName = family + build.id;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(build.files.map((file) => new Request(file, { cache: 'reload' })));
  const page = await cache.match('./');
  // Half-way through a deployment, the host can still be serving another build's page.
  if (!(await page?.text())?.includes(build.entry)) throw new Error('index.html belongs to another build');
}

async function activate() {
  await worker.clients.claim();
  const earlier = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  // A tab that still runs an earlier build may yet ask for one of its files.
  if ((await worker.clients.matchAll()).length <= 1) await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const isPage = path === '' || path === 'index.html';
  const own = await caches.match(isPage ? './' : request, { cacheName, ignoreVary: true });
  // Files under assets/ are named by their content, so any build's copy is the right one.
  const hashed = own ?? (path.startsWith('assets/') ? await caches.match(request, { ignoreVary: true }) : undefined);
  return hashed ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) => event.data === 'take-over' && worker.skipWaiting());
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(worker.registration.scope))
    event.respondWith(respond(request));
});
