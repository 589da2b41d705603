/** Tells the player what a move did, and when the page itself is in trouble. */
import { t } from '../language.js';
import { storageTrouble } from '../store/local.js';
import { settings } from '../store/settings.js';
import { button, byId, el, fill } from '../ui/dom.js';
import { announce, guarded, notify, nudge } from '../ui/notices.js';

/** Speed players restart all the time, so only a game this long gets the offer to come back. */
const WORTH_KEEPING_MS = 20_000;

/** @param {import('../app.js').App} app */
export function giveFeedback({ session, board }) {
  const sound = guarded(async (/** @type {import('../engine/core.js').Outcome} */ outcome) =>
    (await import('../play/sound.js')).playSound(outcome),
  );

  session.on('moved', ({ cell }, outcome) => {
    if (settings.sound) sound(outcome);
    if (cell === null) return;
    const { tiles, minesLeft } = session.state;
    if (outcome.kind === 'nothing') {
      // A click on empty ground chords nothing, and to the player it is simply open.
      nudge(t(`nudge.${outcome.reason === 'nothing-to-open' && tiles[cell] === 0 ? 'already-open' : outcome.reason}`));
      board.renderer.shake(cell);
    } else if (outcome.status === 'won') {
      board.renderer.cheer(cell);
    } else if (outcome.status === 'lost') {
      if (settings.vibration) navigator.vibrate?.([60, 40, 120]);
    } else {
      announce(t(`said.${outcome.kind}`, { n: outcome.opened, left: minesLeft }));
    }
  });

  let withdrawOffer = () => {};
  let previous = session.options;
  session.on('replaced', (abandoned) => {
    const { width, height, mines, deal } = session.options;
    const isOtherKind = width !== previous.width || mines !== previous.mines || deal !== previous.deal;
    previous = session.options;
    announce(t(session.inProgress ? 'said.resumed' : 'said.new-game', { width, height, mines }));
    withdrawOffer();
    if (!abandoned || (abandoned.clockMs < WORTH_KEEPING_MS && !isOtherKind)) return;
    withdrawOffer = notify(t('abandoned'), { action: [t('abandoned.undo'), () => session.goBack()] });
  });
  session.on('moved', () => withdrawOffer());
}

/** Listens at once. Its notices wait for the returned function, since the language is not known yet. */
export function reportStorageTrouble() {
  /** @type {Set<string>} */
  const troubles = new Set();
  let canSpeak = false;
  /** @param {string} key */
  const tell = (key) => notify(t(key), { lasting: true });
  /** @param {string} key */
  function note(key) {
    if (canSpeak && !troubles.has(key)) tell(key);
    troubles.add(key);
  }
  storageTrouble.on('refused', () => note('storage.refused'));
  storageTrouble.on('unreadable', (name) => note(name === 'settings' ? 'storage.bad-settings' : 'storage.bad-game'));
  return () => {
    canSpeak = true;
    troubles.forEach(tell);
  };
}

/** @param {unknown} error */
export function showStartFailure(error) {
  const advice = typeof WebAssembly === 'undefined' ? 'start.no-wasm' : 'start.failed';
  const reload = button(t('reload'), () => location.reload(), 'primary');
  fill(
    byId('trouble'),
    el('h1', {}, t('start.title')),
    el('p', {}, t(advice)),
    el('p', { class: 'quiet' }, String(error)),
    reload,
  );
  byId('trouble').hidden = false;
  byId('app').hidden = true;
}
