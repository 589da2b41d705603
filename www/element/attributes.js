/** What an element's attributes ask for. A bad one throws, with the values that would do. */
import { load } from '../download.js';
import { THEMES } from '../frame/theme.js';
import { levelsIn } from '../game/levels.js';
import { chooseLanguage } from '../words/choose-language.js';
import { languages } from '../words/parts.js';

/**
 * @typedef {import('../engine/core.js').Options} Options
 * @typedef {{ theme: (typeof THEMES)[number], hasHint: boolean }} Look
 */

/** A change of one of these starts afresh. */
export const CONTENT_ATTRIBUTES = ['link', 'level', 'shape', 'rules', 'seed'];
export const LOOK_ATTRIBUTES = ['theme', 'lang', 'hint'];

/** @type {Record<string, Partial<Options>>} */
const RULES = {
  classic: {},
  'no-guess': { deal: 'no-guess' },
  forgiving: { fairness: 'forgiving' },
  strict: { fairness: 'strict' },
};

export class BadAttribute extends Error {
  /**
   * @param {Element} element
   * @param {string} name
   * @param {readonly string[]} choices
   */
  constructor(element, name, choices) {
    super(`${name}="${element.getAttribute(name)}"`);
    this.choices = choices;
  }
}

/** @type {(element: Element, name: string) => string} As in HTML's own, case and outer spaces do not count. */
const keywordIn = (element, name) => element.getAttribute(name)?.trim().toLowerCase() ?? '';

/** @type {<Choice extends string>(element: Element, name: string, choices: readonly Choice[]) => Choice} By default the first. */
function oneOf(element, name, choices) {
  const given = keywordIn(element, name);
  const chosen = choices.find((choice) => !given || choice === given);
  if (!chosen) throw new BadAttribute(element, name, choices);
  return chosen;
}

/** @param {Element} element React writes "undefined" there when the prop is taken away. */
const ownLanguage = (element) => keywordIn(element, 'lang').replace(/^(undefined|null)$/, '');

/** @param {Element} element Its own, or else the first that we speak of its page's and its reader's. */
export function languageOf(element) {
  const wishes = [ownLanguage(element), element.parentElement?.closest('[lang]')?.getAttribute('lang') ?? ''];
  return chooseLanguage([...wishes, ...navigator.languages], languages());
}

/** @type {(element: Element) => Look} */
export function readLook(element) {
  const language = ownLanguage(element);
  if (language && !chooseLanguage([language], languages(), '')) throw new BadAttribute(element, 'lang', languages());
  // Some frameworks write a boolean out.
  const hasHint = element.hasAttribute('hint') && oneOf(element, 'hint', ['hint', 'true', 'false']) !== 'false';
  return { theme: oneOf(element, 'theme', THEMES), hasHint };
}

/** @type {(element: Element) => Promise<{ link: string } | Options>} */
export async function readContent(element) {
  if (keywordIn(element, 'link')) return { link: String(element.getAttribute('link')) };
  const rules = RULES[oneOf(element, 'rules', Object.keys(RULES))];
  return { ...(await readLevel(element)), ...rules, seed: element.getAttribute('seed') || undefined };
}

/** @type {(element: Element) => Promise<import('../game/levels.js').Level>} */
async function readLevel(element) {
  const shape = keywordIn(element, 'shape')
    ? oneOf(element, 'shape', (await load(import('../board/shapes/all.js'))).SHAPES)
    : 'square';
  const [size, width, height, mines] =
    /^(\d{1,7}) ?[x×] ?(\d{1,7}) ?[x×] ?(\d{1,7})$/.exec(keywordIn(element, 'level')) ?? [];
  if (size) return { width: Number(width), height: Number(height), mines: Number(mines), shape };
  const levels = levelsIn(shape);
  // The last is an example of a size, and so has been dealt with.
  return levels[oneOf(element, 'level', [...Object.keys(levels), '12x10x20'])];
}
