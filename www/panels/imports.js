/** Notices dropped files and pasted text, and fetches the code that opens them. */
import { load } from '../download.js';
import { guarded } from '../ui/notices.js';

/** @param {import('../app.js').App} app */
export function listenForImports(app) {
  const opener = () => load(import('../share/open.js'));

  /** @param {DataTransfer | null} data */
  function openTransfer(data) {
    // The data can be read only during its event.
    const text = data?.getData('text/plain').trim();
    const files = [...(data?.items ?? [])].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? entry : (item.getAsFile() ?? []);
    });
    guarded(async () => {
      if (files.length > 0) await (await opener()).openFiles(app, files);
      else if (text) await (await opener()).openText(app, text);
    })();
  }

  /** @param {Event} event */
  const isInField = ({ target }) => target instanceof Element && target.matches('textarea, [type=text], [type=number]');

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (isInField(event) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openTransfer(event.dataTransfer);
  });
  document.addEventListener('paste', (event) => isInField(event) || openTransfer(event.clipboardData));
}
