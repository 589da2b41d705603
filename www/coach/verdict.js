/** The one line that says why a game was lost. */
import { runJob } from '../engine/jobs.js';
import { explainError, percent, t } from '../language.js';
import { el, fill } from '../ui/dom.js';
import { guarded } from '../ui/notices.js';

/**
 * @param {import('../app.js').App} app
 * @param {HTMLElement} line
 * @param {AbortSignal} signal
 */
export async function fillVerdict(app, line, signal) {
  if (signal.aborted) return;
  const save = app.session.game.save();
  try {
    const { kind, risk, better, betterRisk } = await runJob('lossVerdict', [save], { signal });
    const words = t(`loss.${kind}`, { risk: percent(risk ?? 0), better: percent(betterRisk ?? 0) });
    const onclick = guarded(async () => (await import('./review.js')).openReview(app, { save }, { explainLoss: true }));
    fill(line, words, ' ', better !== null && el('button', { class: 'link', type: 'button', onclick }, t('loss.show')));
  } catch (error) {
    if (!signal.aborted) line.textContent = explainError(error);
  }
}
