/** Reading one file, with the one question that a file may leave open. */
import { failure } from '../failure.js';
import { LEVELS } from '../game/levels.js';
import { wordsFrom } from '../language.js';
import { openDialog } from '../ui/dialog.js';
import { field, numberInput } from '../ui/fields.js';
import { guarded } from '../ui/notices.js';
import { actions, button, el } from '../widgets/dom.js';
import { bytesOf, readFiles } from './reading.js';

const t = wordsFrom('jobs', 'share');

/** @typedef {Exclude<import('./reading.js').Reading, { error: unknown }>} Read */

/** @type {(file: File, signal?: AbortSignal) => Promise<Read>} If it has rows without a header, the player is asked for the mines. */
export async function readOneFile(file, signal) {
  const files = [{ bytes: await bytesOf(file), name: file.name }];
  /** @param {number} [mines] */
  async function read(mines) {
    const [reading] = await readFiles(files, { signal, mines });
    if ('error' in reading) throw Object.assign(new Error(), reading.error);
    return reading;
  }
  return read().catch((error) =>
    error.code === 'no-mine-total' ? askForMines(error.details, read) : Promise.reject(error),
  );
}

/** @type {(size: { width: number, height: number }, read: (mines: number) => Promise<Read>) => Promise<Read>} */
function askForMines({ width, height }, read) {
  const usual = Object.values(LEVELS).find((level) => level.width === width && level.height === height);
  const input = numberInput(usual?.mines ?? '');
  return new Promise((resolve, reject) => {
    const answer = guarded(async () => {
      const mines = input.valueAsNumber;
      if (!Number.isInteger(mines) || mines < 0) throw failure('no-mine-total');
      resolve(await read(mines));
      dialog.close();
    });
    const doWithout = guarded(async () => {
      const counted = await read(0);
      resolve('content' in counted ? { ...counted, content: { ...counted.content, mines: null } } : counted);
      dialog.close();
    });
    input.onkeydown = ({ key }) => void (key === 'Enter' && answer());
    const dialog = openDialog(
      t('mine-total'),
      el('p', {}, t('mine-total.about', { width, height })),
      field(t('mine-total.field'), input),
      actions(button(t('open.text'), answer, 'primary'), button(t('mine-total.unknown'), doWithout)),
    );
    dialog.closed.addEventListener('abort', () => reject(dialog.closed.reason));
    input.focus();
    input.select();
  });
}
