/** A labelled control, and a switch. */
import { el } from './dom.js';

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
