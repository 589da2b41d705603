/** Progress: statistics and games, one level and rule set at a time; and the same for puzzles and for dailies. */
import { load } from '../../download.js';
import { inspect } from '../../engine/core.js';
import { dateAndTime, seconds } from '../../format.js';
import { explainError, languageEvents, wordsFrom } from '../../language.js';
import { ruleNotes, rulesTitle } from '../../play/rule-notes.js';
import { storeEvents } from '../../store/events.js';
import { findGame, setStatus } from '../../store/games.js';
import { allTotals, eraseHistory, latestGames } from '../../store/history.js';
import { forgetAllGames } from '../../store/learning.js';
import { placeOf } from '../../store/provenance.js';
import { groupOf, rulesOf } from '../../store/rules.js';
import { emptyTotals } from '../../store/totals.js';
import { unlessSlow } from '../../trouble.js';
import { confirmFirst, openDialog } from '../../ui/dialog.js';
import { actions, button, el, iconButton } from '../../ui/dom.js';
import { selectField } from '../../ui/fields.js';
import { fileButton } from '../../ui/files.js';
import { guarded } from '../../ui/notices.js';
import { offerUndo } from '../../ui/undo.js';
import { openBests } from './bests.js';
import { gameButton, reviewButton } from './game-rows.js';
import { dailyOverview, puzzleOverview } from './overviews.js';
import { showFigures, showProgress } from './statistics.js';
import { backUp, exportCsv, restore, withdrawReport } from './transfer.js';

const t = wordsFrom('progress');

/** @typedef {import('../../store/game.js').Entry} Entry */

const PAGE = 10;
/** The dialog waits this long for its content, so that it does not open empty and then jump. */
const QUICK_MS = 300;

/** @param {import('../../store/rules.js').Rules} rules */
const groupName = (rules) => [rulesTitle(rules), ...ruleNotes(rules)].join(' · ');

const KINDS = /** @type {const} */ (['play', 'puzzles', 'daily', 'skills']);

/** @param {import('../../store/totals.js').Totals} totals */
const kindOf = ({ rules }) => (rules.daily ? 'daily' : rules.tier === undefined ? 'play' : 'puzzles');

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit) => Promise<void>} */
export async function openProgress(app, visit) {
  const { save, provenance } = app.session.saved;
  /** @type {(typeof KINDS)[number]} */
  let kind = placeOf(provenance);
  /** Aborts when the skills that are on show go. */
  let skillsLife = new AbortController();
  let chosen = groupOf(inspect(save, (game) => rulesOf(game, provenance)));
  let listed = PAGE;
  /**
   * Each group that was shown, without its games. It stays when the last is deleted, or else the bins of another
   * group's games would come under the pointer.
   * @type {Map<string, import('../../store/totals.js').Totals>}
   */
  const emptied = new Map();

  /** @type {(parts: Promise<import('../../ui/dom.js').Child[]>) => Promise<void>} */
  const show = async (parts) => dialog.show(t('place.progress'), ...(await parts));
  /** @type {() => Promise<void>} */
  const refresh = () => show(content());

  const noteDeleted = offerUndo(
    (n) => t('history.deleted', { n }),
    (/** @type {import('../../store/game.js').SavedGame[]} */ games) => games.map((game) => setStatus(game, 'ended')),
  );
  const remove = guarded(async (/** @type {Entry} */ { id }) => {
    const game = await findGame(id);
    if (!game) return;
    setStatus(game, 'deleted');
    noteDeleted(game);
  });

  const removeAll = guarded(async () => {
    const isSure = await confirmFirst(t('history.delete.title'), t('history.delete.every'), t('history.delete.yes'));
    if (!isSure) return;
    await eraseHistory();
    withdrawReport();
    await forgetAllGames();
  });

  /** @param {Entry} entry */
  const gameRow = (entry) =>
    el(
      'li',
      {},
      gameButton(app, entry),
      iconButton('bin', t('history.delete.game', { date: dateAndTime(entry.endedAt) }), () => remove(entry)),
    );

  /** @param {import('../../store/totals.js').Totals[]} groups at least one */
  async function groupSection(groups) {
    const totals = groups.find(({ group }) => group === chosen) ?? groups[0];
    chosen = totals.group;
    const { entries, damaged, hasMore } = await latestGames(totals.group, listed);
    /** @type {(group: string, count: number) => void} */
    const list = (group, count) => {
      [chosen, listed] = [group, count];
      refresh();
    };
    /** @type {[string, string][]} */
    const names = groups.map(({ group, rules, kept }) => [group, `${groupName(rules)} (${kept})`]);
    const bestRows = totals.best.map((win, rank) =>
      el('li', {}, reviewButton(app, win, el('span', { class: 'quiet' }, `#${rank + 1}\u2003`), seconds(win.timeMs))),
    );
    const choice = selectField(t('history.group'), names, totals.group, (group) => list(group, PAGE));
    const overviews = {
      play: () => [
        choice,
        showFigures(totals),
        totals.kept > totals.played &&
          el('p', { class: 'quiet' }, t('history.unranked', { n: totals.kept - totals.played })),
        totals.broken && el('p', { class: 'quiet' }, t('history.given-up')),
        totals.recent.length > 1 && showProgress(totals.recent),
        button(
          t('records.open'),
          guarded(() => openBests(app, totals.group, groupName(totals.rules))),
        ),
      ],
      puzzles: () => [...puzzleOverview(app, groups), choice],
      daily: () => dailyOverview(app),
    };
    return [
      ...(await overviews[kindOf(totals)]()),
      ...(bestRows.length > 0 ? [el('h3', {}, t('history.best')), el('ol', { class: 'list' }, ...bestRows)] : []),
      el('h3', {}, t('history.games')),
      damaged > 0 && el('p', { class: 'bad' }, t('history.left-out', { n: damaged })),
      el('ul', { class: 'list' }, ...entries.map(gameRow)),
      hasMore && button(t('history.more'), () => list(totals.group, listed * 3)),
    ];
  }

  /** @param {import('../../store/totals.js').Totals[]} groups at least one */
  async function kindSection(groups) {
    const kinds = KINDS.filter((one) => one === 'skills' || groups.some((totals) => kindOf(totals) === one));
    const shown = kinds.includes(kind) ? kind : kinds[0];
    const tabs = kinds.map((one) => {
      function onclick() {
        [kind, listed] = [one, PAGE];
        refresh();
      }
      const attributes = { id: `kind-${one}`, class: 'button', 'aria-pressed': String(one === shown), onclick };
      return el('button', attributes, t(`history.kind.${one}`));
    });
    skillsLife.abort();
    skillsLife = new AbortController();
    const section =
      shown === 'skills'
        ? [(await load(import('../learn/skills.js'))).skillsSection(app, skillsLife.signal)]
        : await groupSection(groups.filter((totals) => kindOf(totals) === shown));
    return [el('div', { class: 'brushes' }, ...tabs), ...section];
  }

  /** @param {boolean} hasGames */
  function dataSection(hasGames) {
    const restoreFile = guarded((/** @type {File} */ file) => restore(app, file));
    return [
      el('h3', {}, t('history.data')),
      el('p', { class: 'quiet' }, t('history.data.about')),
      actions(
        button(
          t('history.back-up'),
          guarded(() => backUp(app)),
        ),
        ...fileButton(t('history.restore'), restoreFile),
        hasGames && button(t('history.csv'), guarded(exportCsv)),
        hasGames && button(t('history.delete.all'), removeAll, 'bad'),
      ),
    ];
  }

  async function content() {
    try {
      const groups = (await allTotals()).sort((a, b) => b.kept - a.kept);
      const gone = [...emptied.values()].filter(({ group }) => !groups.some((totals) => totals.group === group));
      for (const totals of groups) emptied.set(totals.group, emptyTotals(totals));
      const figures = groups.length > 0 ? await kindSection([...groups, ...gone]) : [el('p', {}, t('history.empty'))];
      return [...figures, ...dataSection(groups.length > 0)];
    } catch (error) {
      // The games that wait for the database can still be backed up.
      const why = el('p', { class: 'bad', role: 'alert' }, explainError(error));
      return [why, button(t('try-again'), refresh), ...dataSection(false)];
    }
  }

  const first = content();
  const early = await unlessSlow(first, QUICK_MS);
  const waiting = el('p', { class: 'quiet', role: 'status' }, t('history.loading'));
  const dialog = app.showAsPlace(visit, () =>
    openDialog(t('place.progress'), ...(early ?? [waiting, ...dataSection(false)])),
  );
  if (!early) show(first);
  dialog.closed.addEventListener('abort', () => skillsLife.abort());
  storeEvents.on('history', refresh, dialog.closed);
  languageEvents.on('translated', refresh, dialog.closed);
}
