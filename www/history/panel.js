/** The history dialog: statistics and games, one level and rule set at a time. */
import { failure } from '../failure.js';
import { language, seconds, t } from '../language.js';
import { levelTitle } from '../play/levels.js';
import { groupOf, isRanked, readGroup } from '../store/entries.js';
import { allTotals, deleteAllGames, deleteGame, findGame, latestGames } from '../store/history.js';
import { confirmFirst, openDialog } from '../ui/dialog.js';
import { actions, button, el, iconButton } from '../ui/dom.js';
import { selectField } from '../ui/fields.js';
import { fileButton } from '../ui/files.js';
import { guarded } from '../ui/notices.js';
import { showFigures, showProgress } from './statistics.js';
import { backUp, exportCsv, restore } from './transfer.js';

/** @typedef {import('../store/entries.js').Entry} Entry */

const PAGE = 10;

/** @param {string} group */
function groupName(group) {
  const rules = readGroup(group);
  const parts = [
    levelTitle(rules),
    rules.deal !== 'opening' && t(`rules.${rules.deal}`),
    rules.grade !== 'any' && t(`grade.${rules.grade}`),
    rules.winByFlags && t('rules.flags'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @param {import('../app.js').App} app */
export async function openHistory(app) {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  let chosen = groupOf(app.session.options);
  let listed = PAGE;

  const refresh = guarded(async () => dialog.show(t('history'), ...(await content())));

  const review = guarded(async (/** @type {string} */ id) => {
    const entry = await findGame(id);
    if (!entry) throw failure('damaged-save');
    const { openReview } = await import('../coach/review.js');
    dialog.close();
    openReview(app, entry);
  });

  /** @type {(question: string, remove: () => Promise<unknown>) => () => Promise<void>} */
  const deleting = (question, remove) =>
    guarded(async () => {
      if (!(await confirmFirst(t('history.delete.title'), question, t('history.delete.yes')))) return;
      await remove();
      await refresh();
    });

  /** @type {(game: { id: string, endedAt: number }, ...words: import('../ui/dom.js').Child[]) => HTMLElement} */
  const reviewButton = ({ id, endedAt }, ...words) =>
    el(
      'button',
      { class: 'row', type: 'button', title: t('review'), onclick: () => review(id) },
      el('span', {}, ...words),
      el('span', { class: 'quiet' }, dates.format(endedAt)),
    );

  /** @param {Entry} entry */
  function gameRow(entry) {
    const outcome = el('strong', { class: entry.won ? 'good' : 'bad' }, t(entry.won ? 'history.won' : 'history.lost'));
    const why =
      !isRanked(entry) && [t(`origin.${entry.assisted ? 'assisted' : entry.origin}`), entry.player].filter(Boolean);
    const remove = deleting(t('history.delete.one'), () => deleteGame(entry));
    return el(
      'li',
      {},
      reviewButton(
        entry,
        outcome,
        ` ${seconds(entry.timeMs)}`,
        why && el('span', { class: 'quiet' }, ` · ${why.join(' · ')}`),
      ),
      iconButton('bin', t('history.delete.game', { date: dates.format(entry.endedAt) }), remove),
    );
  }

  /** @param {import('../store/totals.js').Totals[]} groups at least one */
  async function groupSection(groups) {
    const totals = groups.find(({ group }) => group === chosen) ?? groups[0];
    const { entries, damaged, hasMore } = await latestGames(totals.group, listed);
    /** @type {(group: string, count: number) => void} */
    const list = (group, count) => {
      [chosen, listed] = [group, count];
      refresh();
    };
    /** @type {[string, string][]} */
    const names = groups.map(({ group, kept }) => [group, `${groupName(group)} (${kept})`]);
    const bestRows = totals.best.map((win, rank) =>
      el('li', {}, reviewButton(win, el('span', { class: 'quiet' }, `#${rank + 1}\u2003`), seconds(win.timeMs))),
    );
    return [
      selectField(t('history.group'), names, totals.group, (group) => list(group, PAGE)),
      showFigures(totals),
      totals.kept > totals.played &&
        el('p', { class: 'quiet' }, t('history.unranked', { n: totals.kept - totals.played })),
      totals.recent.length > 1 && showProgress(totals.recent),
      ...(bestRows.length > 0 ? [el('h3', {}, t('history.best')), el('ol', { class: 'list' }, ...bestRows)] : []),
      el('h3', {}, t('history.games')),
      damaged > 0 && el('p', { class: 'bad' }, t('history.left-out', { n: damaged })),
      el('ul', { class: 'list' }, ...entries.map(gameRow)),
      hasMore && button(t('history.more'), () => list(totals.group, listed * 3)),
    ];
  }

  async function content() {
    const groups = (await allTotals()).sort((a, b) => b.kept - a.kept);
    const restoreFile = guarded(async (/** @type {File} */ file) => {
      await restore(app, file);
      await refresh();
    });
    return [
      ...(groups.length > 0 ? await groupSection(groups) : [el('p', {}, t('history.empty'))]),
      el('h3', {}, t('history.data')),
      el('p', { class: 'quiet' }, t('history.data.about')),
      actions(
        button(
          t('history.back-up'),
          guarded(() => backUp(app)),
        ),
        ...fileButton(t('history.restore'), restoreFile),
        groups.length > 0 && button(t('history.csv'), guarded(exportCsv)),
        groups.length > 0 &&
          button(t('history.delete.all'), deleting(t('history.delete.every'), deleteAllGames), 'bad'),
      ),
    ];
  }

  const dialog = openDialog(t('history'), ...(await content()));
}
