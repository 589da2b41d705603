/** Installs the service worker. */
import { load } from '../download.js';
import { language, pageWords } from '../language.js';

/** The rest of the site is fetched after the first move, or after this long without one. */
const IDLE_MS = 3000;
const AFTER_MOVE_MS = 100;
const RETRY_MS = { first: 2000, longest: 600_000 };

/** Tells the service worker, and every later one, that this language is wanted offline. They fetch no other. */
async function noteLanguage() {
  const tag = language();
  const notes = await caches.open(`minesweeper-languages:${new URL('./', location.href)}`);
  await notes.put(tag, new Response());
  const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
  for (const worker of [installing, waiting, active]) worker?.postMessage('keep-languages');
}

/** Null if it is refused, as in some private windows, or if one lost file has failed the whole installation. */
async function tryToInstall() {
  const registration = await navigator.serviceWorker.register('./sw.js').catch(() => null);
  if (!registration || registration.active || registration.waiting) return registration;
  const { installing } = registration;
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  return installing && installing.state !== 'redundant' ? registration : null;
}

/** Nothing else tries again before the next visit. Meanwhile the game works as any page does, with a network. */
async function install() {
  for (let wait = RETRY_MS.first; ; wait = Math.min(2 * wait, RETRY_MS.longest)) {
    const registration = await tryToInstall();
    if (registration) return registration;
    const retry = new AbortController();
    await new Promise((resolve) => {
      addEventListener('online', resolve, { signal: retry.signal });
      setTimeout(resolve, wait);
    });
    retry.abort();
  }
}

/** @param {import('../app.js').App} app */
export async function keepOffline({ session }) {
  if (import.meta.env.MODE !== 'production' || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller) {
    const waiting = new AbortController();
    await new Promise((resolve) => {
      // Once the move has been drawn.
      session.on('moved', () => setTimeout(resolve, AFTER_MOVE_MS), waiting.signal);
      setTimeout(resolve, IDLE_MS);
    });
    waiting.abort();
  }
  // Where caches are refused, so is the installation, which is tried again.
  const keepLanguage = () => noteLanguage().catch(() => {});
  pageWords.on('translated', keepLanguage);
  addEventListener('online', keepLanguage);
  await keepLanguage();
  const registration = await install();
  // A worker misses a page that loads just as it activates, and one that was reloaded with Shift.
  serviceWorker.ready.then(({ active }) => serviceWorker.controller ?? active?.postMessage('claim'));
  // If this fails, the next visit looks for a new version.
  load(import('./updates.js')).then(
    ({ offerUpdates }) => offerUpdates(session, registration),
    () => {},
  );
}
