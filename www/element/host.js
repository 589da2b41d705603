/** What an element gives its board, in place of the page's settings, notices and gate. */
import { USUAL_CONTROLS } from '../board/host.js';
import { load } from '../download.js';
import { partOf } from '../widgets/dom.js';
import { gateOf } from '../widgets/gate.js';
import { Opened } from '../widgets/opened.js';
import { voiceOf } from '../widgets/voice.js';
import { roomIn } from './fit.js';

const NOTICE_MS = 9000;
const ONLY_IN_THE_GAME =
  'odds pause undo supposeMine supposeSafe outlineGroup clearPencil beginner intermediate expert';

/** @param {boolean} hasHint A command with no key leaves that to the page. */
function controlsOf(hasHint) {
  const lacking = [...ONLY_IN_THE_GAME.split(' '), ...(hasHint ? [] : ['hint'])];
  return { ...USUAL_CONTROLS, keys: Object.fromEntries(lacking.map((command) => [command, ''])) };
}

/** @type {(root: ShadowRoot, words: import('../words/words.js').Words, hasHint: boolean, until: AbortSignal) => import('../board/host.js').Host} */
export function guestHost(root, words, hasHint, until) {
  const [app, voice] = [partOf(root, 'app'), voiceOf(root)];
  const notify = (/** @type {string} */ text) => voice.nudge(text, NOTICE_MS);
  return {
    ...voice,
    notify,
    root,
    words,
    until,
    isGuest: true,
    controls: controlsOf(hasHint),
    gate: gateOf(root, until),
    opened: new Opened(),
    room: () => roomIn(app),
    async load(importing) {
      const script = await load(importing);
      until.throwIfAborted();
      return script;
    },
    guarded:
      (work) =>
      async (...args) => {
        try {
          await work(...args);
        } catch (error) {
          if (Object(error).name !== 'AbortError') notify(words.explainError(error));
        }
      },
  };
}
