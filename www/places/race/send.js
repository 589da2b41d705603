/** The dialog that sends a challenge or its result. It asks for the player's name once, and from then on sends at once. */
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { addressOf, howToOpen, sendButton } from '../../share/send.js';
import { changeSettings, settings } from '../../store/settings.js';
import { openDialog } from '../../ui/dialog.js';
import { el } from '../../ui/dom.js';
import { field, lineInput, withAbout } from '../../ui/fields.js';
import { challengeFragment } from './challenge-link.js';
import { scoreOf } from './rematch.js';
import { runOf, unfairnessOf } from './runs.js';

const t = wordsFrom('race');

/** @typedef {import('../../store/provenance.js').GameRecord} GameRecord */

/** @param {GameRecord} record a game of the player's */
export const sendChallenge = (record) => openSending('challenge', [record], scoreOf(record.provenance));

/** @type {(records: GameRecord[], score: number[]) => void} The challenger comes first in both. */
export const sendResult = (records, score) => openSending('result', records, score);

/** @type {(what: 'challenge' | 'result', records: GameRecord[], score: number[]) => void} */
function openSending(what, records, score) {
  const own = records.find(({ provenance }) => provenance.own);
  const name = lineInput(settings.playerName, { autocomplete: 'nickname' });
  const sender = sendButton({
    label: t(`race.send-${what}`),
    text: async () => addressOf(await challengeFragment(records, score)),
    isMain: true,
  });
  const send = () => sender.querySelector('button')?.click();
  name.oninput = () => changeSettings({ playerName: name.value });
  name.onkeydown = ({ key, isComposing }) => void (key === 'Enter' && !isComposing && send());
  const unfairness = own && unfairnessOf(runOf(own));
  openDialog(
    t(`race.title.${what}`),
    el('p', {}, paragraph(t(`race.about.${what}`), unfairness, unfairness && t('race.link-says-so'))),
    howToOpen(),
    own && withAbout(field(t('race.name'), name), t('race.name.about')),
    sender,
  );
  if (own && !name.value.trim()) name.focus();
  else send();
}
