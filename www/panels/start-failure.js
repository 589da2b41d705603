import { language, t } from '../language.js';
import { byId, reloadPage } from '../ui/page.js';
import { button, el, fill } from '../widgets/dom.js';

/** @param {unknown} error */
export function showStartFailure(error) {
  byId('trouble').hidden = false;
  byId('app').hidden = true;
  byId('no-script').hidden = false;
  if (!language()) return;
  const advice = typeof WebAssembly === 'undefined' ? 'start.no-wasm' : 'start.failed';
  fill(
    byId('trouble'),
    el('h1', {}, t('start.title')),
    el('p', {}, t(advice)),
    el('p', { class: 'quiet' }, String(error)),
    button(t('reload'), reloadPage, 'primary'),
  );
}
