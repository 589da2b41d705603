/** A browser may erase a site's data when it wants room, and Safari does so after a week away. */
import { load } from '../download.js';
import { wordsFrom } from '../language.js';
import { allTotals } from '../store/history.js';
import { changeSettings, settings } from '../store/settings.js';
import { openDialog } from '../ui/dialog.js';
import { guarded, notify } from '../ui/notices.js';
import { actions, button, el } from '../widgets/dom.js';

const t = wordsFrom('progress');

/** Without a win, a few quick losses are nothing to lose. */
const LOSSES = 3;

/** Firefox asks the player before it promises to keep a site's data. No browser tells in advance whether it would. */
const promptsToPersist = () => navigator.userAgent.includes('Firefox/');

/** Every browser on iOS is Safari underneath. An installed app is spared. */
const erasesAfterAWeek = () =>
  /AppleWebKit/.test(navigator.userAgent) &&
  !/Chrome|Android/.test(navigator.userAgent) &&
  !Reflect.get(navigator, 'standalone') &&
  !matchMedia('(display-mode: standalone)').matches;

let hasAskedToPersist = false;

/** @param {import('../app.js').App} app after a game, or well into one */
export async function guardAgainstErasure(app) {
  if (!hasAskedToPersist && !promptsToPersist()) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  if (!erasesAfterAWeek() || settings.knowsOfErasure) return;
  const isMuchToLose = !app.session.isOver || (await allTotals()).some(({ won, kept }) => won > 0 || kept >= LOSSES);
  if (!isMuchToLose || settings.knowsOfErasure) return;
  changeSettings({ knowsOfErasure: true });
  notify(t('erasure.notice'), { action: [t('erasure.keep'), () => explain(app)], lasting: true, scope: 'site' });
}

/** @param {import('../app.js').App} app */
function explain(app) {
  const backUp = guarded(async () => (await load(import('../places/progress/transfer.js'))).backUp(app));
  openDialog(
    t('erasure.keep'),
    el('p', {}, t('erasure.back-up')),
    actions(button(t('history.back-up'), backUp, 'primary')),
    el('h3', {}, t('erasure.install')),
    el('p', {}, t('erasure.install.how')),
  );
}
