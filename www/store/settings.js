/** The player's choices. Each change is merged into what is stored, so two tabs keep each other's. */
import { Emitter } from '../emitter.js';
import { StoredForm } from './form.js';
import { hasShape, isBetween, isLevel, isOneOf, isRange, isSwitch, isText } from './shapes.js';
import { deviceStore, onStored, reportFullStorage } from './storage.js';

const NAME = 'settings';

export const THEMES = /** @type {const} */ (['auto', 'light', 'dark', 'classic', 'contrast']);
export const FIRST_CLICKS = /** @type {const} */ (['opening', 'safe', 'random']);
export const GRADES = /** @type {const} */ (['any', 'easy', 'medium', 'hard']);
const FAIRNESSES = /** @type {const} */ (['off', 'forgiving', 'strict']);
export const CELL_SIZES = [0, 16, 20, 24, 28, 32, 40, 48, 64];
const HOLD_MS = { min: 150, max: 1000 };

const DEFAULTS = {
  level: { width: 9, height: 9, mines: 10 },
  noGuess: false,
  grade: /** @type {(typeof GRADES)[number]} */ ('any'),
  firstClick: /** @type {(typeof FIRST_CLICKS)[number]} */ ('opening'),
  fairness: /** @type {(typeof FAIRNESSES)[number]} */ ('off'),
  winByFlags: false,
  /** By level, as `WIDTHxHEIGHTxMINES`. */
  bbbvRanges: /** @type {Record<string, import('../engine/core.js').BbbvRange>} */ ({}),
  questionMarks: false,
  dimNumbers: false,
  markOverflagged: false,
  flagAround: false,
  autopilot: false,
  leftChords: true,
  holdMs: 350,
  swapTapAndHold: false,
  vibration: true,
  sound: false,
  hideClock: false,
  puzzleClock: false,
  /** 0 until one is chosen. */
  puzzleTier: 0,
  /** In CSS pixels; 0 fits the board to the window. */
  cellSize: 0,
  /** Whether a result gives 3BV/s and efficiency. */
  showsFigures: false,
  theme: /** @type {(typeof THEMES)[number]} */ ('auto'),
  language: 'auto',
  keysAtPointer: true,
  /** Only the keys that differ from the usual ones, by command. */
  keys: /** @type {Record<string, string>} */ ({}),
  playerName: '',
  hasPlayed: false,
  /** A daily board on which help was used, as version 1 noted it. The ledger holds the later ones. */
  assistedDay: '',
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, import('./shapes.js').Check>} Settings that are not named here are switches. */
const CHECKS = {
  level: isLevel,
  grade: isOneOf(...GRADES),
  firstClick: isOneOf(...FIRST_CLICKS),
  fairness: isOneOf(...FAIRNESSES),
  puzzleTier: isBetween(0, 5),
  holdMs: isBetween(HOLD_MS.min, HOLD_MS.max),
  cellSize: isOneOf(...CELL_SIZES),
  theme: isOneOf(...THEMES),
  language: isText,
  keys: (keys) => hasShape({})(keys) && Object.values(Object(keys)).every(isText),
  bbbvRanges: (ranges) => hasShape({})(ranges) && Object.values(Object(ranges)).every(isRange),
  playerName: isText,
  assistedDay: isText,
};

/** @type {import('./shapes.js').Check} Names that a later release added pass through, so that writing keeps them. */
function areSettings(values) {
  const given = Object(values);
  const isSound = (/** @type {string} */ name) => !(name in given) || (CHECKS[name] ?? isSwitch)(given[name]);
  return given === values && Object.keys(DEFAULTS).every(isSound);
}

/** @type {StoredForm<{ values: Partial<Settings> }>} */
const FORM = new StoredForm('settings', hasShape({ values: areSettings }));

/** @param {unknown} stored */
export const readSettings = (stored) => FORM.read(stored).values;

/** @type {Settings} */
export const settings = { ...DEFAULTS };
/** @type {Emitter<{ change: [] }>} */
export const settingsEvents = new Emitter();

export const storedSettings = () => FORM.write({ values: { ...settings } });

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  const values = { ...deviceStore.read(NAME, readSettings), ...changes };
  if (!deviceStore.write(NAME, FORM.write({ values }))) reportFullStorage();
  adopt(changes);
}

/** Loads the settings, and follows what other tabs do to them. */
export function followSettings() {
  const reread = () => adopt(deviceStore.read(NAME, readSettings) ?? {});
  onStored((name) => name === NAME && reread());
  addEventListener('pageshow', (event) => event.persisted && reread());
  reread();
}

/** @param {Partial<Settings>} values */
function adopt(values) {
  Object.assign(settings, Object.fromEntries(Object.entries(values).filter(([name]) => Object.hasOwn(DEFAULTS, name))));
  settingsEvents.emit('change');
}
