/** Progress: statistics and games, one level and rule set at a time; and the same for puzzles, dailies and replays. */
import { load } from '../../download.js';
import { inspect } from '../../engine/core.js';
import { dateAndTime, seconds } from '../../format.js';
import { explainError, languageEvents, wordsFrom } from '../../language.js';
import { ruleNotes, rulesTitle } from '../../play/rule-notes.js';
import { whoseSection } from '../../share/whose.js';
import { storeEvents } from '../../store/events.js';
import { findGame, setStatus } from '../../store/games.js';
import { allTotals, eraseHistory, latestGames } from '../../store/history.js';
import { forgetAllGames } from '../../store/learning.js';
import { byKeys } from '../../store/merge.js';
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
import { gameButton, reviewButton } from './game-rows.js';
import { dailyOverview, puzzleOverview, recordsOverview } from './overviews.js';
import { tabRow } from './statistics.js';
import { backUp, exportCsv, restore, withdrawReport } from './transfer.js';

const t = wordsFrom('progress', 'share');

/** @typedef {import('../../store/entries.js').Entry} Entry */

const PAGE = 10;
/** The dialog waits this long for its content, so that it does not open empty and then jump. */
const QUICK_MS = 300;

/** @param {import('../../store/rules.js').Rules} rules */
const groupName = (rules) =>
  [rules.replay && t(`history.replays.${rules.replay}`), rulesTitle(rules), ...ruleNotes(rules)]
    .filter(Boolean)
    .join(' · ');

const KINDS = /** @type {const} */ (['play', 'puzzles', 'daily', 'replays', 'skills']);

/** @param {import('../../store/totals.js').Totals} totals */
function kindOf({ rules }) {
  if (rules.replay) return 'replays';
  return rules.daily ? 'daily' : rules.tier === undefined ? 'play' : 'puzzles';
}

/** @type {(a: import('../../store/totals.js').Totals, b: import('../../store/totals.js').Totals) => number} */
const ownAndLargestFirst = byKeys(({ rules, kept }) => [rules.replay === 'other', -kept]);

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit) => Promise<void>} */
export async function openProgress(app, visit) {
  const { save, provenance } = app.session.saved;
  /** @type {(typeof KINDS)[number]} */
  let kind = visit.handoff === 'replays' ? 'replays' : placeOf(provenance);
  /** @type {string | undefined} Whose skills the player has asked for: `play` or `replays`. */
  let skillsOf;
  /** Aborts when the skills that are on show go. */
  let skillsLife = new AbortController();
  let chosen = groupOf(inspect(save, (game) => rulesOf(game, provenance)));
  let listed = PAGE;
  /**
   * Each group that a game was deleted from, without its games. It stays when the last goes, or else the bins of another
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
  const remove = guarded(async (/** @type {Entry} */ entry) => {
    const game = await findGame(entry.id);
    if (!game) return;
    emptied.set(entry.group, emptyTotals(entry));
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
      play: () => [choice, ...recordsOverview(app, totals, groupName(totals.rules))],
      replays: () => [
        choice,
        ...(totals.rules.replay === 'claimed' ? recordsOverview(app, totals, groupName(totals.rules)) : []),
        button(t('whose'), () => openDialog(t('whose'), whoseSection())),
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

  /** @type {(groups: import('../../store/totals.js').Totals[], life: AbortSignal) => Promise<import('../../ui/dom.js').Child[]>} */
  async function skillsOfKind(groups, life) {
    const hasReplays = groups.some(({ rules, kept }) => rules.replay === 'claimed' && kept > 0);
    const shown = hasReplays ? (skillsOf ?? (groups.every(({ rules }) => rules.replay) ? 'replays' : 'play')) : 'play';
    /** @param {string} one */
    function choose(one) {
      skillsOf = one;
      refresh();
    }
    const { skillsSection } = await load(import('../learn/skills.js'));
    return [
      hasReplays && tabRow(shown, { play: t('history.played-here'), replays: t('history.replays.claimed') }, choose),
      skillsSection(app, shown === 'replays', life),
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
        ? await skillsOfKind(groups, skillsLife.signal)
        : await groupSection(groups.filter((totals) => kindOf(totals) === shown));
    return [el('div', { class: 'brushes' }, ...tabs), ...section];
  }

  /** @param {boolean} hasGames */
  function dataSection(hasGames) {
    const restoreFile = guarded((/** @type {File[]} */ [file]) => restore(app, file));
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
      const groups = (await allTotals({ withReplays: true })).sort(ownAndLargestFirst);
      const gone = [...emptied.values()].filter(({ group }) => !groups.some((totals) => totals.group === group));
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
