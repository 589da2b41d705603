/** Installs the service worker, and offers a new version when that interrupts nothing. */
import { t } from '../language.js';
import { notify } from '../ui/notices.js';

/** The rest of the site is fetched after the first move, or after this long without one. */
const IDLE_MS = 3000;

/** @param {import('../app.js').App} app */
export async function keepOffline({ session }) {
  if (import.meta.env.MODE !== 'production' || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller) {
    await new Promise((resolve) => {
      session.on('moved', () => resolve(null));
      setTimeout(resolve, IDLE_MS);
    });
  }
  // Private windows may refuse. The game then works as any page does, with a network.
  const registration = await serviceWorker.register('./sw.js').catch(() => null);
  if (!registration) return;

  function update() {
    // Another tab may have switched already.
    if (!registration?.waiting) return location.reload();
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage('take-over');
  }

  /** @type {ServiceWorker | null} */
  let offered = null;
  function offer() {
    const waiting = registration?.waiting;
    if (!waiting || waiting === offered || !serviceWorker.controller || session.inProgress) return;
    offered = waiting;
    notify(t('update.ready'), { action: [t('reload'), update], lasting: true });
  }

  registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', () => registration.installing?.addEventListener('statechange', offer));
  session.on('moved', offer);
  session.on('replaced', offer);
  offer();
}
