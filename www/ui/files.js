/** Handing files to the player, and taking them in. */
import { wordsFrom } from '../language.js';
import { button, el } from '../widgets/dom.js';
import { notify } from './notices.js';

const t = wordsFrom('share');

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

/**
 * An app that is installed on iOS cannot download, so on a phone or in an app a file goes to the share sheet if that
 * takes it. A desktop's sheet may have no way to save.
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const file = new File([content], name, { type });
  const isAppOnIos = Boolean(Reflect.get(navigator, 'standalone'));
  const prefersSheet = isAppOnIos || matchMedia('(pointer: coarse), (display-mode: standalone)').matches;
  if (!prefersSheet || !navigator.canShare?.({ files: [file] })) return followLink(file);
  /** @type {(otherwise: () => void) => unknown} The player may close the sheet. */
  const share = (otherwise) =>
    navigator.share({ files: [file] }).catch(({ name }) => name === 'AbortError' || otherwise());
  // The sheet opens only straight after a tap, and a file can take longer than that to make.
  const askForTap = () =>
    notify(t('file.ready', { name }), {
      action: [t('file.save'), () => share(() => followLink(file))],
      lasting: true,
      scope: 'site',
    });
  share(isAppOnIos ? askForTap : () => followLink(file));
}

/** @param {File} file */
function followLink(file) {
  const href = URL.createObjectURL(file);
  el('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/**
 * A button that opens the file picker. By default it names no types, since phones grey out those that they do not know.
 * @param {string} label
 * @param {(files: File[]) => unknown} onFiles
 * @param {{ folderLabel?: string, accept?: string, style?: string }} [options] With a `folderLabel`, it takes many files,
 * and a second button takes a folder.
 */
export function fileButton(label, onFiles, { folderLabel, accept, style } = {}) {
  const input = el('input', { type: 'file', hidden: true, accept, multiple: Boolean(folderLabel) });
  input.onchange = () => {
    if (input.files?.length) onFiles([...input.files]);
    input.value = '';
  };
  const pick = (/** @type {boolean} */ webkitdirectory) => () => Object.assign(input, { webkitdirectory }).click();
  return [button(label, pick(false), style), folderLabel && button(folderLabel, pick(true)), input];
}
