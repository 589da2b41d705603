/** The line that says why a game was lost: first what the fatal move risked, and then what else there was. */
import { setLayer } from '../../board/layers.js';
import { isFair } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph, percent } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { guarded } from '../../ui/notices.js';
import { fill, link } from '../../widgets/dom.js';
import { edgeInWords } from '../common/edge.js';
import { reviewGame } from './actions.js';
import { playWithoutGuessing } from './no-guess.js';

const t = wordsFrom('play');

/**
 * @param {import('../../app.js').App} app
 * @param {HTMLElement} line
 * @param {AbortSignal} signal
 * @param {(cell: number) => void} keepInSight
 */
export async function fillVerdict(app, line, signal, keepInSight) {
  const { session, board } = app;
  const { save, startCell, provenance } = session.saved;
  try {
    const loss = await runJob('lossVerdict', [save], { signal });
    const isPunished = loss.ruling === 'punished' && loss.better !== null;
    const isUnforgiven = isFair(session.options) && loss.kind === 'safe-existed' && Number(loss.risk) < 1;
    let words = paragraph(...sentencesOf(loss, startCell !== null));
    if (isPunished || isUnforgiven) {
      // The cell whose proof "Show me" gives.
      const { cell } = await board.source.consult((position) => runJob('hint', [position, loss.cell], { signal }));
      setLayer(board, 'verdict', { marks: new Map([[cell, 'safe']]) });
      signal.addEventListener('abort', () => setLayer(board, 'verdict', null));
      keepInSight(cell);
      words = t(isPunished ? 'loss.punished' : 'loss.unforgiven');
    }
    const canShow = loss.kind !== 'first-click' && loss.risk !== null;
    const show = link(t(isPunished ? 'hint.ask-proof' : 'loss.show'), () => reviewGame(app, { explainLoss: true }));
    const hadToGuess = loss.wasForced && !isFair(session.options) && !provenance.day;
    const wayOut = link(
      t('loss.no-guess'),
      guarded(() => playWithoutGuessing(app, session.options)),
    );
    fill(line, words, ' ', canShow && show, ' ', hadToGuess && wayOut);
  } catch (error) {
    if (!signal.aborted) line.textContent = explainError(error);
  }
}

/** @type {(loss: import('../../../pkg/minesweeper.js').LossVerdict, hadStart: boolean) => string[]} */
function sentencesOf({ kind, risk, betterRisk, edge, ruling }, hadStart) {
  if (ruling === 'unjudged') return [t('ruling.unjudged')];
  if (ruling === 'punished') return [t('why.punished')];
  if (risk === null) return [t(`loss.${kind}`)];
  const values = { risk: percent(risk), better: percent(betterRisk ?? 0) };
  if (kind === 'first-click') return [t(hadStart ? 'loss.off-start' : 'loss.first-click', values)];
  if (kind === 'wrong-flag-chord')
    return [t(`loss.${kind}`), t(risk === 1 ? 'loss.chord-certain' : 'loss.chord-risk', values)];
  const fatal = t(risk === 1 ? 'loss.certain' : 'loss.risk', values);
  if (kind === 'unjudged') return [fatal];
  return [fatal, t(`loss.${kind}`, values), ...(edge && edge.measure !== 'risk' ? [edgeInWords(edge)] : [])];
}
