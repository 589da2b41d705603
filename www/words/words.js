/** Messages, numbers and runs of text, in one language at a time. The page has one of these, and each element its own. */
import { Emitter } from '../emitter.js';
import { localeOf } from './choose-language.js';
import { fetchPartsInUse, languages } from './parts.js';

/** @typedef {{ translated: [] }} Events */

/** @type {Set<Words<never>>} */
const inUse = new Set();

/** Fetches the parts that scripts have named since each language was set. */
export const fetchNewWords = () => Promise.all([...inUse].map((words) => words.fetchNewParts()));

/**
 * Its functions are fields, so that they can be taken out by name.
 * @template {import('./parts.js').Part} [Named='first']
 * @extends {Emitter<Events>}
 */
export class Words extends Emitter {
  /** Empty until the first messages have arrived. */
  language = '';
  /** For `Intl`: the language, as the reader's region writes numbers and dates in it. */
  locale = '';
  #wishes;
  #wantedLast = '';
  /** @type {import('./parts.js').Messages} */
  #messages = {};

  /** @param {readonly string[]} [wishes] the reader's own locales */
  constructor(wishes = []) {
    super();
    this.#wishes = wishes;
  }

  /** @param {AbortSignal} [until] Till then, it gets the parts that later scripts name. */
  keepUp(until) {
    inUse.add(this);
    until?.addEventListener('abort', () => inUse.delete(this));
    return this;
  }

  /** @param {string} tag one of `languages()` */
  setLanguage(tag) {
    this.#wantedLast = tag;
    return this.#translate(tag, () => tag === this.#wantedLast);
  }

  /** @param {string} tag is taken if there is no other language by the time that it arrives */
  standIn(tag) {
    return this.#translate(tag, () => !this.language);
  }

  /** @type {(tag: string, isStillWanted: () => boolean) => Promise<void>} */
  async #translate(tag, isStillWanted) {
    const fetched = await fetchPartsInUse(tag);
    if (tag === this.language || !isStillWanted()) return;
    [this.#messages, this.language, this.locale] = [fetched, tag, localeOf(tag, this.#wishes, languages())];
    this.emit('translated');
  }

  async fetchNewParts() {
    const tag = this.language;
    const fetched = tag && (await fetchPartsInUse(tag));
    if (tag === this.language) Object.assign(this.#messages, fetched);
  }

  /** @type {(key: string, values?: import('./parts.js').Values) => string} */
  #lookUp = (key, values = {}) => {
    const filled = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? this.#counted(value) : value,
    ]);
    return this.#messages[key] ? String(this.#messages[key](Object.fromEntries(filled))) : key;
  };

  /** @param {number} count A message chooses its plural by the number, and shows it as the locale writes it. */
  #counted = (count) => ({
    [Symbol.toPrimitive]: (/** @type {string} */ hint) => (hint === 'number' ? count : this.number(count)),
  });

  /** @type {import('./parts.js').Translate<Named>} */
  t = this.#lookUp;

  /** @param {unknown} error Gives it as a sentence for the player. */
  explainError = (error) => {
    const { code, details = {}, message = String(error) } = Object(error);
    // The engine counts from 0, and people from 1.
    const place = { column: details.x + 1, row: details.y + 1 };
    const keys = [details.x !== undefined && `error.${code}.at`, `error.${code}`];
    const key = keys.find((key) => key && key in this.#messages);
    return key ? this.#lookUp(key, { ...details, ...place }) : this.#lookUp('error.unexpected', { message });
  };

  /** @type {(...sentences: unknown[]) => string} One after another, without those that are false or empty. */
  paragraph = (...sentences) => sentences.filter(Boolean).join(this.#lookUp('space'));

  /**
   * Phrases with commas between them, without those that are false or empty. `Intl.ListFormat` has no such list in
   * Chinese: it adds "and", uses the comma for nouns, or leaves the commas out.
   * @param {unknown[]} phrases
   */
  commaList = (...phrases) => phrases.filter(Boolean).join(this.#lookUp('comma'));

  /** @param {number[]} place a column and a row, counted from 0 */
  place = ([column, row]) => this.#lookUp('cell.place', { row: row + 1, column: column + 1 });

  /** @type {(options: Intl.NumberFormatOptions) => (value: number) => string} Formatters are slow to make, so it keeps them. */
  #numberFormat(options) {
    /** @type {Record<string, Intl.NumberFormat>} */
    const byLanguage = {};
    return (value) => {
      byLanguage[this.language] ??= new Intl.NumberFormat(this.locale, { useGrouping: 'min2', ...options });
      return byLanguage[this.language].format(value);
    };
  }

  /** With separators from 10,000 on. */
  number = this.#numberFormat({});
  #asPercent = this.#numberFormat({ style: 'percent' });
  #withDecimals = [1, 2].map((minimumFractionDigits) => this.#numberFormat({ minimumFractionDigits }));

  /** @type {(value: number, digits: 1 | 2) => string} Rounded by `toFixed`, like the exported figures: Intl breaks ties otherwise. */
  decimal = (value, digits) => this.#withDecimals[digits - 1](Number(value.toFixed(digits)));

  /** @param {number} ms */
  seconds = (ms) => this.#lookUp('unit.seconds', { n: this.decimal(Math.floor(ms / 10) / 100, 2) });

  /** @param {number} ratio which may pass 1 */
  roundedPercent = (ratio) => this.#asPercent(Math.round(ratio * 100) / 100);

  /**
   * A chance as a whole percentage, in which 0 and 100 mean certainty.
   * @param {number} chance
   * @param {(ratio: number) => string} write
   */
  percent = (chance, write = this.roundedPercent) => {
    const rounded = Math.round(chance * 100);
    if (rounded === 0 && chance > 0) return `<${write(0.01)}`;
    return rounded === 100 && chance < 1 ? `>${write(0.99)}` : write(chance);
  };
}
