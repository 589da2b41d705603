/** Keeps the page's theme and language in step with the settings and the system. */
import { PALETTES, systemPalette } from '../board/palettes.js';
import { failure } from '../failure.js';
import { languageEvents, setLanguage, t } from '../language.js';
import { settings, settingsEvents } from '../store/settings.js';
import { endTrouble, explainWait, PATIENCE_MS, reportTrouble, unlessSlow } from '../trouble.js';
import { el } from '../ui/dom.js';
import { announce } from '../ui/notices.js';

function translatePage() {
  document.title = t('title');
  announce('');
  for (const element of document.querySelectorAll('[data-text]')) {
    element.textContent = t(element.getAttribute('data-text') ?? '');
  }
  for (const element of document.querySelectorAll('[data-label]')) {
    const label = t(element.getAttribute('data-label') ?? '');
    element.setAttribute('aria-label', label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

/** Resolves once the player's language is there, or once the game should start in English while that is fetched. */
export function followLanguage() {
  let chosen = settings.language;
  async function fetchWords() {
    endTrouble('language');
    try {
      await explainWait(setLanguage(chosen), 'language', 'slow-language');
    } catch {
      reportTrouble('language', { error: failure('no-language'), wayOn: ['try-again', fetchWords] });
    }
  }
  settingsEvents.on('change', () => {
    if (chosen === settings.language) return;
    chosen = settings.language;
    fetchWords();
  });
  addEventListener('online', fetchWords);
  languageEvents.on('translated', translatePage);
  translatePage();
  return unlessSlow(fetchWords(), PATIENCE_MS * 0.75);
}

/** @param {import('../board/board.js').Board} board */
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
  }
  for (const query of [dark, moreContrast, forced]) query.addEventListener('change', apply);
  let chosen = settings.theme;
  settingsEvents.on('change', () => {
    if (chosen !== settings.theme) apply();
    chosen = settings.theme;
  });
  apply();
}

/** @param {string} name */
function systemColour(name) {
  const probe = document.body.appendChild(el('i'));
  probe.style.cssText = `forced-color-adjust: none; color: ${name}`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
