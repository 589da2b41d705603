/** In the strip, the way from a day's board to its puzzle, and to the calendar. */
import { languageEvents, wordsFrom } from '../../language.js';
import { button, byId, fill, iconButton } from '../../ui/dom.js';
import '../../ui/later-styles.js';

const t = wordsFrom('play');

/**
 * The other of a day's two, and its address.
 * @param {import('../../store/provenance.js').Provenance} provenance
 */
export function otherOfDay({ day, tier }) {
  const kind = tier === null ? 'daily-puzzle' : 'daily';
  return { kind, address: `#${kind}=${day}` };
}

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showDayBar({ session, router }, life) {
  const bar = byId('day-bar');
  function show() {
    bar.toggleAttribute('hidden', life.aborted || !session.provenance.day);
    if (bar.hidden) return;
    const { kind, address } = otherOfDay(session.provenance);
    const other = button(t(kind === 'daily' ? 'daily.board' : 'puzzle'), () => router.go(address));
    other.ariaLabel = other.title = t(`daily.open.${kind}`);
    fill(
      bar,
      other,
      iconButton('day', t('calendar'), () => router.go('#calendar')),
    );
  }
  session.on('replaced', show, life);
  languageEvents.on('translated', show, life);
  life.addEventListener('abort', show);
  show();
}
