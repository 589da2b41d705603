/** The review of a game: a timeline of its moves, each with a verdict and, one tap away, the reason. */
import { setLayer } from '../../board/layers.js';
import { load } from '../../download.js';
import { isOver, positionInQuestion } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph, seconds } from '../../format.js';
import { transport } from '../../frame/transport.js';
import { Timeline, timelineOnShow } from '../../game/timeline.js';
import { explainError, wordsFrom } from '../../language.js';
import { aidsInWords } from '../../play/names.js';
import { findPath } from '../../store/paths.js';
import { isolated } from '../../ui/isolated.js';
import { guarded } from '../../ui/notices.js';
import { actions, button, el, fill, link } from '../../widgets/dom.js';
import { findRecord } from '../common/find-record.js';
import { lendBoard } from '../common/lend-board.js';
import { shareGame } from '../play/actions.js';
import { captionOf } from '../play/source.js';
import { challengeWith } from '../race/challenge.js';
import { noteLookAt } from '../race/seen.js';
import { startRace } from '../race/start.js';
import { canRace } from '../race/starting-line.js';
import { claimSwitch } from './claim.js';
import { moveCard } from './move-card.js';
import { gameBehindPractice, playOn } from './play-on.js';
import { speedSections } from './speed.js';
import { gameInBrief, progressChart, summarySections } from './summary.js';

const t = wordsFrom('play', 'review');

/**
 * @typedef {import('../../store/provenance.js').GameRecord} GameRecord
 * @typedef {{ record: GameRecord, path?: Float32Array | null, explainLoss?: boolean, at?: number }} Handoff
 */

/** @type {import('../../app.js').Place} */
export async function openReview(app, visit) {
  const id = visit.address.slice('#review='.length);
  const handoff = /** @type {Partial<Handoff> | undefined} */ (visit.handoff);
  await showReview(app, visit, { ...handoff, record: handoff?.record ?? (await findRecord(app, id)) });
}

/** @param {import('../../store/provenance.js').Provenance} provenance */
function reviewTitle({ own, claimed, player }) {
  if (own || claimed) return t('review');
  return player ? t('review.of', { player: isolated(player) }) : t('review.of-other');
}

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit, handoff: Handoff) => Promise<void>} */
export async function showReview(app, visit, { record, path = null, explainLoss = false, at }) {
  const ownGame = await gameBehindPractice(app);
  const before = timelineOnShow(app.board, record.save);
  const timeline = new Timeline(record.save, path ?? before?.path ?? null);
  timeline.caption = captionOf(timeline.caption.level, record.provenance);
  Object.assign(timeline.offers, {
    share: () => ({ record, position: positionInQuestion(timeline.model) }),
    restart: () => app.newGame(),
  });
  const meter = el('progress', { max: 1, value: 0, 'aria-label': t('thinking') });
  const { dock } = app;
  const title = reviewTitle(record.provenance);
  const panel = lendBoard(app, visit, timeline, 'review', title);
  // So that closing the review leads back to it.
  if (ownGame) app.session.open(ownGame);
  dock.say(el('p', { class: 'quiet' }, t('thinking')));
  dock.offer(meter);
  try {
    const onProgress = (/** @type {number} */ done) => meter.setAttribute('value', String(done));
    await noteLookAt(app.session, record);
    const review = await runJob('review', [record.save], { signal: panel, onProgress });
    timeline.moves = review.moves;
    const chart = progressChart(review);
    const { own, claimed } = record.provenance;
    const isTheirs = own || claimed;
    const { puzzle, status } = timeline.state;
    const brief = [
      aidsInWords(timeline.model.aids()),
      puzzle
        ? t(puzzle.slips ? 'review.slips' : 'review.no-slips', { n: puzzle.slips })
        : gameInBrief(review, isTheirs),
    ];
    const ending = t(puzzle && status === 'won' ? 'review.solved' : `review.${status}`, {
      time: seconds(timeline.summary.timeMs),
    });
    const challenge = own && status === 'won' && canRace(record);
    const mistakes = el('span');
    const race =
      canRace(record) &&
      link(
        t('race.it'),
        guarded(() => startRace(app, record, true, panel)),
      );
    const atEnd = [
      !isTheirs && `${title} · `,
      el('b', {}, ending),
      t('space'),
      paragraph(...brief),
      ' ',
      race,
      ' ',
      mistakes,
    ];
    const card = moveCard(app, timeline, {
      panel,
      controls: transport(app.board, timeline),
      atEnd,
      playOn: () => playOn(app, record, timeline),
    });
    /** @param {number} at */
    const jump = (at) => {
      timeline.seek(at);
      dock.uncoverBoard();
    };
    const summary = summarySections(review, jump, app);
    const speed = speedSections(app, record, timeline, { isOwn: isTheirs, pointAt: card.showWaste, signal: panel });
    dock.addSheet(
      t('review.summary'),
      [
        el('h3', {}, t('review.chart.title')),
        chart.element,
        chart.legend,
        ...summary,
        ...speed,
        !own && isOver(timeline.state) && claimSwitch(record),
        actions(
          button(t('share'), () => shareGame(app)),
          challenge && button(t('race.challenge'), () => challengeWith(app, record)),
        ),
      ],
      {
        standsBeside: true,
      },
    );
    timeline.on('ticked', () => {
      chart.pointAt(timeline.clock.ms);
      app.board.emit('ticked');
      showTrail();
    });
    const showTrail = () => timeline.path && setLayer(app.board, 'trail', { trail: timeline.trail() });
    // The pointer's path is optional, so a failure is ignored.
    if (!timeline.path)
      findPath(record.id).then(
        (found) => {
          timeline.path = found;
          if (!panel.aborted) showTrail();
        },
        () => {},
      );
    if (review.moves.length > 0) timeline.offers.hint = card.hint;
    timeline.seek(at ?? before?.at ?? review.moves.length - Number(explainLoss));
    // The link to its mistakes is optional, so a failure is ignored.
    load(import('../learn/offer.js'))
      .then(async ({ mistakesLink }) => fill(mistakes, await mistakesLink(app, record, panel)))
      .catch(() => {});
    if (explainLoss) await card.explainEnd();
    // Unless the player has gone elsewhere meanwhile.
    if (document.activeElement?.id === 'dock') dock.focus(explainLoss ? 'page-forward' : 'timeline');
  } catch (error) {
    if (panel.aborted) return;
    dock.say(el('p', { class: 'bad', role: 'alert' }, explainError(error)));
    dock.offer();
  }
}
