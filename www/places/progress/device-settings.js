/** Which of a backup's settings a restore takes. */
import { maxMines } from '../../engine/core.js';
import { ifSound } from '../../store/form.js';
import { chosenSettings, DEFAULTS, isSoundSetting } from '../../store/settings.js';
import { usesFingers } from '../../widgets/device.js';

/** These suit one kind of screen, controls or browser. */
const OF_THE_DEVICE = [
  'cellSize',
  'holdMs',
  'swapTapAndHold',
  'vibration',
  'sound',
  'leftChords',
  'keys',
  'keysAtPointer',
];
/** In CSS pixels, the shorter side of a phone's screen is under this. */
const PHONE_SIDE = 600;

export function kindOfDevice() {
  if (Math.min(screen.width, screen.height) < PHONE_SIDE) return 'phone';
  return usesFingers() ? 'tablet' : 'computer';
}

/** @param {[name: string, value: unknown]} setting */
function isUsable(setting) {
  const { width, height, mines, shape } = Object(setting[1]);
  return (
    isSoundSetting(setting) &&
    (setting[0] !== 'level' || ifSound(() => mines <= maxMines(width, height, 'random', shape)))
  );
}

/**
 * What was chosen on this device stays.
 * @param {unknown} stored
 * @param {unknown} [device] older backups do not say
 * @returns {{ taken: Partial<import('../../store/settings.js').Settings>, damaged: number }}
 */
export function settingsToRestore(stored, device = kindOfDevice()) {
  const { version, values } = Object(stored);
  if (version !== 1 || typeof values !== 'object' || !values) return { taken: {}, damaged: 1 };
  const chosen = chosenSettings();
  const usable = Object.entries(values).filter(isUsable);
  const taken = usable.filter(([name, value]) => {
    const isUsual = JSON.stringify(value) === JSON.stringify(Object(DEFAULTS)[name] ?? value);
    const suitsDevice = name !== 'knowsOfErasure' && (device === kindOfDevice() || !OF_THE_DEVICE.includes(name));
    return !isUsual && suitsDevice && !Object.hasOwn(chosen, name);
  });
  return { taken: Object.fromEntries(taken), damaged: Object.keys(values).length - usable.length };
}
