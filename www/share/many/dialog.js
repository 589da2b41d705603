/** Opening many files: the progress, and then the report. */
import { paragraph } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { hasNewName } from '../../store/replays.js';
import { openDialog } from '../../ui/dialog.js';
import { isolated } from '../../ui/isolated.js';
import { warnOfLeavingDuring } from '../../ui/leaving.js';
import { guarded, notify } from '../../ui/notices.js';
import { pagedList } from '../../ui/paged-list.js';
import { actions, button, el } from '../../widgets/dom.js';
import { whoseSection } from '../whose.js';
import { Intake } from './intake.js';
import { listFiles } from './listing.js';

const t = wordsFrom('share');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {(file: File) => Promise<unknown>} OpenFile
 */

/** Takes away the last report, or its notice. */
let withdrawReport = () => {};

/**
 * Returns the way to see its report again, since opening one of its files closes that.
 * @param {App} app
 * @param {import('./listing.js').Brought[]} waiting More may be added to it until this ends.
 * @param {OpenFile} openFile
 */
export async function takeIn(app, waiting, openFile) {
  withdrawReport();
  const [stop, intake] = [new AbortController(), new Intake()];
  const count = el('p', {}, t('many.listing'));
  const meter = el('progress', { 'aria-label': t('many.opening') });
  const dialog = openDialog(t('many.opening'), count, meter, actions(button(t('cancel'), () => stop.abort())));
  dialog.closed.addEventListener('abort', () => stop.abort());
  function showProgress() {
    count.textContent = t('many.progress', { done: intake.done, total: intake.total });
    Object.assign(meter, { max: intake.total || 1, value: intake.done });
  }
  let isAsking = true;
  // Nothing is awaited after its last look at `waiting`, or a file that came meanwhile would be lost.
  async function work() {
    while (waiting.length > 0) {
      intake.add(await listFiles(waiting.splice(0), stop.signal));
      showProgress();
      await intake.run(stop.signal, showProgress);
      isAsking = await hasNewName(intake.added.map(({ game }) => game));
    }
  }
  const fault = await warnOfLeavingDuring(work()).catch((error) => error);
  const wasClosed = dialog.closed.aborted;
  const summary = summarise(intake, !stop.signal.aborted && fault);
  dialog.close();
  if (fault && intake.total === 0) throw fault;

  function showReport() {
    withdrawReport = openDialog(t('many.report'), ...report(app, intake, { summary, isAsking, openFile })).close;
    isAsking = false;
  }
  if (wasClosed)
    withdrawReport = notify(paragraph(...summary), {
      action: [t('many.details'), showReport],
      lasting: true,
      scope: 'site',
    });
  else showReport();
  return showReport;
}

/** @type {(intake: Intake, fault: unknown) => string[]} A line for each outcome. */
function summarise({ added, known, others, unreadable, done, total }, fault) {
  const undated = added.filter(({ game }) => game.provenance.startedAt === null && !game.provenance.own).length;
  return [
    paragraph(
      total === 0 ? t('many.none') : t('many.added', { n: added.length }),
      undated > 0 && t('many.undated', { n: undated }),
    ),
    known.length > 0 && t('many.known', { n: known.length }),
    others.length > 0 && t('many.others', { n: others.length }),
    unreadable.length > 0 && t('many.unreadable', { n: unreadable.length }),
    done < total && t('many.stopped', { n: total - done }),
    Boolean(fault) && explainError(fault),
  ].filter((line) => line !== false);
}

/** @type {(app: App, intake: Intake, how: { summary: string[], isAsking: boolean, openFile: OpenFile }) => import('../../widgets/dom.js').Child[]} */
function report({ router }, { added, known, others, unreadable }, { summary, isAsking, openFile }) {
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
    el('div', { role: 'status' }, ...summary.map((line) => el('p', {}, line))),
    replays.length > 0 &&
      el(
        'details',
        { open: isAsking },
        el('summary', {}, t('whose')),
        whoseSection(new Set(replays.map(({ id }) => id))),
      ),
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
