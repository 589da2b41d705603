/** "Solve a screenshot": the way in for a picture. One that is shared to the installed app arrives here too. */
import { sceneOf } from '../../board/picture.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { boardPicture } from '../../ui/board-picture.js';
import { fileButton } from '../../ui/files.js';
import { guarded } from '../../ui/notices.js';
import { usesFingers } from '../../widgets/device.js';
import { actions, button, el, link } from '../../widgets/dom.js';
import { openPage } from '../common/page.js';
import { openPicture } from './open.js';

const t = wordsFrom('jobs', 'analysis', 'menus');

const SAMPLE = { ...sceneOf('HHHHH 11211 00000'), marks: marksOf({ safe: [0, 2, 4], mine: [1, 3] }) };

/** The service worker leaves it in a cache, of which a page without one has none. */
async function takeSharedPicture() {
  const scope = (await navigator.serviceWorker?.getRegistration().catch(() => {}))?.scope;
  const cacheName = `minesweeper-shared:${scope}`;
  const shared = scope && (await caches.match(scope, { cacheName }));
  if (!shared) return null;
  const picture = await shared.blob();
  await caches.delete(cacheName);
  return picture;
}

async function pictureOnClipboard() {
  const items = await navigator.clipboard.read().catch(() => Promise.reject(failure('clipboard-refused')));
  for (const item of items) {
    const type = item.types.find((one) => one.startsWith('image/'));
    if (type) return item.getType(type);
  }
  throw failure('no-picture-to-paste');
}

/** @type {import('../../app.js').Place} */
export async function openScreenshotPage(app, visit) {
  const shared = await takeSharedPicture();
  const open = guarded((/** @type {Blob} */ file) => openPicture(app, file));
  const paste = guarded(async () => openPicture(app, await pictureOnClipboard()));
  openPage(app, visit, t('screenshot')).show(
    el(
      'div',
      { class: 'panel drop-zone' },
      boardPicture(app.board, () => SAMPLE),
      el('p', {}, t('screenshot.what')),
      actions(
        ...fileButton(t('screenshot.choose'), ([file]) => open(file), { accept: 'image/*', style: 'primary' }),
        Boolean(navigator.clipboard?.read) && button(t('screenshot.paste'), paste),
      ),
      !usesFingers() && el('p', {}, t('screenshot.drop')),
      el('p', { class: 'quiet' }, t('screenshot.private')),
      link(t('screenshot.draw'), () => app.router.go('#analysis')),
    ),
  );
  if (shared) await open(shared);
}
