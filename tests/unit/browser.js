/** What the store needs of a browser, with no other tab to tell. Import it before any of the page's modules. */
import 'fake-indexeddb/auto';

globalThis.navigator ??= { onLine: true };
globalThis.BroadcastChannel = class {
  postMessage() {}
};
