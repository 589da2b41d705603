/** The Progress page: figures and games, one level and rule set at a time; and the same for puzzles, dailies and replays. */
import { load } from '../../download.js';
import { number } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { ruleNotes, rulesTitle } from '../../play/rule-notes.js';
import { whoseSection } from '../../share/whose.js';
import { storeEvents } from '../../store/events.js';
import { findGame, setStatus } from '../../store/games.js';
import { allTotals } from '../../store/history.js';
import { byKeys } from '../../store/merge.js';
import { emptyTotals } from '../../store/totals.js';
import { unlessSlow } from '../../trouble.js';
import { openDialog } from '../../ui/dialog.js';
import { selectField } from '../../ui/fields.js';
import { guarded } from '../../ui/notices.js';
import { offerUndo } from '../../ui/undo.js';
import { button, el } from '../../widgets/dom.js';
import { columns, openPage, panel } from '../common/page.js';
import { recordsSection } from './bests.js';
import { dataSection } from './data.js';
import { fold } from './fold.js';
import { gameList } from './games.js';
import { dailyOverview, levelOverview, puzzleOverview, seriesOverview } from './overviews.js';
import { tabRow } from './statistics.js';
import { FIRST_LISTED, KINDS, keepView, viewOnArrival } from './view.js';

const t = wordsFrom('progress', 'share');

/**
 * @typedef {import('../../store/totals.js').Totals} Totals
 * @typedef {import('../../widgets/dom.js').Child} Child
 * @typedef {import('./view.js').View} View
 */

/** The page waits this long for its content, so that it does not open empty and then jump. */
const QUICK_MS = 300;

/** @param {Totals} totals */
const groupName = ({ rules }) =>
  rules.series
    ? t(`history.series.${rules.series}`)
    : [rules.replay && t(`history.replays.${rules.replay}`), rulesTitle(rules), ...ruleNotes(rules)]
        .filter(Boolean)
        .join(' · ');

/** @param {Totals} totals */
function kindOf({ rules }) {
  if (rules.replay) return 'replays';
  return rules.daily ? 'daily' : rules.tier === undefined ? 'play' : 'puzzles';
}

/** @type {(a: Totals, b: Totals) => number} */
const ownAndLatestFirst = byKeys(({ rules, upTo, kept }) => [rules.replay === 'other', rules.replay ? -kept : -upTo]);

/** @type {import('../../app.js').Place} */
export async function openProgress(app, visit) {
  const view = viewOnArrival(app.session, visit.handoff);
  const data = dataSection(app);
  const folds = { skills: fold('skills', t('history.skills'), view), records: fold('records', t('records'), view) };
  /** Aborts when what is on show is drawn again. */
  let drawn = new AbortController();
  /**
   * Each group that a game was deleted from, without its games. It stays when the last goes, or else the bins of another
   * group's games would come under the pointer.
   * @type {Map<string, Totals>}
   */
  const emptied = new Map();

  /** @param {Partial<View>} changes */
  function choose(changes) {
    keepView(Object.assign(view, changes));
    show(content());
  }

  const noteDeleted = offerUndo(
    (n) => t('history.deleted', { n }),
    (/** @type {import('../../store/game.js').SavedGame[]} */ games) => games.map((game) => setStatus(game, 'ended')),
  );
  const remove = guarded(async (/** @type {import('../../store/entries.js').Entry} */ entry) => {
    const game = await findGame(entry.id);
    if (!game) return;
    emptied.set(entry.group, emptyTotals(entry));
    setStatus(game, 'deleted');
    noteDeleted(game);
  });

  /** @type {(groups: Totals[], totals: Totals) => Promise<Child[]>} */
  async function overview(groups, totals) {
    if (kindOf(totals) === 'daily') return dailyOverview(app);
    if (totals.rules.series) return seriesOverview(app, totals.group);
    if (kindOf(totals) === 'puzzles') return puzzleOverview(app, groups, totals.rules.shape);
    return [
      ...(totals.rules.replay === 'other' ? [] : levelOverview(totals)),
      totals.rules.replay && button(t('whose'), () => openDialog(t('whose'), whoseSection())),
    ];
  }

  /** @type {(all: Totals[], signal: AbortSignal) => Promise<Child[]>} Of one group at least. */
  async function history(all, signal) {
    const kinds = KINDS.filter((one) => all.some((totals) => kindOf(totals) === one));
    const kind = kinds.includes(view.kind) ? view.kind : kinds[0];
    const groups = all.filter((totals) => kindOf(totals) === kind);
    const totals = groups.find(({ group }) => group === view.group) ?? groups[0];
    keepView(Object.assign(view, { kind, group: totals.group }));
    const tabs = tabRow(kind, Object.fromEntries(kinds.map((one) => [one, t(`history.kind.${one}`)])), (one) =>
      choose({ kind: /** @type {View['kind']} */ (one), listed: FIRST_LISTED }),
    );
    const groupChoice = selectField(
      t('history.group'),
      groups.map((one) => [one.group, `${groupName(one)} (${number(one.kept)})`]),
      totals.group,
      (group) => choose({ group, listed: FIRST_LISTED }),
    );
    const skills = async () => [
      (await load(import('../learn/skills.js'))).skillsSection(app, kind === 'replays', signal),
    ];
    const isTheirs = totals.rules.replay !== 'other';
    const figures = [
      panel(...(await overview(groups, totals))),
      isTheirs && (await folds.skills(skills)),
      isTheirs && !totals.rules.series && (await folds.records(() => recordsSection(app, totals))),
    ];
    return [
      el('div', { class: 'choosers' }, kinds.length > 1 && tabs, groupChoice),
      columns(el('div', { class: 'stack' }, ...figures), await gameList(app, view, { choose, remove })),
    ];
  }

  /** Null if it has been overtaken by a later one. */
  async function content() {
    drawn.abort();
    drawn = new AbortController();
    const { signal } = drawn;
    /** @type {Child[]} */
    let parts;
    try {
      const groups = (await allTotals({ withReplays: true })).sort(ownAndLatestFirst);
      const gone = [...emptied.values()].filter(({ group }) => !groups.some((totals) => totals.group === group));
      data.rarer.hidden = groups.length === 0;
      const play = button(t('history.play'), () => app.router.go('#play'), 'primary');
      parts =
        groups.length > 0
          ? await history([...groups, ...gone], signal)
          : [panel(el('p', {}, t('history.empty')), play)];
    } catch (error) {
      // The games that wait for the database can still be backed up.
      data.rarer.hidden = true;
      const why = el('p', { class: 'bad', role: 'alert' }, explainError(error));
      parts = [
        panel(
          why,
          button(t('try-again'), () => choose({})),
        ),
      ];
    }
    return signal.aborted ? null : parts;
  }

  /** @param {ReturnType<typeof content>} coming */
  async function show(coming) {
    const parts = await coming;
    if (parts) page.show(...parts, data.section);
  }

  const first = content();
  const early = await unlessSlow(first, QUICK_MS);
  const page = openPage(app, visit, t('place.progress'));
  if (early) page.show(...early, data.section);
  else page.wait(el('p', { class: 'quiet', role: 'status' }, t('history.loading')), data.section);
  if (!early) show(first);
  page.life.addEventListener('abort', () => drawn.abort());
  storeEvents.on('history', () => show(content()), page.life);
}
