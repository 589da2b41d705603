/** What a challenge or a replay link opens on: the choice between racing it and watching it, which would spoil the board. */
import { Game, inspect } from '../../engine/core.js';
import { paragraph, seconds } from '../../format.js';
import { today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { isTouched } from '../../store/game.js';
import { keepReplay } from '../../store/replays.js';
import { noteWatched } from '../../store/watched.js';
import { shortDay } from '../../ui/dates.js';
import { announce, guarded } from '../../ui/notices.js';
import { button } from '../../widgets/dom.js';
import { lendBoard } from '../common/lend-board.js';
import { gameOfDay } from '../daily/place.js';
import { dayOfBoard } from '../daily/recognise.js';
import { captionOf } from '../play/source.js';
import { challengeFragment } from './challenge-link.js';
import { scoreOf } from './outcome.js';
import { runOf, scoreInWords, unfairnessOf } from './runs.js';
import { hasSeenBoardOf, isUntriedDay } from './seen.js';
import { startRace } from './start.js';

const t = wordsFrom('play', 'race');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../store/game.js').SavedGame} SavedGame
 * @typedef {{ words: string, label: string, take: (signal: AbortSignal) => Promise<unknown> }} Choice
 */

/** @type {(app: App, replay: SavedGame, words: string) => Choice} */
const choiceToRace = (app, replay, words) => ({
  words,
  label: t('race.it'),
  async take(signal) {
    await startRace(app, replay, await hasSeenBoardOf(replay), signal);
    await keepReplay(replay);
  },
});

/** @type {(app: App, replay: SavedGame, day: string, signal: AbortSignal) => Promise<Choice>} By how far the player is with it. */
async function choiceOfDay(app, replay, day, signal) {
  const own = await gameOfDay(day, 'daily', signal);
  const which = day === today() ? t('race.daily.today') : t('race.daily.other', { day: shortDay(day) });
  const watching = (await isUntriedDay(day)) && t('race.daily.watching');
  if (!isTouched(own)) return choiceToRace(app, replay, paragraph(which, t('race.daily.is-try'), watching));
  if (own.status !== 'ended')
    return {
      words: paragraph(which, t('race.daily.under-way'), watching),
      label: t('race.go-on'),
      take: async () => app.resume(own),
    };
  return {
    words: paragraph(which, t('race.daily.cleared')),
    label: t('race.compare'),
    take: async () => app.router.go(await challengeFragment([replay, own], replay.provenance.match)),
  };
}

/** @type {(app: App, visit: import('../../router.js').Visit, replay: SavedGame) => Promise<void>} */
export async function offerRace(app, visit, replay) {
  const { dock, router } = app;
  const day = await dayOfBoard(replay.save, visit.signal);
  const choice = day
    ? await choiceOfDay(app, replay, day, visit.signal)
    : choiceToRace(app, replay, t((await hasSeenBoardOf(replay)) ? 'race.offer-seen' : 'race.offer-unseen'));
  const { timeMs, level } = inspect(replay.save, (game) => ({ ...game.summary(), level: game.options() }));
  const model = new Game(level);
  /** @type {Parameters<typeof lendBoard>[2]} */
  const covered = {
    model,
    state: model.state(),
    caption: captionOf(level, { day, tier: null }),
    clock: { ms: timeMs },
    offers: { restart: () => app.newGame() },
    consult: (ask) => ask(model.position()),
    free: () => model.free(),
  };
  const life = lendBoard(app, visit, covered, 'race', t('race'));
  function watch() {
    // The link opens on its review from now on, in this tab.
    noteWatched(replay);
    return router.go(visit.address, 'watch');
  }
  const [run, score] = [runOf(replay), scoreOf(replay.provenance.match)];
  const words = paragraph(
    t(run.timeMs === null ? 'race.offer-lost' : 'race.offer-won', { player: run.name, time: seconds(timeMs) }),
    unfairnessOf(run),
    score.some(Boolean) && scoreInWords([t('race.you'), run.name], score.toReversed()),
    choice.words,
  );
  const take = guarded(() => choice.take(life));
  dock.say(words);
  dock.offer(
    Object.assign(button(choice.label, take, 'primary'), { id: 'race-it' }),
    Object.assign(button(t('race.watch'), watch), { id: 'watch-it' }),
  );
  dock.focus('race-it');
  announce(words);
}
