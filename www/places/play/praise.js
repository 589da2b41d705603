/** What the history says of a win: the best time, a new one, or why it sets none. */
import { load } from '../../download.js';
import { inspect } from '../../engine/core.js';
import { seconds } from '../../format.js';
import { levelId } from '../../game/levels.js';
import { wordsFrom } from '../../language.js';
import { storeEvents } from '../../store/events.js';
import { allTotals } from '../../store/history.js';
import { whyUnranked } from '../../store/provenance.js';
import { groupOf, rulesOf } from '../../store/rules.js';
import { throwConfetti } from '../../ui/confetti.js';
import { fill } from '../../widgets/dom.js';
import { margin } from '../common/margin.js';

const t = wordsFrom('play');

/** @typedef {import('../../store/provenance.js').GameRecord} GameRecord */

/** @type {(app: import('../../app.js').App, line: HTMLElement, isNews: boolean, panel: AbortSignal) => Promise<void>} */
export async function fillPraise(app, line, isNews, panel) {
  if (panel.aborted) return;
  const game = app.session.saved;
  const reason = whyUnranked({ ...game.provenance, ...game.measures }).at(-1);
  if (game.provenance.day) fill(line, ...(await (await load(import('../daily/praise.js'))).praiseDay(app, game)));
  else if (!reason) await showPraise(line, game, isNews, panel);
  else if (!game.ghost) line.textContent = t(`unranked.${reason}`);
}

/**
 * Keeps `line` true while the result is on show, since games may be deleted or restored meanwhile.
 * @param {HTMLElement} line
 * @param {GameRecord} game
 * @param {boolean} isNews it has ended this moment
 * @param {AbortSignal} panel
 */
async function showPraise(line, game, isNews, panel) {
  /** @param {string} words A screen reader would say the same words again. */
  const show = (words) => words !== line.textContent && line.replaceChildren(words);
  storeEvents.on('history', () => praise(game, false).then(show, () => {}), panel);
  show(await praise(game, isNews));
}

/** @type {(game: GameRecord, isNews: boolean) => Promise<string>} */
async function praise({ id, save, provenance }, isNews) {
  const rules = inspect(save, (game) => rulesOf(game, provenance));
  const wonAtLevel = (await allTotals()).filter(
    (totals) => totals.won > 0 && totals.rules.tier === undefined && levelId(totals.rules) === levelId(rules),
  );
  const [best, second] = wonAtLevel.find(({ group }) => group === groupOf(rules))?.best ?? [];
  if (!best) return '';
  if (best.id !== id || best.endedAt !== provenance.endedAt) return t('result.to-beat', { time: seconds(best.timeMs) });
  if (isNews) throwConfetti('best');
  if (second) return t('result.best', { margin: margin(best.timeMs, second.timeMs) });
  return t(wonAtLevel.length > 1 ? 'result.first-win-of-rules' : 'result.first-win');
}
