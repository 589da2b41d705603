/** A replay in an element. It shows how the game ended, and fetches the solver only to be played. */
import { transport } from '../frame/transport.js';
import { Timeline } from '../game/timeline.js';
import { button, el, fill } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';
import { isolatedAmong } from '../words/user-text.js';

const wordsOn = wordsWith('review', 'element');

/** @type {(replay: { save: string, player: string | null }) => import('./view.js').Content} */
export const replayContent =
  ({ save, player }) =>
  (view) => {
    const { board, dock, until } = view;
    const { t, seconds } = wordsOn(board);
    const timeline = new Timeline(save, null);
    const ending = t(`review.${timeline.state.status}`, { time: seconds(timeline.summary.timeMs) });
    const caption = el('p', {}, player && el('b', {}, isolatedAmong(view.board.words, player), t('colon')), ending);
    const controls = el('div', { class: 'transport' });

    const watch = board.host.guarded(async () => {
      const { runJob } = await view.load(import('../engine/jobs.js'));
      const { moves } = await runJob('review', [save], { signal: until });
      // The second half of a double click.
      if (timeline.moves.length > 0) return;
      timeline.moves = moves;
      fill(controls, ...transport(board, timeline));
      timeline.seek(0);
      timeline.run();
    });

    /** @type {ReturnType<typeof import('./advice.js').adviserOn> | undefined} */
    let adviser;
    async function hint() {
      const { adviserOn } = await view.load(import('./advice.js'));
      adviser ??= adviserOn(view, t('hint'));
      timeline.stop();
      if (timeline.offers.hint) adviser().press();
    }

    function offer() {
      timeline.offers = { hint: view.hasHint && timeline.state.status === 'playing' ? hint : undefined };
    }
    timeline.on('stepped', (played) => {
      dock.close();
      offer();
      board.refresh(played);
      const next = timeline.moves.at(timeline.at);
      if (next && board.camera.overflows) board.look((camera) => camera.bringIntoView(next.cell));
    });
    timeline.on('ticked', () => board.emit('ticked'));
    until.addEventListener('abort', () => timeline.free());
    offer();
    controls.append(button(t('element.watch'), watch, 'primary'));
    view.say(caption, controls);
    view.show(timeline);
  };
