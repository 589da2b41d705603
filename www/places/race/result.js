/** What the strip says at the end of a race, or of a rematch that is yet to be sent. */
import { paragraph } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { linesOf } from '../../store/games.js';
import { guarded } from '../../ui/notices.js';
import { actions, button, el, fill, link } from '../../widgets/dom.js';
import { comparison } from './comparison.js';
import { scoreAfter, scoreOf, turnedRound, winnerOf } from './outcome.js';
import { startRematch } from './rematch.js';
import {
  fairnessInWords,
  ghostName,
  headlineOf,
  marginInWords,
  nameOf,
  runOf,
  runOfGhost,
  scoreInWords,
} from './runs.js';
import { sendChallenge, sendResult } from './send.js';
import { fetchPace, playRace } from './start.js';
import { canRace } from './starting-line.js';

const t = wordsFrom('race');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../store/game.js').Ghost} Ghost
 * @typedef {import('../play/result.js').Telling} Telling
 */

/** @type {(app: App) => Telling} */
export function tellRace(app) {
  const { ghost } = app.session.saved;
  if (!ghost) return tellRematch(app);
  return ghost.own ? tellRaceAlone(app, ghost) : tellRaceWithRival(app, ghost);
}

/** @type {(app: App) => Telling} Only a win can be sent, so any other end leads to another board. */
function tellRematch(app) {
  const { saved, state } = app.session;
  const { rival = null } = saved.provenance.match ?? {};
  const player = nameOf(rival);
  const score = scoreOf(saved.provenance.match);
  const again = () => startRematch(app, saved.save, rival, score);
  const isToSend = state.status === 'won' && canRace(saved);
  return {
    words: [scoreInWords([t('race.you'), player], score)],
    main: isToSend
      ? button(t('race.send-rematch'), () => sendChallenge(saved), 'primary')
      : button(t('race.another-board'), guarded(again), 'primary'),
    section: actions(button(t('race.leave'), () => app.newGame())),
  };
}

/** @type {(app: App, ghost: Ghost) => Telling} */
function tellRaceAlone(app, ghost) {
  const runs = [runOf(app.session.saved), runOfGhost(ghost)];
  const winner = winnerOf(runs);
  return {
    title: winner ? t(winner.isYou ? 'race.beat-self' : 'race.lost-to-self') : headlineOf(runs),
    isWin: winner?.isYou ?? false,
    words: [marginInWords(runs), t('space'), compareLink(app)],
    main: raceAgainButton(app, ghost, 'primary'),
    section: sectionOf(app, ghost),
  };
}

/** @type {(app: App, ghost: Ghost) => Telling} */
function tellRaceWithRival(app, ghost) {
  const { saved } = app.session;
  const runs = [runOf(saved), runOfGhost(ghost)];
  const { match } = saved.provenance;
  const score = scoreAfter(runs, match);
  const names = runs.map(({ name }) => name);
  // A replay that the player has deleted is still on its tombstone.
  const sendBack = guarded(async () => {
    const challenge = (await linesOf(ghost.id)).find(({ id }) => id === ghost.id);
    if (challenge) sendResult([challenge, saved], turnedRound(match));
    else sendChallenge(saved);
  });
  const rematch = guarded(() => startRematch(app, saved.save, ghost.player, score));
  return {
    title: headlineOf(runs),
    isWin: winnerOf(runs)?.isYou ?? false,
    words: [
      paragraph(
        marginInWords(runs),
        fairnessInWords(runs, match),
        scoreOf(match).some(Boolean) && scoreInWords(names, score),
      ),
      t('space'),
      compareLink(app),
    ],
    main: button(t('race.send'), sendBack, 'primary'),
    section: sectionOf(app, ghost, button(t('race.rematch'), rematch), raceAgainButton(app, ghost)),
  };
}

/** @param {App} app */
const compareLink = ({ dock }) => link(t('race.compare'), () => dock.showSheet(true));

/** @type {(app: App, ghost: Ghost, style?: string) => HTMLElement} */
function raceAgainButton(app, ghost, style) {
  const { save, provenance } = app.session.saved;
  return button(
    t('race.again'),
    guarded(() => playRace(app, { save, ghost, match: provenance.match, isSeen: true })),
    style,
  );
}

/** @type {(app: App, ghost: Ghost, ...buttons: HTMLElement[]) => HTMLElement} */
function sectionOf({ session, router }, ghost, ...buttons) {
  const compared = el('div', { class: 'stack' });
  fetchPace(session.saved.save, { steps: ghost.steps })
    .then((own) => fill(compared, ...comparison([own, ghost], [t('race.you'), ghostName(ghost)])))
    .catch((error) => fill(compared, explainError(error)));
  return el(
    'div',
    { class: 'stack' },
    compared,
    el('p', { class: 'quiet' }, t('race.unranked')),
    actions(
      ...buttons,
      button(t('race.watch-ghost'), () => router.go(`#review=${ghost.id}`)),
    ),
  );
}
