/** The player's own mistakes: those of one game as they stood, and those that are due again, cut down and turned. */

import { lessonLink } from '../../coach/pager.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph, seconds } from '../../format.js';
import { daysBetween } from '../../game/calendar.js';
import { today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { bookmarkOf, keepBookmark } from '../../store/bookmark.js';
import { addLearning, learning } from '../../store/learning.js';
import { cardId } from '../../store/note-forms.js';
import { shortDay } from '../../ui/dates.js';
import { forwardButton } from '../../ui/forward-button.js';
import { notify } from '../../ui/notices.js';
import { findRecord } from '../common/find-record.js';
import { studyGame } from './feed.js';
import { afterPractice, dueCards, wayToShow } from './schedule.js';
import { Trainer } from './trainer.js';

const t = wordsFrom('learn');

/**
 * @typedef {import('../../store/note-forms.js').Card} Card
 * @typedef {import('../../app.js').Place} Place
 */

/**
 * Only an answer on or after its due day reschedules a card, so one that follows a slip does not. Returns
 * a sentence on when it comes back.
 * @type {(id: string, isClean: boolean) => string}
 */
function rate(id, isClean) {
  const card = learning().cards.find((one) => cardId(one) === id);
  if (!card) return '';
  const rated = card.dueOn <= today() ? afterPractice(card, isClean, today()) : card;
  addLearning({ cards: [rated] });
  return t('mistakes.comes-back', { n: daysBetween(today(), rated.dueOn) });
}

/** @type {Place} */
export async function openGameMistakes(app, visit) {
  const { router } = app;
  const record = Object(visit.handoff).record ?? (await findRecord(app, visit.address.slice('#mistakes='.length)));
  const moments = await studyGame(record, { signal: visit.signal });
  if (moments.length === 0) {
    router.goHome();
    return void notify(t('mistakes.none-in-game'));
  }
  const bookmark = await bookmarkOf(visit);
  const trainer = new Trainer(app, visit, t('mistakes'), moments[0].save);

  /** @param {number} number */
  function show(number) {
    keepBookmark({ ...bookmark, at: number });
    const { at, lapse, played, thinkMs, pattern, save } = moments[number];
    const isLast = number + 1 === moments.length;
    const onward = () => (isLast ? router.leave() : show(number + 1));
    const id = cardId({ game: record.id, at });
    function onSolved() {
      const links = [trainer.whyLink(), lessonLink(app, pattern)];
      const text = rate(id, true);
      trainer.present({
        lead: t('exercise.right'),
        text,
        links,
        controls: [forwardButton(t(isLast ? 'done' : 'next'), onward)],
      });
    }
    trainer.present({
      save,
      caption: { name: t('mistakes.short'), note: t('exercise.step', { n: number + 1, of: moments.length }) },
      text: paragraph(t(`lapse.${lapse}`, { n: at + 1, time: seconds(thinkMs) }), t('exercise.find')),
      marks: marksOf({ slip: lapse === 'stall' ? [] : [played] }),
      controls: [forwardButton(t('exercise.skip'), onward, false)],
      task: { goal: 'open', onSolved, onSpoilt: () => rate(id, false) },
    });
  }

  show(Math.min(bookmark.at, moments.length - 1));
}

/** @type {Place} */
export async function openDueMistakes(app, visit) {
  const { router } = app;
  /** @type {Set<string>} */
  const skipped = new Set();
  const due = () => dueCards(learning().cards, today()).filter((card) => !skipped.has(cardId(card)));

  /** @returns {Promise<{ card: Card, save: string } | undefined>} */
  async function nextDue() {
    const [card] = due();
    if (!card) return undefined;
    try {
      return { card, save: await runJob('turned', [card.save, wayToShow(card)]) };
    } catch (error) {
      if (!['damaged-save', 'bad-argument'].includes(Object(error).code)) throw error;
      addLearning({ cards: [{ ...card, save: '' }] });
      notify(t('mistakes.damaged'), { scope: 'site' });
      return nextDue();
    }
  }

  const first = await nextDue();
  visit.signal.throwIfAborted();
  if (!first) return router.go('#learn');
  const trainer = new Trainer(app, visit, t('mistakes'), first.save);
  const caption = () => ({ name: t('mistakes.short'), note: t('mistakes.due', { n: due().length }) });

  /** @param {NonNullable<typeof first>} next */
  function show({ card, save }) {
    async function onward() {
      skipped.add(cardId(card));
      const next = await nextDue();
      if (next) show(next);
      else if (!trainer.life.aborted) router.leave('#learn');
    }
    function onSolved() {
      const text = rate(cardId(card), true);
      const controls = [forwardButton(t(due().length > 0 ? 'next' : 'done'), onward)];
      trainer.present({ caption: caption(), lead: t('exercise.right'), text, links: [trainer.whyLink()], controls });
    }
    trainer.present({
      save,
      caption: caption(),
      text: paragraph(t('mistakes.from', { day: shortDay(today(new Date(card.madeAt))) }), t('exercise.find')),
      controls: [forwardButton(t('exercise.skip'), onward, false)],
      task: { goal: 'open', onSolved, onSpoilt: () => rate(cardId(card), false) },
    });
  }

  show(first);
}
