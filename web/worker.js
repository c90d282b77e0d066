// The service worker. It keeps one whole release, so that the arcade starts at once and offline.
// A new release is fetched in the background, and is the one that the next visit gets.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = '@RELEASE@';
/** Arcades in other folders of this host share its caches. */
const OURS = `recreativa ${worker.registration.scope} `;
const FILES = ['page.js', ...Object.keys(RELEASE_FILES), 'no-built-in-mod']
  .filter((name) => name.includes('.')) // `recreativa-tool site` puts a file's name in place of the last.
  .map((name) => `${RELEASE}/${name}`)
  .concat('icon.svg', 'icon.png', 'manifest.webmanifest');

async function keepRelease() {
  const page = await fetch('./', { cache: 'reload' });
  if (!(await page.clone().text()).includes(RELEASE)) {
    throw new Error('the host is between two releases');
  }
  const cache = await caches.open(OURS + RELEASE);
  await cache.addAll(FILES);
  await cache.put('./', page);
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + RELEASE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, '');
  const kept = await caches.match(address, { cacheName: OURS + RELEASE });
  if (kept || !/\/(workshop|editor)\.html$/.test(address)) {
    return kept ?? fetch(request);
  }
  // These two pages are fetched only when they are asked for, and from then on work offline too.
  const page = await fetch(request);
  if (page.ok && (await page.clone().text()).includes(RELEASE)) {
    await (await caches.open(OURS + RELEASE)).put(address, page.clone());
  }
  return page;
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
