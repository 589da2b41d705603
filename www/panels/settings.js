/** The Settings dialog. */
import { THEMES } from '../frame/theme.js';
import { pageWords, wordsFrom } from '../language.js';
import { CELL_SIZES, changeSettings, settings } from '../store/settings.js';
import { openDialog } from '../ui/dialog.js';
import { selectField, switchField, withAbout } from '../ui/fields.js';
import { hasTouch, usesFingers } from '../widgets/device.js';
import { el } from '../widgets/dom.js';
import { keyEditor } from './key-editor.js';
import { languageField } from './language-field.js';

const t = wordsFrom('menus', 'play');

/** @typedef {import('../store/settings.js').Settings} Settings */

const COMFORTS = /** @type {const} */ (['dimNumbers', 'markOverflagged', 'lightsCounted', 'flagAround', 'autopilot']);
const HOLDS_MS = [150, 200, 250, 300, 350, 450, 600, 800, 1000];

export function openSettings() {
  const dialog = openDialog(t('settings'), ...controls());
  function translate() {
    const hadFocus = dialog.element.contains(document.activeElement);
    dialog.show(t('settings'), ...controls());
    if (hadFocus) dialog.element.querySelectorAll('select')[1].focus();
  }
  pageWords.on('translated', translate, dialog.closed);
}

/** Firefox for Android has the function, and reports success, but never vibrates. */
const canVibrate = () => 'vibrate' in navigator && !navigator.userAgent.includes('Firefox/');

/** @param {string} name of a setting */
const labelOf = (name) => t(`setting.${name}`);

function controls() {
  /** @type {(name: keyof Settings, value: unknown) => void} */
  const change = (name, value) => changeSettings({ [name]: value });
  /** @param {keyof Settings} name */
  const toggle = (name) => switchField(labelOf(name), Boolean(settings[name]), (on) => change(name, on));
  /** @type {<Name extends 'theme' | 'cellSize' | 'holdMs'>(name: Name, values: readonly Settings[Name][], label: (value: Settings[Name]) => string) => HTMLElement} */
  const choose = (name, values, label) =>
    selectField(
      labelOf(name),
      values.map((value) => [value, label(value)]),
      settings[name],
      (value) => change(name, value),
    );
  /** @type {(title: string, isOpen: boolean, ...fields: import('../widgets/dom.js').Child[]) => HTMLElement} */
  const section = (title, isOpen, ...fields) => el('details', { open: isOpen }, el('summary', {}, title), ...fields);
  return [
    choose('theme', THEMES, (theme) => t(`theme.${theme}`)),
    languageField(labelOf('language'), (tag) => change('language', tag)),
    choose('cellSize', CELL_SIZES, (n) => (n ? t('unit.pixels', { n }) : t('cell-size.auto'))),
    toggle('sound'),
    toggle('hideClock'),
    toggle('puzzleClock'),
    toggle('questionMarks'),
    section(
      t('settings.comforts'),
      COMFORTS.some((name) => settings[name]),
      ...COMFORTS.map((name) => withAbout(toggle(name), t(`setting.${name}.about`))),
    ),
    section(
      t('levels.speed'),
      settings.clockTenths || settings.livePace,
      toggle('clockTenths'),
      withAbout(toggle('livePace'), t('setting.livePace.about')),
    ),
    section(
      t('settings.touch'),
      hasTouch(),
      choose('holdMs', HOLDS_MS, (n) => t('unit.ms', { n })),
      withAbout(toggle('swapTapAndHold'), t('setting.swapTapAndHold.about')),
      canVibrate() && toggle('vibration'),
    ),
    section(t('settings.mouse'), !usesFingers(), toggle('leftChords'), toggle('keysAtPointer')),
    section(t('settings.keys'), false, keyEditor()),
  ];
}
