/** Notices links in the address, dropped files and pasted text, and fetches the code that opens them. */
import { guarded } from '../ui/notices.js';

const LINK_STARTS = ['#board', '#replay', '#daily'];

/** @param {import('../app.js').App} app */
export function listenForImports(app) {
  const opener = () => import('../share/open.js');

  const openAddress = guarded(async () => {
    const { href, hash, search, pathname } = location;
    // A link may be cut off anywhere, even in its first word.
    const isOurs = hash.length > 1 && LINK_STARTS.some((start) => start.startsWith(hash.slice(0, start.length)));
    if (!isOurs && !/[?&]m=/.test(search)) return;
    // Or a reload would offer the link again, over the game that it started.
    history.replaceState(null, '', hash ? pathname + search : pathname);
    await (await opener()).openAddress(app, href);
  });

  /** @param {DataTransfer | null} data */
  function openTransfer(data) {
    // It can be read only during its event.
    const [file, text] = [data?.files[0], data?.getData('text/plain').trim()];
    guarded(async () => {
      if (file) await (await opener()).openFile(app, file);
      else if (text) await (await opener()).openText(app, text);
    })();
  }

  /** @param {Event} event */
  const isInField = ({ target }) => target instanceof Element && target.matches('textarea, [type=text], [type=number]');

  addEventListener('hashchange', openAddress);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (isInField(event) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openTransfer(event.dataTransfer);
  });
  document.addEventListener('paste', (event) => isInField(event) || openTransfer(event.clipboardData));
  openAddress();
}
