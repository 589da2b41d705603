/** The analysis board: draw or paste a position, and get its odds and hints. */

import { showRulers } from '../../board/rulers.js';
import { tileName } from '../../board/speech.js';
import { makeAdviser } from '../../coach/adviser.js';
import { hideOdds, oddsAreOn, oddsEvents, showOdds } from '../../coach/odds.js';
import { isOpened, Tile } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { newPosition } from '../../engine/solver.js';
import { explainError, wordsFrom } from '../../language.js';
import { keepDrawing, setDrawingAside, storedDrawing } from '../../store/drawing.js';
import { listenToDigits } from '../../ui/digits.js';
import { button, el, fill, focusBoard, icon, iconButton } from '../../ui/dom.js';
import { switchField } from '../../ui/fields.js';
import { announce, guarded, notify, topicOf } from '../../ui/notices.js';
import { shareGame } from '../play/actions.js';
import { Drawing } from './drawing.js';
import { openSetUp, readPosition } from './set-up.js';

const t = wordsFrom('menus', 'play', 'review');

/** @typedef {import('../../engine/core.js').Position} Position */

/** @type {(stored: string | undefined, signal: AbortSignal) => Promise<Position>} */
async function lastPosition(stored, signal) {
  try {
    if (stored) return await readPosition(stored, signal);
  } catch (error) {
    if (signal.aborted || topicOf(error) !== 'request') throw error;
    setDrawingAside(String(stored));
  }
  return newPosition({ width: 9, height: 9, mines: 10 });
}

/**
 * Nothing that replaces it may cost the player a position that they have drawn.
 * @type {(app: import('../../app.js').App, earlier: string | undefined, drawing: Drawing) => void}
 */
function offerEarlierPosition(app, earlier, drawing) {
  if (!earlier || earlier === drawing.model.text() || !/\n.*[^H\n]/.test(earlier)) return;
  const goBack = guarded(async () =>
    app.router.go('#analysis', { position: await readPosition(earlier), isUndo: true }),
  );
  const withdraw = notify(t('analysis.replaced'), { action: [t('undo'), goBack] });
  // From then on, Undo would cost them the new one.
  drawing.on('edited', withdraw);
}

/** @typedef {{ position: Position, isUndo?: boolean }} Handoff A position to show in place of the last one. */

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit) => Promise<void>} */
export async function openAnalysis(app, visit) {
  const { board, dock } = app;
  const handoff = /** @type {Handoff | undefined} */ (visit.handoff);
  const stored = await storedDrawing();
  const drawing = new Drawing(handoff?.position ?? (await lastPosition(stored, visit.signal)));
  const status = el('p', { role: 'status' }, t('analysis.how'));
  const adviser = makeAdviser(app, showTools);
  Object.assign(drawing.offers, {
    hint,
    share: () => ({ position: drawing.model.text() }),
    restart: () => app.newGame(),
  });
  const life = app.lendBoard(visit, drawing, 'analysis', t('analysis'));
  life.addEventListener('abort', adviser.forget);
  showRulers(board, life);
  if (handoff && !handoff.isUndo) offerEarlierPosition(app, stored, drawing);
  if (handoff) keepDrawing(drawing.model.text());

  let wantsOdds = true;
  let isAdvising = false;
  let check = new AbortController();
  life.addEventListener('abort', () => check.abort());
  drawing.hearOfOdds = (error) => {
    const words = error ? explainError(error) : t('analysis.how');
    if (words !== status.textContent) Object.assign(status, { textContent: words, className: error ? 'bad' : '' });
  };

  /** An impossible position is named whether or not the odds are on show. */
  async function checkPosition() {
    check.abort();
    if (oddsAreOn(board)) return;
    check = new AbortController();
    const { signal } = check;
    const error = await runJob('probabilities', [drawing.model.text()], { signal }).then(
      () => null,
      (error) => error,
    );
    if (!signal.aborted) drawing.hearOfOdds?.(error?.code === 'too-complex' ? null : error);
  }

  function showTools() {
    adviser.forget();
    isAdvising = false;
    if (!wantsOdds) hideOdds(board);
    else if (!oddsAreOn(board)) showOdds(board);
    checkPosition();
    const odds = switchField(t('odds'), wantsOdds, (on) => {
      wantsOdds = on;
      showTools();
    });
    dock.say(status, brushes(drawing));
    dock.offer(
      odds,
      button(t('analysis.set-up'), () => openSetUp(app, drawing)),
      iconButton('share', t('share'), () => shareGame(app)),
    );
    board.giveBack();
  }

  function hint() {
    if (adviser.next()) return;
    isAdvising = true;
    // They would give the answer away, and crowd the proof.
    hideOdds(board);
    adviser.ask();
  }

  function followOdds() {
    wantsOdds = oddsAreOn(board);
    if (!isAdvising) showTools();
  }
  oddsEvents.on('switched', followOdds, life);

  drawing.on('edited', (cell, before) => {
    const tile = drawing.state.tiles[cell];
    keepDrawing(drawing.model.text());
    board.refresh(cell);
    announce(tileName(tile));
    if (!isAdvising) checkPosition();
    else if (isOpened(tile) || isOpened(before) || !adviser.outlivesMarkOn(cell)) showTools();
  });

  /** @type {(digit: number, event: KeyboardEvent) => void} */
  function typeNumber(digit, event) {
    if (digit > 8) return;
    event.preventDefault();
    drawing.brush = digit;
    showTools();
    if (board.pointed === null) {
      board.input = 'keys';
      focusBoard();
    }
    board.play({ action: 'reveal', cell: board.pointed ?? board.grid.cursor });
  }
  listenToDigits(typeNumber, life);
  showTools();
}

/** @param {Drawing} drawing */
function brushes(drawing) {
  const row = el('div', { class: 'brushes', role: 'group', 'aria-label': t('analysis.brush') });
  const labels = Object.assign([...'012345678'], {
    [Tile.Covered]: t('analysis.covered'),
    [Tile.Flag]: t('analysis.flag'),
  });
  /** @type {Record<number, string>} */
  const symbols = { [Tile.Covered]: 'cell', [Tile.Flag]: 'flag' };
  /** @param {number} brush */
  function choose(brush) {
    drawing.brush = brush;
    const buttons = labels.map((label, tile) =>
      el(
        'button',
        {
          class: 'button',
          type: 'button',
          'aria-label': label,
          title: label,
          'aria-pressed': String(tile === brush),
          onclick: () => choose(tile),
        },
        tile in symbols ? icon(symbols[tile]) : label,
      ),
    );
    fill(row, ...buttons);
  }
  choose(drawing.brush);
  return row;
}
