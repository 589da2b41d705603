/** The way to the course, to drills, and to the player's mistakes that are due. */
import { shortDay } from '../../format.js';
import { explainError, languageEvents, wordsFrom } from '../../language.js';
import { allBookmarks } from '../../store/bookmark.js';
import { today } from '../../store/days.js';
import { storeEvents } from '../../store/events.js';
import { learning, loadLearning } from '../../store/learning.js';
import { PATTERNS } from '../../store/note-forms.js';
import { openDialog } from '../../ui/dialog.js';
import { actions, button, el, fill, icon, setUsable } from '../../ui/dom.js';
import { selectField } from '../../ui/fields.js';
import { COURSE } from './course.js';
import { drillName, MIX } from './drills.js';
import { studyHistory } from './feed.js';
import { dueCards } from './schedule.js';
import { isSprintUnderWay } from './sprint.js';

const t = wordsFrom('hints', 'learn');

/** The kind of drill that was chosen last. */
let kind = MIX;

/** @type {import('../../app.js').Place} */
export async function openOverview(app, visit) {
  const bookmarks = await allBookmarks();
  const dialog = app.showAsPlace(visit, () => openDialog(t('place.learn')));
  const start = (/** @type {string} */ address) => () => app.router.go(address, 'resume');
  const queueWords = el('span', { class: 'quiet', role: 'status' });
  const queueRow = el('button', {
    id: 'due-mistakes',
    class: 'row',
    type: 'button',
    onclick: () => dueCards(learning().cards, today()).length > 0 && start('#mistakes')(),
  });
  let [unstudied, trouble] = [0, ''];

  function showQueue() {
    const { cards } = learning();
    const n = dueCards(cards, today()).length;
    const [nextDay] = cards.map(({ dueOn }) => dueOn).sort();
    const atRest = nextDay ? t('mistakes.next-due', { day: shortDay(nextDay) }) : t('mistakes.none');
    const parts = [
      n > 0 && t('mistakes.due', { n }),
      unstudied > 0 && t('mistakes.studying', { n: unstudied }),
      trouble,
    ];
    fill(queueWords, parts.filter(Boolean).join(' · ') || atRest);
    setUsable(queueRow, n > 0);
  }

  function drillSection() {
    const best = el('p', { class: 'quiet' });
    const sprint = button(t('sprint'), () => start(`#sprint=${kind}`)());
    /** @param {string} chosen */
    function choose(chosen) {
      kind = chosen;
      const isUnderWay = bookmarks.some((one) => one.id === `#sprint=${kind}` && isSprintUnderWay(one));
      sprint.textContent = t(isUnderWay ? 'sprint.resume' : 'sprint');
      const n = learning().sprints[kind];
      fill(best, t('sprint.about'), n > 0 && t('space') + t('sprint.best', { n }));
    }
    choose(kind);
    return [
      el('h3', {}, t('drills')),
      selectField(
        t('skills.pattern'),
        [MIX, ...PATTERNS].map((one) => [one, drillName(one)]),
        kind,
        choose,
      ),
      actions(
        button(t('drill.practise'), () => start(`#drill=${kind}`)()),
        sprint,
      ),
      best,
    ];
  }

  function show() {
    const { lessons } = learning();
    const next = COURSE.find(({ id }) => !lessons.includes(id));
    const hasBegun = lessons.length > 0 || bookmarks.some(({ id, at }) => id === `#lesson=${next?.id}` && at > 0);
    const rows = COURSE.map(({ id }, at) =>
      el(
        'li',
        {},
        el(
          'button',
          { class: 'row', type: 'button', onclick: start(`#lesson=${id}`) },
          el('span', {}, `${at + 1}. ${t(`lesson.${id}`)}`),
          lessons.includes(id) && el('span', { class: 'good' }, t('done')),
        ),
      ),
    );
    fill(queueRow, icon('flag'), el('span', {}, el('b', {}, t('mistakes')), queueWords), icon('right'));
    showQueue();
    dialog.show(
      t('place.learn'),
      next &&
        button(
          t(hasBegun ? 'course.go-on' : 'course.start', { title: t(`lesson.${next.id}`) }),
          start(`#lesson=${next.id}`),
          'primary',
        ),
      queueRow,
      ...drillSection(),
      el('h3', {}, t('course', { n: COURSE.filter(({ id }) => lessons.includes(id)).length, of: COURSE.length })),
      el('ol', { class: 'list course' }, ...rows),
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
  for (const event of /** @type {const} */ (['notes', 'history'])) storeEvents.on(event, follow, dialog.closed);
  languageEvents.on('translated', show, dialog.closed);
  show();
  studyHistory(dialog.closed, (left) => {
    unstudied = left;
    showQueue();
  }).catch((error) => {
    [unstudied, trouble] = [0, explainError(error)];
    showQueue();
  });
}
