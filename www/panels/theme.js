/** Keeps the page's theme in step with the settings and the system. */
import { PALETTES, systemPalette } from '../board/palettes.js';
import { load } from '../download.js';
import { settings, settingsEvents } from '../store/settings.js';
import { el } from '../ui/dom.js';
import { notifyErrorOnce } from '../ui/notices.js';

/** @param {import('../board/board.js').Board} board Resolves once the first theme is whole. */
export function followTheme(board) {
  const queries = ['prefers-color-scheme: dark', 'prefers-contrast: more', 'forced-colors: active'];
  const [dark, moreContrast, forced] = queries.map((query) => matchMedia(`(${query})`));
  const root = document.documentElement;
  function apply() {
    const system = moreContrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
    const theme = settings.theme === 'auto' ? system : settings.theme;
    root.dataset.theme = theme;
    const pageColour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('[name=theme-color]')?.setAttribute('content', pageColour);
    board.renderer.restyle(forced.matches ? systemPalette(systemColour) : PALETTES[theme]);
    return theme === 'classic' && load(import('./classic.js')).catch(notifyErrorOnce);
  }
  for (const query of [dark, moreContrast, forced]) query.addEventListener('change', apply);
  let chosen = settings.theme;
  settingsEvents.on('change', () => {
    if (chosen !== settings.theme) apply();
    chosen = settings.theme;
  });
  return apply();
}

/** @param {string} name */
function systemColour(name) {
  const probe = document.body.appendChild(el('i'));
  probe.style.cssText = `forced-color-adjust: none; color: ${name}`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
