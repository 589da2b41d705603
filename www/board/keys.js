/** Which key does what. */

/** Each command's key until the player chooses another. */
export const USUAL_KEYS = {
  up: 'arrowup',
  down: 'arrowdown',
  left: 'arrowleft',
  right: 'arrowright',
  open: ' ',
  flag: 'f',
  read: 'r',
  next: 'j',
  status: 's',
  hint: 'h',
  odds: 'o',
  flagMode: 'm',
  newGame: 'n',
  pause: 'p',
  zoomIn: '+',
  zoomOut: '-',
  fit: '0',
  help: '?',
  beginner: '1',
  intermediate: '2',
  expert: '3',
  supposeMine: 'q',
  supposeSafe: 'w',
  outlineGroup: 'g',
  clearPencil: 'e',
  undo: 'u',
};

/** @typedef {keyof typeof USUAL_KEYS} Command */

/** @type {Record<string, Command>} These work as well, unless the player gives them to something else. */
const SPARE_KEYS = {
  arrowup: 'up',
  arrowdown: 'down',
  arrowleft: 'left',
  arrowright: 'right',
  enter: 'open',
  ' ': 'open',
  f2: 'newGame',
  '=': 'zoomIn',
};

/** @typedef {{ keys: Record<string, string> }} Controls */

/** @type {(controls: Controls) => Record<Command, string>} */
export const boundKeys = ({ keys }) => ({ ...USUAL_KEYS, ...keys });

/** @param {KeyboardEvent} event */
export const keyOf = (event) => (event.key ?? '').toLowerCase();

/**
 * @param {KeyboardEvent} event
 * @param {Controls} controls
 * @returns {Command | undefined}
 */
export function commandFor(event, controls) {
  const keys = boundKeys(controls);
  const commands = /** @type {Command[]} */ (Object.keys(USUAL_KEYS));
  /** @param {string | undefined} key */
  const find = (key) => commands.find((command) => keys[command] === key);
  return find(keyOf(event)) ?? SPARE_KEYS[keyOf(event)] ?? find(engravedKey(event));
}

/**
 * What a key would give on a Latin layout: a letter where the layout has another script, or a digit that needs Shift.
 * @param {KeyboardEvent} event
 */
function engravedKey({ key = '', code = '', shiftKey }) {
  const isOtherScript = /^(\p{M}|\p{L}(?<!\p{Script=Latin}))+$|^Process$/u.test(key);
  return (isOtherScript ? /^Key(\w)$/ : shiftKey ? null : /^Digit(\d)$/)?.exec(code)?.[1].toLowerCase();
}
