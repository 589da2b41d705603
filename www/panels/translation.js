/** Keeps the page's language in step with the settings and the browser. */
import { failure } from '../failure.js';
import { language, pageWords, t } from '../language.js';
import { settings, settingsEvents } from '../store/settings.js';
import { endTrouble, explainWait, PATIENCE_MS, reportTrouble, unlessSlow } from '../trouble.js';
import { announce } from '../ui/notices.js';
import { chooseLanguage } from '../words/choose-language.js';
import { languages } from '../words/parts.js';

/** @type {(element: Element, attribute: string) => string} */
const wordsIn = (element, attribute) =>
  t(/** @type {import('../words/parts.js').Key} */ (element.getAttribute(attribute)));

function translatePage() {
  Object.assign(document.documentElement, { lang: language(), dir: t('writing-direction') });
  document.title = t('title');
  const manifest = language() === 'en' ? 'manifest' : language();
  document.querySelector('[rel=manifest]')?.setAttribute('href', `./${manifest}.webmanifest`);
  announce('');
  for (const element of document.querySelectorAll('[data-text]')) {
    element.textContent = wordsIn(element, 'data-text');
  }
  for (const element of document.querySelectorAll('[data-label]')) {
    const label = wordsIn(element, 'data-label');
    element.setAttribute('aria-label', label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

/** @type {(tag: string, name: string) => { ownWords: string }} One of the lines that came with the page, in every language. */
function inOwnWords(tag, name) {
  Object(window).sayEarly?.(tag);
  return { ownWords: `\u2068${document.querySelector(`[data-early=${name}]`)?.textContent}\u2069` };
}

async function fetchChosen() {
  const tag = chooseLanguage([settings.language, ...navigator.languages], languages());
  endTrouble('language');
  try {
    await explainWait(pageWords.setLanguage(tag), 'language', 'slow-language', inOwnWords(tag, 'slow'));
  } catch {
    reportTrouble('language', {
      error: failure('no-language', inOwnWords(tag, 'reload')),
      wayOn: ['try-again', fetchChosen],
    });
  }
}

/** Resolves once the page has words: the player's own, or a stand-in's if those are slow or cannot be had. */
export async function followLanguage() {
  let chosen = settings.language;
  settingsEvents.on('change', () => {
    if (chosen === settings.language) return;
    chosen = settings.language;
    fetchChosen();
  });
  addEventListener('online', fetchChosen);
  pageWords.on('translated', translatePage);

  const own = fetchChosen();
  await unlessSlow(own, PATIENCE_MS * 0.75);
  if (!language()) await Promise.race([own, pageWords.standIn('en').catch(() => own)]);
  // Offline, only a language that was used before is to be had.
  for (const tag of languages()) if (!language()) await pageWords.standIn(tag).catch(() => {});
  if (!language()) throw failure('no-language');
}
