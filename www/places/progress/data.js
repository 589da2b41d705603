/** The last section of Progress: backing up, restoring, and what is rarely wanted. */
import { wordsFrom } from '../../language.js';
import { eraseHistory } from '../../store/history.js';
import { forgetAllGames } from '../../store/learning.js';
import { confirmFirst } from '../../ui/dialog.js';
import { fileButton } from '../../ui/files.js';
import { guarded } from '../../ui/notices.js';
import { actions, button, el } from '../../widgets/dom.js';
import { panel } from '../common/page.js';
import { backUp, exportCsv, restore, withdrawReport } from './transfer.js';

const t = wordsFrom('progress');

async function deleteAll() {
  const isSure = await confirmFirst(t('history.delete.title'), t('history.delete.every'), t('history.delete.yes'));
  if (!isSure) return;
  await eraseHistory();
  withdrawReport();
  await forgetAllGames();
}

/** @param {import('../../app.js').App} app Returns it, and the part of it that needs games. */
export function dataSection(app) {
  const restoreFile = guarded((/** @type {File[]} */ [file]) => restore(app, file));
  const rarer = el(
    'details',
    { id: 'rarer-data' },
    el('summary', {}, t('history.data.more')),
    actions(button(t('history.csv'), guarded(exportCsv)), button(t('history.delete.all'), guarded(deleteAll), 'bad')),
  );
  const section = panel(
    el('h3', {}, t('history.data')),
    el('p', { class: 'quiet' }, t('history.data.about')),
    actions(
      button(
        t('history.back-up'),
        guarded(() => backUp(app)),
      ),
      ...fileButton(t('history.restore'), restoreFile),
    ),
    rarer,
  );
  return { section, rarer };
}
