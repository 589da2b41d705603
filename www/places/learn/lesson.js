/** Plays any lesson of the course. */

import { marksOf } from '../../coach/proof-sentences.js';
import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { paragraph } from '../../format.js';
import { LEVELS } from '../../game/levels.js';
import { wordsFrom } from '../../language.js';
import { levelName } from '../../play/names.js';
import { bookmarkOf, keepBookmark } from '../../store/bookmark.js';
import { addLearning } from '../../store/learning.js';
import { changeSettings } from '../../store/settings.js';
import { forwardButton } from '../../ui/forward-button.js';
import { usesFingers } from '../../widgets/device.js';
import { iconButton, link, setUsable } from '../../widgets/dom.js';
import { showOdds } from '../common/odds.js';
import { playWithoutGuessing } from '../play/no-guess.js';
import { COURSE, lessonNamed } from './course.js';
import { markedCells, readDrawing } from './notation.js';
import { Trainer } from './trainer.js';

const t = wordsFrom('hints', 'learn');

/** @type {(move: string, isFlagMode: boolean) => string} How to make a move, with this device and in this mode. */
function howTo(move, isFlagMode) {
  const [first, second] = usesFingers() ? ['tap', 'hold'] : ['click', 'right-click'];
  return t(`how.${move}-by-${move === 'chord' || (move === 'flag') === isFlagMode ? first : second}`);
}

/** @type {import('../../app.js').Place} */
export async function openLesson(app, visit) {
  const { router, board } = app;
  const lesson = lessonNamed(visit.address.slice('#lesson='.length));
  if (!lesson) throw failure('no-such-lesson');
  const [{ id, steps, drill, level }, number] = [lesson, COURSE.indexOf(lesson) + 1];
  // Its `score` has a bit for each step that was solved.
  const bookmark = await bookmarkOf(visit, ({ at }) => at < steps.length);
  const tasks = [...steps.keys()].filter((at) => steps[at].goal);
  const isEarned = () => 2 * tasks.filter((at) => bookmark.score & (1 << at)).length >= tasks.length;
  const { signal } = visit;
  const saves = await Promise.all(steps.map((step) => runJob('exercise', [readDrawing(step.board)], { signal })));
  const trainer = new Trainer(app, visit, t(`lesson.${id}`), saves[0]);
  const name = t('lesson.number', { n: number });

  function earn() {
    addLearning({ lessons: [id] });
    changeSettings({ hasPlayed: true });
  }

  /** @param {number} at */
  function backButton(at) {
    const back = iconButton('left', t('back'), () => at > 0 && show(at - 1));
    setUsable(back, at > 0);
    return back;
  }

  /** @param {number} at */
  function show(at) {
    keepBookmark({ ...bookmark, at });
    if (at >= steps.length) return finish();
    const { say, how, goal } = steps[at];
    const onward = () => show(at + 1);
    function onSolved() {
      bookmark.score |= 1 << at;
      keepBookmark({ ...bookmark, at });
      if (at === tasks.at(-1) && isEarned()) earn();
      const controls = [backButton(at + 1), forwardButton(t('next'), onward)];
      const links = [goal === 'open' && trainer.whyLink()];
      trainer.present({ lead: t('exercise.right'), text: t(`lesson.reached.${String(goal)}`), links, controls });
      if (goal === 'guess') showOdds(board);
    }
    trainer.present({
      save: saves[at],
      caption: { name, note: t('exercise.step', { n: at + 1, of: steps.length }) },
      text: () => paragraph(t(say), how && howTo(how, board.flagMode)),
      marks: marksOf(markedCells(steps[at])),
      controls: [backButton(at), forwardButton(t(goal ? 'exercise.skip' : 'next'), onward, !goal)],
      task: goal && { goal, judgesFlags: true, howToFlag: () => howTo('flag', board.flagMode), onSolved },
    });
  }

  function finish() {
    if (isEarned()) earn();
    const next = COURSE.at(number);
    const play = level && (() => playWithoutGuessing(app, LEVELS[level]));
    const playLabel = level ? t('lesson.play', { level: levelName(LEVELS[level]) }) : '';
    trainer.present({
      caption: { name, note: t('review.end') },
      lead: isEarned() ? t('lesson.finished') : undefined,
      text: !isEarned()
        ? t('lesson.skipped')
        : next
          ? t('lesson.coming', { title: t(`lesson.${next.id}`) })
          : t('lesson.last'),
      links: [
        drill && link(t('lesson.drill'), () => router.go(`#drill=${drill}`, 'afresh')),
        next && play && link(playLabel, play),
      ],
      controls: [
        backButton(steps.length),
        next
          ? forwardButton(t('lesson.next'), () => router.go(`#lesson=${next.id}`, 'afresh'))
          : play && forwardButton(playLabel, play),
      ],
    });
  }

  show(Math.min(bookmark.at, steps.length));
}
