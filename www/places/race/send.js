/** The dialog that sends a challenge or its result. It asks for the player's name once, and from then on sends at once. */
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { addressOf, howToOpen, madeAhead, sendButton } from '../../share/send.js';
import { changeSettings, settings } from '../../store/settings.js';
import { openDialog } from '../../ui/dialog.js';
import { field, lineInput, withAbout } from '../../ui/fields.js';
import { el } from '../../widgets/dom.js';
import { challengeFragment } from './challenge-link.js';
import { runOf, unfairnessOf } from './runs.js';

const t = wordsFrom('race');

/**
 * @typedef {import('../../store/provenance.js').GameRecord} GameRecord
 * @typedef {import('./outcome.js').Match} Match
 */

/** @param {GameRecord} record a game of the player's. A race's round is over, so only a rematch carries its score. */
export const sendChallenge = (record) =>
  openSending('challenge', [record], record.provenance.origin === 'dealt' ? record.provenance.match : undefined);

/** @type {(records: GameRecord[], match: Match) => void} The challenger's run and match come first. */
export const sendResult = (records, match) => openSending('result', records, match);

/** @type {(what: 'challenge' | 'result', records: GameRecord[], match: Match) => void} */
function openSending(what, records, match) {
  const own = records.find(({ provenance }) => provenance.own);
  const name = lineInput(settings.playerName, { autocomplete: 'nickname' });
  const link = madeAhead(async () => addressOf(await challengeFragment(records, match)));
  const sender = sendButton({ label: t(`race.send-${what}`), text: link.text, isMain: true });
  const send = () => sender.querySelector('button')?.click();
  name.oninput = () => {
    changeSettings({ playerName: name.value });
    link.renew();
  };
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
