/** What a day's clear did for the streak, and where to go from there. */

import { today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { attemptsAt, endedAttempts, resultOf, streaksOf } from '../../store/day-results.js';
import { link } from '../../widgets/dom.js';

const t = wordsFrom('play');

/**
 * @param {import('../../app.js').App} app
 * @param {import('../../store/provenance.js').GameRecord} game
 */
export async function praiseDay({ router }, { id, provenance }) {
  const attempts = await endedAttempts();
  const { streak } = streaksOf(attempts, today());
  const { assisted } = attempts.find((attempt) => attempt.id === id) ?? provenance;
  const key = assisted ? 'daily.assisted' : provenance.isOffDay ? 'daily.off-day' : '';
  const kind = provenance.tier === null ? 'daily-puzzle' : 'daily';
  const isOtherCleared = resultOf(attemptsAt(attempts, String(provenance.day), kind));
  return [
    key ? t(key) : streak > 0 && t('daily.streak', { n: streak }) + t('stop'),
    ' ',
    isOtherCleared
      ? link(t('calendar'), () => router.go('#calendar'))
      : link(t(`daily.open.${kind}`), () => router.go(`#${kind}=${provenance.day}`)),
  ];
}
