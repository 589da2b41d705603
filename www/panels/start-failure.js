import { language, t } from '../language.js';
import { byId, reloadPage } from '../ui/page.js';
import { button, el } from '../widgets/dom.js';

/** @param {unknown} error Without words, only the advice that came with the page is shown. */
export function showStartFailure(error) {
  const [hasWasm, advice] = [typeof WebAssembly !== 'undefined', byId('no-script')];
  byId('trouble').hidden = false;
  byId('app').hidden = true;
  advice.hidden = !hasWasm && Boolean(language());
  if (!language()) return;
  advice.before(el('p', {}, t(hasWasm ? 'start.failed' : 'start.no-wasm')));
  advice.after(el('p', { class: 'quiet', dir: 'auto' }, String(error)), button(t('reload'), reloadPage, 'primary'));
}
