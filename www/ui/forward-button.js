import { button } from '../widgets/dom.js';
import { guarded } from './notices.js';

/** @type {(label: string, run: () => unknown, isMain?: boolean) => HTMLElement} The button that goes on. */
export const forwardButton = (label, run, isMain = true) =>
  Object.assign(button(label, guarded(run), isMain ? 'primary' : ''), { id: 'page-forward' });
