/** Labelled controls. */
import { el } from '../widgets/dom.js';
import './later-styles.js';
import { LONGEST_LINE } from '../words/user-text.js';

let described = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => el('label', { class: 'field' }, el('span', {}, label), control);

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => unknown} onChange
 */
export function switchField(label, checked, onChange) {
  const input = el('input', { type: 'checkbox', role: 'switch', checked });
  input.onchange = () => onChange(input.checked);
  return field(label, input);
}

/** @type {(labelled: HTMLElement, about: string) => HTMLElement} Adds a line that says what a field does. */
export function withAbout(labelled, about) {
  const [name, control] = labelled.children;
  const line = el('small', { id: `about-${described++}` }, about);
  control.setAttribute('aria-label', String(name.textContent));
  control.setAttribute('aria-describedby', line.id);
  name.append(line);
  return labelled;
}

/**
 * @template {string | number} Value
 * @param {string} label
 * @param {[value: Value, label: string][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function selectField(label, choices, chosen, onChange) {
  const options = choices.map(([value, text]) => el('option', { value, selected: value === chosen }, text));
  const select = el('select', { 'aria-label': label }, ...options);
  select.onchange = () => onChange(choices[select.selectedIndex][0]);
  return field(label, select);
}

/**
 * One of a few choices, all on show, each with a line on what it does.
 * @template {string} Value
 * @param {string} label
 * @param {[value: Value, label: string, about: string][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function radioField(label, choices, chosen, onChange) {
  const name = `choice-${described++}`;
  const rows = choices.map(([value, text, about]) => {
    const input = el('input', { type: 'radio', name, checked: value === chosen, onchange: () => onChange(value) });
    return withAbout(field(text, input), about);
  });
  return el('div', { class: 'choices', role: 'radiogroup', 'aria-label': label }, ...rows);
}

/** @type {(value: string, attributes?: import('../widgets/dom.js').Attributes) => HTMLInputElement} For a name or a title. */
export const lineInput = (value, attributes) =>
  el('input', { type: 'text', dir: 'auto', maxlength: LONGEST_LINE, value, ...attributes });

/** @param {number | ''} value */
export const numberInput = (value) => el('input', { type: 'number', inputmode: 'numeric', step: 1, value });
