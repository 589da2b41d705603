/** Drills against the clock: as many as can be solved in three minutes, or before the third slip. */
import { Game, inspect, intoSave } from '../../engine/core.js';
import { paragraph } from '../../format.js';
import { Clock } from '../../game/clock.js';
import { wordsFrom } from '../../language.js';
import { bookmarkOf, keepBookmark } from '../../store/bookmark.js';
import { addLearning, learning } from '../../store/learning.js';
import { throwConfetti } from '../../ui/confetti.js';
import { forwardButton } from '../../ui/forward-button.js';
import { guarded } from '../../ui/notices.js';
import { button, link } from '../../widgets/dom.js';
import { drillName, drillSupply } from './drills.js';
import { Trainer } from './trainer.js';

const t = wordsFrom('learn');

const SPRINT_MS = 180_000;
const MAX_SLIPS = 3;
const TICK_MS = 200;
/** A solved drill stays this long, off the clock, so that the player sees that they were right. */
const GLIMPSE_MS = 350;

/** @param {import('../../store/bookmark.js').Bookmark} bookmark */
export const isSprintUnderWay = ({ ms, slips }) => ms > 0 && ms < SPRINT_MS && slips < MAX_SLIPS;

/** @type {import('../../app.js').Place} */
export async function openSprint(app, visit) {
  const { board, router } = app;
  const bookmark = await bookmarkOf(visit, isSprintUnderWay);
  const { kind, drillAt } = drillSupply(bookmark);
  let drill = await drillAt(bookmark.at);
  // A pause buys no thinking time.
  const covered = () =>
    intoSave(new Game({ width: 7, height: 7, mines: inspect(drill.save, (game) => game.state().minesLeft) }));
  const trainer = new Trainer(app, visit, t('sprint'), covered());
  const clock = new Clock(bookmark.ms);
  const isOver = () => clock.ms >= SPRINT_MS || bookmark.slips >= MAX_SLIPS;
  const caption = () => ({ name: t('sprint'), note: t('drill.score', { n: bookmark.score }) });

  function tick() {
    if (trainer.life.aborted) return;
    keepBookmark({ ...bookmark, ms: clock.ms });
    Object.assign(trainer.exercise.clock, { ms: Math.max(0, SPRINT_MS + 999 - clock.ms), isHidden: false });
    board.emit('ticked');
    if (clock.running && isOver()) finish(true);
  }

  function wait() {
    clock.running = false;
    const isBegun = clock.ms > 0;
    const best = learning().sprints[kind];
    const rules = [drillName(kind) + t('stop'), t('sprint.rules'), best > 0 && t('sprint.best', { n: best })];
    const text = isBegun ? t('sprint.paused') : paragraph(...rules);
    trainer.present({
      save: covered(),
      caption: caption(),
      text,
      controls: [forwardButton(t(isBegun ? 'resume' : 'sprint.start'), goOn)],
      pause: isBegun ? { isPaused: true, switch: guarded(goOn) } : undefined,
    });
    tick();
  }

  /** @param {boolean} isNew rather than the one on the board */
  function run(isNew = true) {
    clock.running = true;
    trainer.present({
      save: isNew ? drill.save : undefined,
      caption: caption(),
      text: paragraph(t('exercise.find'), t('sprint.slips-left', { n: MAX_SLIPS - bookmark.slips })),
      marks: isNew ? undefined : slipped,
      controls: [button(t('pause'), wait)],
      pause: { isPaused: false, switch: wait },
      task: { goal: 'open', isRace: true, onSolved, onSlip },
    });
  }

  /** @type {import('./trainer.js').Slide['marks']} */
  let slipped;

  /** @param {number} cell */
  function onSlip(cell) {
    // The same cell again is the second half of a double click.
    if (slipped?.has(cell)) return;
    slipped = new Map([...(slipped ?? []), [cell, 'slip']]);
    bookmark.slips++;
    if (!isOver()) run(false);
    tick();
  }

  async function onSolved() {
    clock.running = false;
    [bookmark.score, bookmark.at, slipped] = [bookmark.score + 1, bookmark.at + 1, undefined];
    tick();
    trainer.present({ caption: caption(), lead: t('exercise.right'), text: '', controls: [] });
    await new Promise((resolve) => setTimeout(resolve, GLIMPSE_MS));
    await goOn();
  }

  async function goOn() {
    try {
      if (drill.at !== bookmark.at) drill = await drillAt(bookmark.at);
    } finally {
      // Without a drill, Resume tries again.
      if (document.hidden || drill.at !== bookmark.at) wait();
      else run();
    }
  }

  /** @param {boolean} isNews */
  function finish(isNews) {
    clock.running = false;
    const [{ score }, best] = [bookmark, learning().sprints[kind] ?? 0];
    addLearning({ sprints: { [kind]: score } });
    if (isNews && score > best) throwConfetti('best');
    const outcome = [
      t(bookmark.slips >= MAX_SLIPS ? 'sprint.slipped' : 'sprint.timed-out'),
      score > best ? t('sprint.record') : best > 0 && t('sprint.best', { n: best }),
    ];
    trainer.present({
      save: isNews ? undefined : drill.save,
      caption: caption(),
      lead: t('drill.score', { n: score }) + t('stop'),
      text: paragraph(...outcome),
      marks: slipped,
      links: [link(t('hint'), () => trainer.advise())],
      controls: [forwardButton(t('sprint.again'), () => router.go(visit.address, 'afresh'))],
    });
  }

  const pauseIfAway = () => clock.running && (document.hidden || document.querySelector('dialog[open]')) && wait();
  const timer = setInterval(() => {
    pauseIfAway();
    if (clock.running) tick();
  }, TICK_MS);
  document.addEventListener('visibilitychange', pauseIfAway, { signal: trainer.life });
  trainer.life.addEventListener('abort', () => {
    clearInterval(timer);
    if (clock.running) keepBookmark({ ...bookmark, ms: clock.ms });
  });
  if (isOver()) finish(false);
  else wait();
}
