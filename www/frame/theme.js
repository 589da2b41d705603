/** Keeps the colours of a board, and of what is around it, in step with a choice and with the system. */
import { PALETTES, systemPalette } from '../board/palettes.js';
import { el } from '../widgets/dom.js';

export const THEMES = /** @type {const} */ (['auto', 'light', 'dark', 'classic', 'contrast']);

/**
 * Returns what applies the choice. It resolves once the theme is whole, which for Classic takes a script.
 * @param {import('../board/board.js').Board} board
 * @param {HTMLElement} themed gets `data-theme`
 * @param {() => unknown} onSystemChange
 */
export function themer(board, themed, onSystemChange) {
  const { load, until: signal } = board.host;
  const queries = ['prefers-color-scheme: dark', 'prefers-contrast: more', 'forced-colors: active'];
  const [dark, moreContrast, forced] = queries.map((query) => matchMedia(`(${query})`));
  for (const query of [dark, moreContrast, forced]) query.addEventListener('change', onSystemChange, { signal });

  /** @param {string} name */
  function systemColour(name) {
    const probe = themed.appendChild(el('i'));
    probe.style.cssText = `forced-color-adjust: none; color: ${name}`;
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color;
  }

  return async (/** @type {(typeof THEMES)[number]} */ choice) => {
    const system = moreContrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
    const theme = choice === 'auto' ? system : choice;
    themed.dataset.theme = theme;
    board.renderer.restyle(forced.matches ? systemPalette(systemColour) : PALETTES[theme]);
    if (theme === 'classic') (await load(import('./classic.js'))).addClassicLook(board);
  };
}
