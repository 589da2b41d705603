/** The one line that says why a game was lost. */
import { runJob } from '../../engine/jobs.js';
import { explainError, percent, t } from '../../language.js';
import { el, fill } from '../../ui/dom.js';
import { reviewGame } from './source.js';

/**
 * @param {import('../../app.js').App} app
 * @param {HTMLElement} line
 * @param {AbortSignal} signal
 */
export async function fillVerdict(app, line, signal) {
  const { save } = app.session.saved;
  try {
    const { kind, risk, better, betterRisk } = await runJob('lossVerdict', [save], { signal });
    const words = t(`loss.${kind}`, { risk: percent(risk ?? 0), better: percent(betterRisk ?? 0) });
    const onclick = () => reviewGame(app, { explainLoss: true });
    fill(line, words, ' ', better !== null && el('button', { class: 'link', type: 'button', onclick }, t('loss.show')));
  } catch (error) {
    if (!signal.aborted) line.textContent = explainError(error);
  }
}
