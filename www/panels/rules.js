/** The choices that change a game: what becomes of guesses, the first click, and winning by flags. */
import { isFair } from '../engine/core.js';
import { wordsFrom } from '../language.js';
import { optionsFor, ruleKey } from '../play/levels.js';
import { changeSettings, FIRST_CLICKS, GRADES, settings } from '../store/settings.js';
import { el, fill } from '../ui/dom.js';
import { radioField, selectField, switchField, withAbout } from '../ui/fields.js';

const t = wordsFrom('menus');

/** @typedef {Partial<import('../store/settings.js').Settings>} Changes */

/** @type {Record<ReturnType<typeof ruleKey>, Changes>} */
const RULES = {
  classic: { fairness: 'off', noGuess: false },
  'no-guess': { fairness: 'off', noGuess: true },
  forgiving: { fairness: 'forgiving', noGuess: false },
  strict: { fairness: 'strict', noGuess: false },
};

/** @param {() => unknown} onChange */
export function ruleFields(onChange) {
  /** @param {Changes} changes */
  function change(changes) {
    changeSettings(changes);
    onChange();
  }
  const rules = /** @type {(keyof typeof RULES)[]} */ (Object.keys(RULES));
  const details = el('div', { class: 'stack' }, ...detailFields(change));
  const rule = radioField(
    t('rule'),
    rules.map((one) => [one, t(`rule.${one}`), t(`rule.${one}.about`)]),
    ruleKey(optionsFor(settings.level)),
    (chosen) => {
      change(RULES[chosen]);
      fill(details, ...detailFields(change));
    },
  );
  return [rule, details];
}

/**
 * Those that apply under the chosen rule.
 * @param {(changes: Changes) => void} change
 */
function detailFields(change) {
  /** @type {(name: 'noGuess' | 'winByFlags') => HTMLElement} */
  function toggle(name) {
    const control = switchField(t(`setting.${name}`), settings[name], (on) => {
      change({ [name]: on });
      showWhatApplies();
    });
    return withAbout(control, t(`setting.${name}.about`));
  }
  function showWhatApplies() {
    [grade.hidden, firstClick.hidden] = [!settings.noGuess, settings.noGuess];
  }
  const grade = withAbout(
    selectField(
      t('grade'),
      GRADES.map((one) => [one, t(`grade.${one}.long`)]),
      settings.grade,
      (grade) => change({ grade }),
    ),
    t('grade.about'),
  );
  const starts = FIRST_CLICKS.filter((one) => one !== 'random' || !isFair(settings));
  const firstClick = withAbout(
    selectField(
      t('setting.firstClick'),
      starts.map((one) => [one, t(`deal.${one}`)]),
      starts.includes(settings.firstClick) ? settings.firstClick : 'safe',
      (firstClick) => change({ firstClick }),
    ),
    t('setting.firstClick.about'),
  );
  showWhatApplies();
  return [
    settings.fairness === 'strict' && toggle('noGuess'),
    grade,
    firstClick,
    !isFair(settings) && toggle('winByFlags'),
  ];
}
