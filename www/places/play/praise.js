/** What the history says of a win: the best time, or a new one. */
import { inspect } from '../../engine/core.js';
import { seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { levelId } from '../../play/levels.js';
import { storeEvents } from '../../store/events.js';
import { allTotals } from '../../store/history.js';
import { groupOf, rulesOf } from '../../store/rules.js';
import { throwConfetti } from './confetti.js';

const t = wordsFrom('play');

/** @typedef {import('../../store/provenance.js').GameRecord} GameRecord */

/**
 * Keeps `line` true while the result is on show, since games may be deleted or restored meanwhile.
 * @param {HTMLElement} line
 * @param {GameRecord} game
 * @param {boolean} isNews it has ended this moment
 * @param {AbortSignal} panel
 */
export async function showPraise(line, game, isNews, panel) {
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

/**
 * The difference of two times as they are shown, in whole hundredths, unless they look the same.
 * @type {(faster: number, slower: number) => string}
 */
function margin(faster, slower) {
  const hundredths = Math.floor(slower / 10) - Math.floor(faster / 10);
  return hundredths > 0 ? seconds(10 * hundredths) : t('unit.ms', { n: slower - faster });
}
