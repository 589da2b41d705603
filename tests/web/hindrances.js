/** Ways to keep things from a page: its scripts, its worker, and news of other tabs. */
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { root } from '../../scripts/lib/project.js';
import { listFiles } from '../../scripts/lib/site.js';

/** Once the page is open, these are whichever parts it has yet to fetch, however the build has grouped them. */
export const SCRIPTS = '**/assets/*.js';

/** The address of one built script. It fails on a name that is gone, for which a route would quietly do nothing. */
export function builtScript(name) {
  const address = new RegExp(`/${name}-[\\w-]{8}\\.js$`);
  expect(listFiles(join(root, 'dist'))).toContainEqual(expect.stringMatching(address));
  return address;
}

/** Holds back the worker's script, and so every job, until the returned function is called. */
export const holdWorker = (context) => holdBack(context, builtScript('worker'));

export async function holdBack(context, files) {
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(files, (route) => gate.then(() => route.continue()).catch(() => {}));
  return release;
}

/** Runs in the page, before its own scripts. As a frozen tab does, it then hears nothing of the others. */
export function deafen() {
  Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
}
