/** What the store needs of a browser, with no other tab to tell. Import it before any of the page's modules. */
import 'fake-indexeddb/auto';

export const page = new EventTarget();

globalThis.navigator ??= { onLine: true };
globalThis.addEventListener = page.addEventListener.bind(page);
globalThis.BroadcastChannel = class {
  postMessage() {}
};
