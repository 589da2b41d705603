/** Notices dropped files and pasted text, and fetches the code that opens them. */
import { load } from '../download.js';
import { guarded } from '../ui/notices.js';

/** @param {import('../app.js').App} app */
export function listenForImports(app) {
  const opener = () => load(import('../share/open.js'));

  /** @param {DataTransfer | null} data */
  function openTransfer(data) {
    // The data can be read only during its event.
    const [file, text] = [data?.files[0], data?.getData('text/plain').trim()];
    guarded(async () => {
      if (file) await (await opener()).openFile(app, file);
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
