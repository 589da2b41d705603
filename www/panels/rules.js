/** The choices that change a game: what becomes of guesses, the first click, and winning by flags. */
import { isFair } from '../engine/core.js';
import { wordsFrom } from '../language.js';
import { noGuessing } from '../places/play/no-guess.js';
import { changeSettings, DEFAULTS, FIRST_CLICKS, GRADES, settings } from '../store/settings.js';
import { radioField, selectField, switchField, withAbout } from '../ui/fields.js';
import { el, fill } from '../widgets/dom.js';

const t = wordsFrom('menus');

/** @typedef {Partial<import('../store/settings.js').Settings>} Changes */

const FAIR_RULES = /** @type {const} */ ({ off: 'classic', forgiving: 'forgiving', strict: 'strict' });

/** @param {() => unknown} onChange "No guessing" is on show, and the rest folded away unless it is in use. */
export function ruleFields(onChange) {
  /** @param {Changes} changes */
  function change(changes) {
    changeSettings(changes);
    showWhatApplies();
    onChange();
  }
  const noGuess = switchField(t('rule.no-guess'), settings.noGuess, (on) => change(noGuessing(on)));
  const fairnesses = /** @type {(keyof typeof FAIR_RULES)[]} */ (Object.keys(FAIR_RULES));
  const fairness = radioField(
    t('rule'),
    fairnesses.map((one) => [one, t(`rule.${FAIR_RULES[one]}`), t(`rule.${FAIR_RULES[one]}.about`)]),
    settings.fairness,
    (fairness) => change({ fairness, noGuess: settings.noGuess && fairness !== 'forgiving' }),
  );
  const details = el('div', { class: 'stack' });

  function showWhatApplies() {
    Object.assign(noGuess.lastChild ?? {}, { checked: settings.noGuess });
    fairness.querySelectorAll('input')[fairnesses.indexOf(settings.fairness)].checked = true;
    fill(
      details,
      settings.noGuess ? gradeField(change) : firstClickField(change),
      !isFair(settings) && flagsField(change),
    );
  }
  showWhatApplies();
  const isInUse = /** @type {const} */ (['fairness', 'grade', 'firstClick', 'winByFlags']).some(
    (name) => settings[name] !== DEFAULTS[name],
  );
  return [
    withAbout(noGuess, t('rule.no-guess.about')),
    el('details', { id: 'more-rules', open: isInUse }, el('summary', {}, t('levels.rules')), fairness, details),
  ];
}

/** @typedef {(change: (changes: Changes) => void) => HTMLElement} RuleField */

/** @type {RuleField} */
const gradeField = (change) =>
  withAbout(
    selectField(
      t('grade'),
      GRADES.map((one) => [one, t(`grade.${one}.long`)]),
      settings.grade,
      (grade) => change({ grade }),
    ),
    t('grade.about'),
  );

/** @type {RuleField} */
function firstClickField(change) {
  const starts = FIRST_CLICKS.filter((one) => one !== 'random' || !isFair(settings));
  return selectField(
    t('setting.firstClick'),
    starts.map((one) => [one, t(`deal.${one}`)]),
    starts.includes(settings.firstClick) ? settings.firstClick : 'safe',
    (firstClick) => change({ firstClick }),
  );
}

/** @type {RuleField} */
const flagsField = (change) =>
  withAbout(
    switchField(t('setting.winByFlags'), settings.winByFlags, (winByFlags) => change({ winByFlags })),
    t('setting.winByFlags.about'),
  );
