/** The line that says why a game was lost: first what the fatal move risked, and then what else there was. */
import { edgeInWords } from '../../coach/edge.js';
import { runJob } from '../../engine/jobs.js';
import { explainError, percent, t } from '../../language.js';
import { fill, link } from '../../ui/dom.js';
import { reviewGame } from './source.js';

/**
 * @param {import('../../app.js').App} app
 * @param {HTMLElement} line
 * @param {AbortSignal} signal
 */
export async function fillVerdict(app, line, signal) {
  const { save, startCell } = app.session.saved;
  try {
    const loss = await runJob('lossVerdict', [save], { signal });
    const onclick = () => reviewGame(app, { explainLoss: true });
    const canShow = loss.kind !== 'first-click' && loss.risk !== null;
    fill(line, sentencesOf(loss, startCell !== null).join(t('space')), ' ', canShow && link(t('loss.show'), onclick));
  } catch (error) {
    if (!signal.aborted) line.textContent = explainError(error);
  }
}

/** @type {(loss: import('../../../pkg/minesweeper.js').LossVerdict, hadStart: boolean) => string[]} */
function sentencesOf({ kind, risk, betterRisk, edge }, hadStart) {
  if (risk === null) return [t(`loss.${kind}`)];
  const values = { risk: percent(risk), better: percent(betterRisk ?? 0) };
  if (kind === 'first-click') return [t(hadStart ? 'loss.off-start' : 'loss.first-click', values)];
  if (kind === 'wrong-flag-chord')
    return [t(`loss.${kind}`), t(risk === 1 ? 'loss.chord-certain' : 'loss.chord-risk', values)];
  const fatal = t(risk === 1 ? 'loss.certain' : 'loss.risk', values);
  if (kind === 'unjudged') return [fatal];
  return [fatal, t(`loss.${kind}`, values), ...(edge && edge.measure !== 'risk' ? [edgeInWords(edge)] : [])];
}
