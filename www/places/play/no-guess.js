/** The way to boards that never need a guess, from a loss or from a lesson. */
import { wordsFrom } from '../../language.js';
import { changeSettings, settings } from '../../store/settings.js';
import { nudge } from '../../ui/notices.js';

const t = wordsFrom('menus');

/** @type {(isOn: boolean) => Partial<import('../../store/settings.js').Settings>} Where no guess is forced, Forgiving has none to forgive. */
export const noGuessing = (isOn) => ({
  noGuess: isOn,
  fairness: isOn && settings.fairness === 'forgiving' ? 'off' : settings.fairness,
});

/** @type {(app: import('../../app.js').App, level?: import('../../game/levels.js').Level) => void} */
export function playWithoutGuessing(app, level) {
  changeSettings(noGuessing(true));
  app.newGame(level);
  nudge(t('rule.no-guess') + t('colon') + t('rule.no-guess.about'), 4000);
}
