/** A result's figures: explained in its sheet, and for a player who wants them, in its line too. */

import { load } from '../../download.js';
import { seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { changeSettings, settings, settingsEvents } from '../../store/settings.js';
import { el, fill, link } from '../../ui/dom.js';
import { switchField } from '../../ui/fields.js';
import { guarded } from '../../ui/notices.js';
import { figureList, onceShown, speedFigures } from './figure-list.js';

const t = wordsFrom('play');

/** @type {(app: import('../../app.js').App, line: HTMLElement, section: HTMLElement, panel: AbortSignal) => void} */
export function fillResultFigures({ session, dock }, line, section, panel) {
  const [summary, { save, ghost }] = [session.game.summary(), session.saved];
  const { timeMs, flags, rightFlags } = summary;
  const won = session.state.status === 'won';
  const explained = figureList(summary);
  onceShown(
    explained,
    guarded(async () => (await load(import('../speed/figures.js'))).fillFigures(explained, save)),
  );
  const keep = switchField(t('setting.showsFigures'), settings.showsFigures, (showsFigures) =>
    changeSettings({ showsFigures }),
  );
  const flagged = flags > 0 && t('space') + t('result.flags', { right: Number(rightFlags), n: flags });
  fill(section, !won && el('p', {}, t('result.lasted', { time: seconds(timeMs) }), flagged), explained, keep);

  function showFigures() {
    dock.showSheet(true);
    dock.focus('sheet-toggle');
  }
  function followSettings() {
    const speed = speedFigures(summary).map(([name, value]) => `${t(`figure.${name}`)} ${value}`);
    const offer = won && !ghost && link(t('result.figures'), showFigures);
    fill(line, settings.showsFigures ? el('span', { class: 'quiet' }, speed.join(' · ')) : offer);
  }
  settingsEvents.on('change', followSettings, panel);
  followSettings();
}
