/** The Learn page: the next lesson, the player's mistakes that are due, the course and the drills. */
import { sceneOf } from '../../board/picture.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { today } from '../../game/days.js';
import { explainError, wordsFrom } from '../../language.js';
import { allBookmarks } from '../../store/bookmark.js';
import { storeEvents } from '../../store/events.js';
import { learning, loadLearning } from '../../store/learning.js';
import { PATTERNS } from '../../store/note-forms.js';
import { boardPicture } from '../../ui/board-picture.js';
import { shortDay } from '../../ui/dates.js';
import { button, el, fill, setUsable } from '../../widgets/dom.js';
import { card, cards, cue, line, openPage, sceneOfSave } from '../common/page.js';
import { COURSE, lessonNamed } from './course.js';
import { drillName, MIX } from './drills.js';
import { studyHistory } from './feed.js';
import { markedCells } from './notation.js';
import { dueCards } from './schedule.js';
import { isSprintUnderWay } from './sprint.js';

const t = wordsFrom('hints', 'learn');

/** @typedef {import('./course.js').Lesson} Lesson */

/** Stands for the player's mistakes until there is one, and for a mix of drills. */
const SOME_POSITION = '..2F10 ..3210 .FF100 ..3100 ..1000';

/** @param {Lesson} lesson The step that shows its pattern: the first that finds a safe cell, or else that marks any. */
function sceneOfLesson({ steps }) {
  const step = steps.find(({ marks }) => marks?.safe && marks.clue) ?? steps.find(({ marks }) => marks) ?? steps[0];
  return { ...sceneOf(step.board), marks: marksOf(markedCells(step)) };
}

/** @type {import('../../app.js').Place} */
export async function openLearnPage(app, visit) {
  const bookmarks = await allBookmarks();
  const page = openPage(app, visit, t('place.learn'));
  const start = (/** @type {string} */ address) => () => app.router.go(address, 'resume');
  /** @type {(lesson?: Lesson, side?: number) => HTMLElement} */
  const pictureOf = (lesson, side = 280) =>
    boardPicture(app.board, () => (lesson ? sceneOfLesson(lesson) : sceneOf(SOME_POSITION)), side);
  const due = () => dueCards(learning().cards, today());

  const [queueWords, queueCue] = [el('span', { class: 'quiet' }), cue(t('drill.practise'), false)];
  const queuePicture = () => (due()[0] ? sceneOfSave(due()[0].save) : sceneOf(SOME_POSITION));
  const queue = card(
    {
      id: 'due-mistakes',
      picture: boardPicture(app.board, queuePicture, 480),
      title: t('mistakes'),
      onclick: () => due().length > 0 && start('#mistakes')(),
    },
    queueWords,
    queueCue,
  );
  let [unstudied, trouble] = [0, ''];

  function showQueue() {
    const n = due().length;
    const [nextDay] = learning()
      .cards.map(({ dueOn }) => dueOn)
      .sort();
    const atRest = nextDay ? t('mistakes.next-due', { day: shortDay(nextDay) }) : t('mistakes.none');
    const parts = [
      n > 0 && t('mistakes.due', { n }),
      unstudied > 0 && t('mistakes.studying', { n: unstudied }),
      trouble,
    ];
    fill(queueWords, parts.filter(Boolean).join(' · ') || atRest);
    queueCue.hidden = n === 0;
    setUsable(queue, n > 0);
  }

  /** @param {Lesson} next */
  function nextCard(next) {
    const hasBegun =
      learning().lessons.length > 0 || bookmarks.some(({ id, at }) => id === `#lesson=${next.id}` && at > 0);
    return card(
      {
        id: 'next-lesson',
        picture: pictureOf(next, 480),
        title: t(`lesson.${next.id}`),
        onclick: start(`#lesson=${next.id}`),
      },
      line(t('lesson.number', { n: COURSE.indexOf(next) + 1 })),
      cue(t(hasBegun ? 'go-on' : 'course.start')),
    );
  }

  /** @type {(lesson: Lesson, at: number) => HTMLElement} */
  const lessonCard = (lesson, at) =>
    card(
      {
        id: `lesson-${lesson.id}`,
        picture: pictureOf(lesson),
        title: `${at + 1}. ${t(`lesson.${lesson.id}`)}`,
        onclick: start(`#lesson=${lesson.id}`),
      },
      line(learning().lessons.includes(lesson.id) && t('done'), 'good'),
    );

  /** @param {string} kind */
  function drillCard(kind) {
    const [id, best] = [`drill-${kind}`, learning().sprints[kind]];
    const isUnderWay = bookmarks.some((one) => one.id === `#sprint=${kind}` && isSprintUnderWay(one));
    const sprint = button(t(isUnderWay ? 'sprint.resume' : 'sprint'), start(`#sprint=${kind}`));
    sprint.id = `sprint-${kind}`;
    sprint.setAttribute('aria-describedby', id);
    return [
      card(
        { id, picture: pictureOf(lessonNamed(kind)), title: drillName(kind), onclick: start(`#drill=${kind}`) },
        line(best > 0 && t('sprint.best', { n: best })),
      ),
      sprint,
    ];
  }

  function show() {
    const done = COURSE.filter(({ id }) => learning().lessons.includes(id));
    const next = COURSE.find((lesson) => !done.includes(lesson));
    showQueue();
    page.show(
      cards('lead', next && nextCard(next), queue),
      el('h3', {}, t('course', { n: done.length, of: COURSE.length })),
      cards('course', ...COURSE.map(lessonCard)),
      el('h3', {}, t('drills')),
      el('p', { class: 'quiet' }, t('drills.about')),
      cards('drills', ...[MIX, ...PATTERNS].map(drillCard)),
    );
  }

  const achieved = () => JSON.stringify([learning().lessons, learning().sprints]);
  let shown = achieved();
  async function follow() {
    await loadLearning();
    // A needless redraw would replace a button while it is being pressed.
    if (shown === achieved()) return showQueue();
    shown = achieved();
    show();
  }
  for (const event of /** @type {const} */ (['notes', 'history'])) storeEvents.on(event, follow, page.life);
  show();
  studyHistory(page.life, (left) => {
    unstudied = left;
    showQueue();
  }).catch((error) => {
    [unstudied, trouble] = [0, explainError(error)];
    showQueue();
  });
}
