/** The player's choices. Each change is merged into what is stored, so two tabs keep each other's. */
import * as v from 'valibot';
import { USUAL_CONTROLS } from '../board/host.js';
import { Emitter } from '../emitter.js';
import { failure } from '../failure.js';
import { THEMES } from '../frame/theme.js';
import { LEVELS } from '../game/levels.js';
import { endTrouble, reportTrouble } from '../trouble.js';
import { StoredForm } from './form.js';
import { between, LEVEL, RANGE } from './schemas.js';
import { deviceStore, onStored } from './storage.js';

const NAME = 'settings';

export const FIRST_CLICKS = /** @type {const} */ (['opening', 'safe', 'random']);
export const GRADES = /** @type {const} */ (['any', 'easy', 'medium', 'hard']);
const FAIRNESSES = /** @type {const} */ (['off', 'forgiving', 'strict']);
export const CELL_SIZES = [0, 16, 20, 24, 28, 32, 40, 48, 64];
const HOLD_MS = { min: 150, max: 1000 };

export const DEFAULTS = {
  ...USUAL_CONTROLS,
  level: /** @type {import('../game/levels.js').Level} */ (LEVELS.beginner),
  noGuess: false,
  grade: /** @type {(typeof GRADES)[number]} */ ('any'),
  firstClick: /** @type {(typeof FIRST_CLICKS)[number]} */ ('opening'),
  fairness: /** @type {(typeof FAIRNESSES)[number]} */ ('off'),
  winByFlags: false,
  /** By level, as in `9x9x10` or `9x9x10hex`. */
  bbbvRanges: /** @type {Record<string, import('../engine/core.js').BbbvRange>} */ ({}),
  questionMarks: false,
  dimNumbers: false,
  markOverflagged: false,
  flagAround: false,
  autopilot: false,
  swapTapAndHold: false,
  sound: false,
  hideClock: false,
  /** 3BV/s and the estimated time, during a game. */
  livePace: false,
  puzzleClock: false,
  /** 0 until one is chosen. */
  puzzleTier: 0,
  puzzleShape: 'square',
  /** In CSS pixels; 0 fits the board to the window. */
  cellSize: 0,
  /** Whether a result gives 3BV/s and efficiency. */
  showsFigures: false,
  theme: /** @type {(typeof THEMES)[number]} */ ('auto'),
  language: 'auto',
  playerName: '',
  /** Whether a game or a lesson has been played to its end. */
  hasPlayed: false,
  /** The shapes, other than the square, in which a game has been played to its end. */
  knownShapes: /** @type {string[]} */ ([]),
  /** Whether the player was told that this browser erases a site after a week away. */
  knowsOfErasure: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, v.GenericSchema>} */
const SCHEMAS = {
  level: LEVEL,
  grade: v.picklist(GRADES),
  firstClick: v.picklist(FIRST_CLICKS),
  fairness: v.picklist(FAIRNESSES),
  puzzleTier: between(0, 5),
  holdMs: between(HOLD_MS.min, HOLD_MS.max),
  cellSize: v.picklist(CELL_SIZES),
  theme: v.picklist(THEMES),
  language: v.string(),
  keys: v.record(v.string(), v.string()),
  bbbvRanges: v.record(v.string(), RANGE),
  playerName: v.string(),
  puzzleShape: v.string(),
  knownShapes: v.array(v.string()),
};

/** @type {(entry: [name: string, value: unknown]) => boolean} Names that a later release added pass, so that writing keeps them. */
export const isSoundSetting = ([name, value]) =>
  !Object.hasOwn(DEFAULTS, name) || v.is(SCHEMAS[name] ?? v.boolean(), value);

const VALUES = v.pipe(
  v.record(v.string(), v.unknown()),
  v.check((values) => Object.entries(values).every(isSoundSetting)),
);
export const SETTINGS_FORM = new StoredForm('settings', v.object({ values: VALUES }));

/** @type {Settings} */
export const settings = { ...DEFAULTS };
/** @type {Emitter<{ change: [] }>} */
export const settingsEvents = new Emitter();

/** @type {() => Partial<Settings>} Those that were ever changed on this device. */
export const chosenSettings = () => deviceStore.read(NAME, SETTINGS_FORM.read)?.values ?? {};

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  if (deviceStore.write(NAME, SETTINGS_FORM.write({ values: { ...chosenSettings(), ...changes } })))
    endTrouble('settings');
  else reportTrouble('settings', { error: failure('settings-refused') });
  adopt(changes);
}

/** Loads the settings, and follows what other tabs do to them. */
export function followSettings() {
  const reread = () => adopt(chosenSettings());
  onStored((name) => name === NAME && reread());
  addEventListener('pageshow', (event) => event.persisted && reread());
  reread();
}

/** @param {Partial<Settings>} values */
function adopt(values) {
  Object.assign(settings, Object.fromEntries(Object.entries(values).filter(([name]) => Object.hasOwn(DEFAULTS, name))));
  settingsEvents.emit('change');
}
