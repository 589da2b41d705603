/** The answer, in words first. From here the player asks why, sees the odds, or posts it. */
import { setLayer } from '../../board/layers.js';
import { readOut } from '../../coach/narration.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { densityInWords, verdictOn } from '../../coach/verdict.js';
import { isOpened } from '../../engine/core.js';
import { paragraph } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { announce, nudge } from '../../ui/notices.js';
import { button, el, iconButton, link } from '../../widgets/dom.js';
import { cellsAtFault } from '../common/drawing/drawing.js';
import { hideOdds, oddsAreOn, oddsEvents, toggleOdds } from '../common/odds.js';
import { askForCounter } from './counter.js';
import { askAboutWalls } from './sides.js';

const t = wordsFrom('analysis', 'hints', 'play');

/** @type {(desk: import('./place.js').Desk, until: AbortSignal) => Promise<void>} */
export async function showAnswer(desk, until) {
  const { app, drawing, go, post } = desk;
  const { board, dock } = app;
  const edit = () => iconButton('pencil', t(drawing.sketch.picture ? 'edit.picture' : 'edit'), () => go('editor'));

  /** @param {import('../../coach/verdict.js').Verdict} verdict */
  function show({ headline, details, advice: { cell, guess, totalMaySettle } }) {
    const odds = iconButton('odds', t('odds'), () => toggleOdds(board));
    odds.ariaPressed = String(oddsAreOn(board));
    const { cutSides, mines } = drawing.state;
    const askCounter = () => askForCounter(drawing);
    const sharpen =
      cutSides.length > 0
        ? link(t('answer.walls'), () => askAboutWalls(desk))
        : mines === null && !totalMaySettle && link(t('answer.give-counter'), askCounter);
    dock.say(
      el(
        'p',
        { id: 'answer' },
        el('b', {}, headline),
        ' ',
        paragraph(details, !guess && oddsAreOn(board) && densityInWords(board)),
      ),
      ' ',
      guess && sharpen,
    );
    dock.offer(
      !guess && button(t('review.why'), () => go(cell), 'primary'),
      totalMaySettle && button(t('answer.give-counter'), askCounter, 'primary'),
      button(t('post'), post),
      odds,
      edit(),
    );
  }

  drawing.offers.odds = true;
  drawing.offers.play = ({ cell }) => {
    if (cell === null) return;
    if (isOpened(drawing.state.tiles[cell])) nudge(t('answer.pick'), 3000);
    else go(cell);
  };
  until.addEventListener('abort', () => {
    hideOdds(board);
    setLayer(board, 'answer', null);
  });
  dock.say(el('p', { class: 'quiet' }, t('thinking')));
  dock.offer();
  try {
    const verdict = await verdictOn(board, until);
    until.throwIfAborted();
    const { headline, details, marks, advice } = verdict;
    show(verdict);
    oddsEvents.on('switched', () => show(verdict), until);
    setLayer(board, 'answer', { marks });
    // The numbers of the rows make way for the marks.
    board.emit('viewed');
    if (!board.camera.shows(advice.cell)) board.showUp([advice.cell]);
    readOut(board, paragraph(headline, details), { marks });
  } catch (error) {
    if (until.aborted) return;
    dock.say(el('p', { id: 'answer', class: 'bad' }, explainError(error)));
    dock.offer(button(t('edit'), () => go('editor'), 'primary'));
    setLayer(board, 'answer', { marks: marksOf({ impossible: cellsAtFault(drawing.sketch, error) }) });
    announce(explainError(error));
  }
}
