/** The list of unfinished games, each with a picture, to go back to or to discard. */

import { inspect } from '../../engine/core.js';
import { commaList, dateAndTime, percent, shortDay } from '../../format.js';
import { language, languageEvents, wordsFrom } from '../../language.js';
import { ruleNotes, rulesTitle } from '../../play/rule-notes.js';
import { gatherGames } from '../../store/copies.js';
import { today } from '../../store/days.js';
import { forgetGame, keepGame, MAX_UNFINISHED, unfinishedGames, unlessDamaged } from '../../store/games.js';
import { noteQuit } from '../../store/ledger.js';
import { whyUnranked } from '../../store/provenance.js';
import { rulesOf } from '../../store/rules.js';
import { settings } from '../../store/settings.js';
import { onStored } from '../../store/storage.js';
import { openDialog } from '../../ui/dialog.js';
import { el, iconButton } from '../../ui/dom.js';
import { guarded } from '../../ui/notices.js';
import { offerUndo } from '../../ui/undo.js';
import { drawThumbnail } from './thumbnail.js';

const t = wordsFrom('menus', 'play');

/** @typedef {import('../../store/saved-game.js').SavedGame} SavedGame */

/** @param {number} ms */
const minutes = (ms) => `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;

/** @type {import('../../app.js').Place} */
export function openUnfinished(app, visit) {
  const { session, board } = app;
  gatherGames();
  const dialog = app.showAsPlace(visit, () => openDialog(t('unfinished')));
  /** @type {string | undefined} */
  let listed;

  const noteDiscarded = offerUndo(
    (n) => t('unfinished.discarded', { n }),
    (/** @type {SavedGame[]} */ games) => {
      games.forEach(keepGame);
      refresh();
    },
  );

  /** @param {SavedGame} game */
  function discard(game) {
    noteQuit(game);
    forgetGame(game);
    refresh();
    noteDiscarded(game);
  }

  /** @param {SavedGame} game */
  function row(game) {
    const { provenance } = game;
    const { rules, state } = inspect(game.save, (loaded) => ({
      rules: rulesOf(loaded, provenance),
      state: loaded.state(),
    }));
    const title = provenance.day
      ? t(state.puzzle ? 'unfinished.daily-puzzle' : 'unfinished.daily', { day: shortDay(provenance.day) })
      : rulesTitle(rules);
    const open = percent(state.opened / (state.tiles.length - rules.mines));
    const details = [
      t('unfinished.open', { share: open }),
      (!state.puzzle || settings.puzzleClock) && minutes(game.clockMs),
      // How a day's board, or someone else's, was dealt is no choice of the player's.
      ...ruleNotes(provenance.day || rules.deal === 'random' ? { ...rules, deal: 'opening' } : rules),
      ...whyUnranked(provenance).map((reason) => t(`origin.${reason}`)),
    ].filter(Boolean);
    const isOnBoard = game.id === session.id;
    // Today's is given up in the calendar, which starts the next try.
    const canDiscard = !isOnBoard && provenance.day !== today();
    const when = dateAndTime(game.playedAt);
    const words = el(
      'span',
      {},
      el('b', {}, title),
      el('span', {}, details.join(' · ')),
      el('span', { class: 'quiet' }, isOnBoard ? t('unfinished.on-board') : when),
    );
    const picture = el(
      'span',
      { class: 'thumbnail', 'aria-hidden': 'true' },
      drawThumbnail(state, board.renderer.palette),
    );
    const onclick = guarded(() => app.resume(game));
    return el(
      'li',
      {},
      el('button', { id: `resume-${game.id}`, class: 'row', type: 'button', onclick }, picture, words),
      canDiscard &&
        iconButton('bin', t('unfinished.discard', { title, details: commaList(...details, when) }), () =>
          discard(game),
        ),
    );
  }

  function refresh() {
    const games = unfinishedGames();
    // Another tab stores its clock every few seconds, and that is no reason to draw the list again under a finger.
    const signature = games.map(({ id, playedAt }) => id + playedAt).join() + language();
    if (signature === listed || dialog.closed.aborted) return;
    listed = signature;
    const rows = games.filter(unlessDamaged).map(row);
    dialog.show(
      t('unfinished'),
      rows.length > 0 && el('ul', { class: 'list games' }, ...rows),
      el('p', { class: 'quiet' }, t(rows.length > 0 ? 'unfinished.kept' : 'unfinished.none', { n: MAX_UNFINISHED })),
    );
  }

  onStored(refresh, dialog.closed);
  languageEvents.on('translated', refresh, dialog.closed);
  refresh();
}
