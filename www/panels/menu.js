/** The tools that have no button of their own. */

import { wordsFrom } from '../language.js';
import { oddsAreOn, toggleOdds } from '../places/common/odds.js';
// Its row changes what a press does, so no press may fall between choosing it and its download.
import '../places/play/pencil/pencil.js';
import { shareGame } from '../places/play/actions.js';
import { countUnfinished } from '../store/history.js';
import { openDialog } from '../ui/dialog.js';
import { guarded } from '../ui/notices.js';
import { byId } from '../ui/page.js';
import { el, icon } from '../widgets/dom.js';
import { openHowToPlay } from './how-to-play.js';
import { addZoomTools } from './zoom-tools.js';

const t = wordsFrom('menus');

/** @typedef {import('../words/parts.js').Key<'menus'>} Key */
/** @typedef {{ [Title in Key]: `${Title}.about` extends Key ? Title : never }[Key]} RowKey It has a line about it too. */

const showsZoomBar = () => byId('zoom-bar').offsetWidth > 0;

function switchZoomBar() {
  byId('zoom-bar').hidden = !byId('zoom-bar').toggleAttribute('data-wanted', !showsZoomBar());
}

/** @type {(app: import('../app.js').App, switchFlagMode: () => void) => Promise<void>} */
export async function openMenu(app, switchFlagMode) {
  const { session, board, router } = app;
  const others = await app.request(countUnfinished(session.id));
  const { offers } = board.source;
  const isOnBoard = byId('page').hidden;
  addZoomTools(board);
  /** @type {(symbol: string, key: RowKey, open: () => unknown) => HTMLElement} */
  function row(symbol, key, open) {
    const onclick = guarded(() => {
      dialog.close();
      return open();
    });
    const about = el('span', { class: 'quiet' }, t(`${key}.about`, { n: others }));
    return el(
      'button',
      { class: 'row', type: 'button', onclick },
      icon(symbol),
      el('span', {}, el('b', {}, t(key)), about),
    );
  }
  const dialog = openDialog(
    t('more'),
    others > 0 && row('clock', 'unfinished', () => router.go('#unfinished')),
    offers.review && row('chart', 'review', offers.review),
    offers.undo && row('left', 'undo-move', offers.undo),
    offers.pencil &&
      row('pencil', byId('pencil-bar').hidden ? 'pencil.show' : 'pencil.hide', () => offers.pencil?.('switch')),
    offers.odds && row('odds', oddsAreOn(board) ? 'odds.hide' : 'odds.show', () => toggleOdds(board)),
    offers.share && row('share', 'share', () => shareGame(app)),
    row('picture', 'screenshot', () => router.go('#screenshot')),
    row('file', 'open', async () => (await app.load(import('../share/open.js'))).askWhatToOpen(app)),
    row('grid', 'analysis', () => router.go('#analysis')),
    row('play', 'watch', () => router.go('#watch')),
    isOnBoard && row('zoom', showsZoomBar() ? 'zoom.hide' : 'zoom.show', switchZoomBar),
    app.board.offersFlagMode && !byId('app').hasAttribute('data-flag-tool') && row('flag', 'flag-mode', switchFlagMode),
    row('help', 'help', () => openHowToPlay(app)),
  );
}
