/** Opening many files: the progress, and then the report. */
import { paragraph } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { openDialog } from '../../ui/dialog.js';
import { actions, button, el } from '../../ui/dom.js';
import { guarded, notify } from '../../ui/notices.js';
import { pagedList } from '../../ui/paged-list.js';
import { isolated } from '../../ui/user-text.js';
import { whoseSection } from '../whose.js';
import { Intake } from './intake.js';
import { listFiles } from './listing.js';

const t = wordsFrom('share');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {(file: File) => Promise<unknown>} OpenFile
 */

/**
 * Returns the way to see its report again, since opening one of its files closes that.
 * @type {(app: App, brought: import('./listing.js').Brought[], openFile: OpenFile) => Promise<() => unknown>}
 */
export async function takeIn(app, brought, openFile) {
  const stop = new AbortController();
  const count = el('p', {}, t('many.listing'));
  const meter = el('progress', { 'aria-label': t('many.opening') });
  const cancel = button(t('cancel'), () => stop.abort());
  const dialog = openDialog(t('many.opening'), count, meter, actions(cancel));
  dialog.closed.addEventListener('abort', () => stop.abort());
  const files = await listFiles(brought, stop.signal).catch((error) => {
    dialog.close();
    throw error;
  });
  const intake = new Intake(files);
  function showProgress() {
    count.textContent = t('many.progress', { done: intake.done, total: intake.total });
    Object.assign(meter, { max: intake.total || 1, value: intake.done });
  }
  showProgress();
  // Leaving would stop it halfway without a word.
  addEventListener('beforeunload', (event) => event.preventDefault(), { signal: stop.signal });
  const fault = await intake.run(stop.signal, showProgress).catch((error) => (stop.signal.aborted ? undefined : error));
  stop.abort();

  const summary = summarise(intake, fault);
  const showReport = () => openDialog(t('many.report'), ...report(app, intake, summary, openFile));
  if (dialog.closed.aborted) notify(summary, { action: [t('many.details'), showReport], lasting: true });
  else {
    // A dialog of its own, so that a screen reader says so and a late press on Cancel lands on nothing.
    dialog.close();
    showReport();
  }
  return showReport;
}

/** @type {(intake: Intake, fault: unknown) => string} */
function summarise({ added, known, others, unreadable, done, total }, fault) {
  const undated = added.filter(({ game }) => game.provenance.startedAt === null && !game.provenance.own).length;
  return paragraph(
    total === 0 ? t('many.none') : t('many.added', { n: added.length }),
    undated > 0 && t('many.undated', { n: undated }),
    known.length > 0 && t('many.known', { n: known.length }),
    others.length > 0 && t('many.others', { n: others.length }),
    unreadable.length > 0 && t('many.unreadable', { n: unreadable.length }),
    done < total && t('many.stopped', { n: total - done }),
    fault && explainError(fault),
  );
}

/** @type {(app: App, intake: Intake, summary: string, openFile: OpenFile) => import('../../ui/dom.js').Child[]} */
function report({ router }, { added, known, others, unreadable }, summary, openFile) {
  /** @type {(path: string, about: string, open?: () => unknown) => HTMLElement} */
  function row(path, about, open) {
    const words = el('span', { class: 'file' }, el('b', {}, isolated(path)), el('span', { class: 'quiet' }, about));
    return el('li', {}, open ? el('button', { class: 'row', type: 'button', onclick: guarded(open) }, words) : words);
  }
  /** @param {import('./intake.js').Taken} taken */
  const gameRow = ({ path, game }) =>
    row(path, isolated(game.provenance.player ?? ''), () => router.go(`#review=${game.id}`));
  /** @type {<Item>(title: string, items: Item[], rowOf: (item: Item) => HTMLElement, open: boolean) => HTMLElement | false} */
  const section = (title, items, rowOf, open) =>
    items.length > 0 &&
    el('details', { open }, el('summary', {}, t('many.section', { title, n: items.length })), pagedList(items, rowOf));
  const games = [...added, ...known].map(({ game }) => game);
  const replays = games.filter(({ provenance }) => !provenance.own);
  return [
    el('p', { role: 'status' }, summary),
    replays.length > 0 && whoseSection(new Set(replays.map(({ id }) => id))),
    replays.length > 0 && button(t('many.see'), () => router.go('#progress', 'replays'), 'primary'),
    section(t('many.list.unreadable'), unreadable, ({ path, error }) => row(path, explainError(error)), true),
    section(
      t('many.list.others'),
      others,
      ({ file, kind }) => row(file.path, t(`many.kind.${kind}`), async () => openFile(await file.open())),
      true,
    ),
    section(t('many.list.added'), added, gameRow, false),
    section(t('many.list.known'), known, gameRow, false),
  ];
}
