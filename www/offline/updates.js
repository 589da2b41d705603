/** Looks for a new version, and offers it when that interrupts nothing. */
import { wordsFrom } from '../language.js';
import { notify } from '../ui/notices.js';
import { reloadPage } from '../ui/page.js';

const t = wordsFrom('play');

/** A browser looks for a new build only when a page loads. */
const UPDATE_MS = 3_600_000;

/** @type {(session: import('../play/session.js').Session, registration: ServiceWorkerRegistration) => void} */
export function offerUpdates(session, registration) {
  const { serviceWorker } = navigator;

  function update() {
    // Another tab may have switched already.
    if (!registration.waiting) return reloadPage();
    serviceWorker.addEventListener('controllerchange', reloadPage);
    registration.waiting.postMessage('take-over');
  }

  /** @type {ServiceWorker | null} */
  let offered = null;
  function offer() {
    const waiting = registration.waiting;
    if (!waiting || waiting === offered || !serviceWorker.controller || session.inProgress) return;
    offered = waiting;
    notify(t('update.ready'), { action: [t('reload'), update], lasting: true, scope: 'site' });
  }

  registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', () => registration.installing?.addEventListener('statechange', offer));
  // Offline it fails, and the next look tries again.
  const look = () => document.hidden || registration.update().catch(() => {});
  setInterval(look, UPDATE_MS);
  addEventListener('online', look);
  document.addEventListener('visibilitychange', look);
  session.on('moved', offer);
  session.on('replaced', offer);
  offer();
}
