/** A set of puzzles: its link, its page, and each thing in it. */
import { load } from '../../download.js';
import { needSolver } from '../../engine/solver.js';
import { failure } from '../../failure.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { allSets, findSet, keepSet, newSet, textOfItem } from '../../store/sets.js';
import { nudge } from '../../ui/notices.js';
import { addressIn, playNumber } from '../puzzles/series.js';
import { titleOf } from './cards.js';
import { readSet } from './link.js';
import { showSetPage } from './page.js';

const t = wordsFrom('jobs', 'play', 'puzzles');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../router.js').Visit} Visit
 */

/** The end of a link holds its hash, so the same link is the same set. */
const ID_LENGTH = 16;

/** @type {(app: App, visit: Visit, sealed: string) => Promise<void>} One puzzle alone needs no page first. */
export async function openSetLink(app, { signal }, sealed) {
  const id = `set:${sealed.slice(-ID_LENGTH)}`;
  const [content, sets] = await Promise.all([readSet(sealed, signal), allSets()]);
  signal.throwIfAborted();
  // Those that were given to this link, or to an earlier one with the same questions.
  const given = sets.toReversed().flatMap((set) => (set.isMadeHere ? [] : Object.entries(set.answers)));
  const answers = Object.fromEntries(given.filter(([text]) => content.items.some((item) => textOfItem(item) === text)));
  keepSet(newSet({ ...content, id, isMadeHere: false, answers }));
  return app.router.go(addressIn(id, content.items.length === 1 ? 1 : undefined), 'afresh');
}

/** @type {import('../../app.js').Place} */
export async function openSet(app, visit) {
  const [name, place] = visit.address.slice('#puzzle-set='.length).split('/');
  const [set] = await Promise.all([findSet(`set:${name}`), needSolver()]);
  if (!place) return showSetPage(app, visit, set);
  const number = Number(place);
  const item = set.items[number - 1];
  if (!item) throw failure('set-not-here');
  if ('position' in item) return (await load(import('./question.js'))).askQuestion(app, visit, set, number);
  await playNumber(app, set, number, item.save, visit.signal);
  const which = set.items.length > 1 && t('set.number', { n: number, of: set.items.length }) + t('stop');
  nudge(paragraph(set.title && titleOf(set) + t('colon').trim(), which, t('daily.begin-puzzle')), 5000, {
    followsOn: true,
  });
}
