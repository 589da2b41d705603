/** The player's choices. Each change is merged into what is stored, so two tabs keep each other's. */
import { Emitter } from '../emitter.js';
import { failure } from '../failure.js';
import { deviceShelf, PREFIX, storageTrouble } from './local.js';
import { hasShape, isBetween, isCount, isOneOf, isSwitch, isText } from './shapes.js';

const NAME = 'settings';
const VERSION = 1;

export const THEMES = /** @type {const} */ (['auto', 'light', 'dark', 'classic', 'contrast']);
export const FIRST_CLICKS = /** @type {const} */ (['opening', 'safe', 'random']);
export const GRADES = /** @type {const} */ (['any', 'easy', 'medium', 'hard']);
export const HOLD_MS = { min: 150, max: 1000 };

const DEFAULTS = {
  level: { width: 9, height: 9, mines: 10 },
  noGuess: false,
  grade: /** @type {(typeof GRADES)[number]} */ ('any'),
  firstClick: /** @type {(typeof FIRST_CLICKS)[number]} */ ('opening'),
  winByFlags: false,
  questionMarks: false,
  leftChords: true,
  holdMs: 350,
  swapTapAndHold: false,
  vibration: true,
  sound: false,
  hideClock: false,
  theme: /** @type {(typeof THEMES)[number]} */ ('auto'),
  language: 'auto',
  keysAtPointer: true,
  /** Only the keys that differ from the usual ones, by command. */
  keys: /** @type {Record<string, string>} */ ({}),
  playerName: '',
  hasPlayed: false,
  /** The latest daily board on which help was used. */
  assistedDay: '',
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, import('./shapes.js').Check>} Settings that are not named here are switches. */
const CHECKS = {
  level: hasShape({ width: isCount, height: isCount, mines: isCount }),
  grade: isOneOf(...GRADES),
  firstClick: isOneOf(...FIRST_CLICKS),
  holdMs: isBetween(HOLD_MS.min, HOLD_MS.max),
  theme: isOneOf(...THEMES),
  language: isText,
  keys: (keys) => hasShape({})(keys) && Object.values(Object(keys)).every(isText),
  playerName: isText,
  assistedDay: isText,
};

/**
 * The settings in a stored form. Names that a later release added pass through, so that writing keeps them.
 * @param {unknown} stored
 * @returns {Partial<Settings>}
 */
export function readSettings(stored) {
  if (!hasShape({ version: isOneOf(VERSION), values: hasShape({}) })(stored)) throw failure('damaged-settings');
  const { values } = Object(stored);
  const isSound = (/** @type {string} */ name) => !(name in values) || (CHECKS[name] ?? isSwitch)(values[name]);
  if (!Object.keys(DEFAULTS).every(isSound)) throw failure('damaged-settings');
  return values;
}

/** @type {Settings} */
export const settings = { ...DEFAULTS };
/** @type {Emitter<{ change: [] }>} */
export const settingsEvents = new Emitter();

export const storedSettings = () => ({ version: VERSION, values: { ...settings } });

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  const values = { ...deviceShelf.read(NAME, readSettings), ...changes };
  if (!deviceShelf.write(NAME, { version: VERSION, values })) storageTrouble.emit('refused');
  adopt(changes);
}

/** Loads the settings, and follows what other tabs do to them. */
export function followSettings() {
  const reread = () => adopt(deviceShelf.read(NAME, readSettings) ?? {});
  addEventListener('storage', (event) => event.key === PREFIX + NAME && reread());
  addEventListener('pageshow', (event) => event.persisted && reread());
  reread();
}

/** @param {Partial<Settings>} values */
function adopt(values) {
  Object.assign(settings, Object.fromEntries(Object.entries(values).filter(([name]) => Object.hasOwn(DEFAULTS, name))));
  settingsEvents.emit('change');
}
