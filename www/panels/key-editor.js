/** The list in which the player gives each command a key. */
import { boundKeys, keyOf, USUAL_KEYS } from '../board/keys.js';
import { keyName } from '../frame/key-names.js';
import { pageWords, wordsFrom } from '../language.js';
import { changeSettings, settings } from '../store/settings.js';
import { button, el, fill } from '../widgets/dom.js';

const t = wordsFrom('menus');

/** @typedef {import('../board/keys.js').Command} Command */

export function keyEditor() {
  const editor = el('div', { class: 'stack' });

  /** @type {(command: Command, key: string) => void} */
  function bind(command, key) {
    const keys = boundKeys(settings);
    // Whichever command had the key takes this one's, so none is left without.
    const displaced = Object.entries(keys).filter(([, its]) => its === key);
    const swaps = Object.fromEntries(displaced.map(([other]) => [other, keys[command]]));
    changeSettings({ keys: { ...settings.keys, ...swaps, [command]: key } });
  }

  /** @param {Command} command */
  function row(command) {
    const current = () => keyName(pageWords, boundKeys(settings)[command]);
    let isListening = false;
    /** @param {boolean} on */
    const listen = (on) => {
      isListening = on;
      control.textContent = on ? t('settings.press-key') : current();
    };
    const control = button(current(), () => {
      listen(true);
      control.focus();
    });
    control.id = `key-${command}`;
    control.setAttribute('aria-labelledby', `${control.id}-name ${control.id}`);
    control.onblur = () => listen(false);
    control.onkeydown = (event) => {
      if (!isListening || ['Shift', 'Control', 'Alt', 'Meta', 'Tab', 'CapsLock'].includes(event.key)) return;
      event.preventDefault();
      if (event.key !== 'Escape') bind(command, keyOf(event));
      show();
    };
    return el('li', {}, el('span', { id: `${control.id}-name` }, t(`key.${command}`)), control);
  }

  function show() {
    const commands = /** @type {Command[]} */ (Object.keys(USUAL_KEYS));
    const reset = button(t('settings.reset-keys'), () => {
      changeSettings({ keys: {} });
      show();
    });
    fill(editor, el('ul', { class: 'list' }, ...commands.map(row)), reset);
  }

  show();
  return editor;
}
