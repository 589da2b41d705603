/** Plays the shortest clear of a game's board. */

import { pointingAt, setLayer } from '../../board/layers.js';
import { readOut } from '../../coach/narration.js';
import { inspect } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { transport } from '../../frame/transport.js';
import { Timeline, timelineOnShow } from '../../game/timeline.js';
import { wordsFrom } from '../../language.js';
import { wantsLessMotion } from '../../widgets/device.js';
import { link } from '../../widgets/dom.js';
import { findRecord } from '../common/find-record.js';
import { lendBoard } from '../common/lend-board.js';
import { STEP_MS } from './clicks.js';

const t = wordsFrom('review');

/** @type {import('../../app.js').Place} */
export async function openShortest(app, visit) {
  const { board, dock, router } = app;
  const { signal } = visit;
  const handoff = Object(visit.handoff);
  const record = handoff.record ?? (await findRecord(app, visit.address.slice('#shortest='.length)));
  const save = handoff.shortest ?? (await runJob('shortestGame', [record.save, STEP_MS], { signal }));
  const { moves } = await runJob('review', [save], { signal });
  const before = timelineOnShow(board, save);
  const timeline = new Timeline(save, null);
  Object.assign(timeline, {
    moves,
    caption: { level: inspect(record.save, (game) => game.options()), note: t('clicks.shortest') },
  });
  lendBoard(app, visit, timeline, 'review', t('clicks.shortest'));
  const back = link(t('review.back'), () => router.go(`#review=${record.id}`, { record }));

  function show() {
    const move = moves.at(timeline.at);
    const marks = pointingAt(timeline.state.tiles, move?.cell);
    const words = move
      ? t(`clicks.${String(move.action)}`, { n: timeline.at + 1, of: moves.length })
      : t('clicks.cleared', { n: moves.length });
    board.refresh(null);
    setLayer(board, 'shortest', { marks });
    if (move && board.camera.overflows) board.look((camera) => camera.bringIntoView(move.cell));
    dock.say(words, ' ', back);
    if (!timeline.isPlaying) readOut(board, words, { marks });
  }

  timeline.on('stepped', show);
  dock.offer(...transport(app.board, timeline));
  timeline.seek(before?.at ?? 0);
  if (!before && !wantsLessMotion()) timeline.run();
  dock.focus('timeline');
}
