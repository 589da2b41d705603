/** Handing files to the player, and taking them in. */
import { el } from './dom.js';

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/**
 * A button that opens the file picker. It names no types, since phones grey out those that they do not know.
 * @param {string} label
 * @param {(file: File) => unknown} onFile
 * @param {string} [style]
 */
export function fileButton(label, onFile, style = '') {
  const input = el('input', { type: 'file', hidden: true });
  input.onchange = () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = '';
  };
  return [el('button', { class: `button ${style}`, type: 'button', onclick: () => input.click() }, label), input];
}
