/** Keeps the page's theme in step with the settings. */
import { themer } from '../frame/theme.js';
import { settings, settingsEvents } from '../store/settings.js';
import { notifyErrorOnce } from '../ui/notices.js';

/** @param {import('../board/board.js').Board} board Resolves once the first theme is whole. */
export function followTheme(board) {
  const root = document.documentElement;
  const setTheme = themer(board, root, apply);
  async function apply() {
    await setTheme(settings.theme).catch(notifyErrorOnce);
    const pageColour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('[name=theme-color]')?.setAttribute('content', pageColour);
  }
  let chosen = settings.theme;
  settingsEvents.on('change', () => {
    if (chosen !== settings.theme) apply();
    chosen = settings.theme;
  });
  return apply();
}
