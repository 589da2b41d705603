/** Learn, and the places that it leads to. */
import { loadLearning } from '../../store/learning.js';
import { openDrill } from './drills.js';
import { openLesson } from './lesson.js';
import { openDueMistakes, openGameMistakes } from './mistakes.js';
import { openLearnPage } from './page.js';
import { openSprint } from './sprint.js';

/** @type {Record<string, import('../../app.js').Place>} One that ends in `=` takes whatever follows. */
const PLACES = {
  '#lesson=': openLesson,
  '#drill=': openDrill,
  '#sprint=': openSprint,
  '#mistakes=': openGameMistakes,
  '#mistakes': openDueMistakes,
};

/** @type {import('../../app.js').Place} */
export async function openLearn(app, visit) {
  await loadLearning();
  return (PLACES[visit.address.replace(/=.*/, '=')] ?? openLearnPage)(app, visit);
}
