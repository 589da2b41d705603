/** A result's figures. Time, best time and speed come first, and the rest waits to be asked for. */
import { load } from '../../download.js';
import { decimal, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { allTotals } from '../../store/history.js';
import { changeSettings, settings, settingsEvents } from '../../store/settings.js';
import { switchField } from '../../ui/fields.js';
import { guarded } from '../../ui/notices.js';
import { figures } from '../../ui/tables.js';
import { el, fill } from '../../widgets/dom.js';
import { figureList, onceShown, speedFigures } from '../common/figure-list.js';
import { challengeLink } from '../race/challenge.js';
import '../../ui/later-styles.js';

const t = wordsFrom('play');

/** @type {(app: import('../../app.js').App, line: HTMLElement, section: HTMLElement, panel: AbortSignal) => void} */
export function fillResultFigures(app, line, section, panel) {
  const { session } = app;
  const [summary, { save, measures }] = [session.game.summary(), session.saved];
  const { timeMs, flags, rightFlags, bbbvPerSecond } = summary;
  const chief = figures([
    [t('figure.time'), seconds(timeMs)],
    [t('figure.best'), '–'],
    [t('figure.speed'), bbbvPerSecond === null ? '–' : t('unit.per-second', { n: decimal(bbbvPerSecond, 2) })],
  ]);
  async function fillBest() {
    const [best] = (await allTotals()).find(({ group }) => group === measures?.group)?.best ?? [];
    if (best) chief.querySelectorAll('dd')[1].textContent = seconds(best.timeMs);
  }
  // The best time is optional, so a failure is ignored.
  onceShown(chief, () => fillBest().catch(() => {}));

  const explained = figureList(summary);
  const flagged =
    flags > 0 && session.state.status === 'lost' && t('result.flags', { right: Number(rightFlags), n: flags });
  const keep = switchField(t('setting.showsFigures'), settings.showsFigures, (showsFigures) =>
    changeSettings({ showsFigures }),
  );
  const rest = el(
    'details',
    { id: 'more-figures', open: settings.showsFigures },
    el('summary', {}, t('result.figures')),
    flagged && el('p', {}, flagged),
    explained,
    keep,
  );
  const fillRest = guarded(async () =>
    (await load(import('../common/worker-figures.js'))).fillFigures(explained, save),
  );
  if (rest.open) onceShown(explained, fillRest);
  else rest.addEventListener('toggle', fillRest, { once: true });
  fill(section, chief, rest);

  function followSettings() {
    const speed = speedFigures(summary).map(([name, value]) => `${t(`figure.${name}`)} ${value}`);
    fill(line, settings.showsFigures && el('span', { class: 'quiet' }, `${speed.join(' · ')} `), challengeLink(app));
  }
  settingsEvents.on('change', followSettings, panel);
  followSettings();
}
